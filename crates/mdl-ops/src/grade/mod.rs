//! Checks someone's way through a maze, and says where it first goes wrong.

mod drawn;
mod record;
mod walk;

use std::borrow::Cow;

use mdl_core::{Cell, Color, Maze};
use mdl_formats::Format;
use mdl_formats::internal::answer::{
    Answer, marked_cells, read_answer, read_hex_route, read_moves, unwrapped,
};
use mdl_formats::internal::is_picture_file;
use mdl_render::{FigureParts, palette};
use mdl_syntax::Source;
use mdl_syntax::encoding::{Encoding, decode};

pub use self::record::{Fault, Grade, GradeReport};
use self::walk::Walk;
use crate::open::{OpenOptions, TextKind, open};
use crate::solve::{SolveError, SolveOptions, Solved, solve};
use crate::{OpenedMaze, Place, Scale};

/// Costs are sums of roots, so two equal ones may differ by this share.
const COST_TOLERANCE: f64 = 1e-9;
const FAULT_COLOR: Color = Color::rgb(220, 20, 20);

#[derive(Clone, Copy, Debug, Default)]
pub struct GradeOptions {
    /// In place of the entrance.
    pub start: Option<Place>,
    /// In place of the exits.
    pub end: Option<Place>,
}

/// Grades the answers to one maze, which it solves once.
pub struct Grader<'a> {
    opened: &'a OpenedMaze,
    maze: Cow<'a, Maze>,
    best: Solved,
}

impl<'a> Grader<'a> {
    pub fn new(opened: &'a OpenedMaze, options: &GradeOptions) -> Result<Self, SolveError> {
        let search = SolveOptions {
            start: options.start,
            end: options.end,
            ..SolveOptions::default()
        };
        Ok(Self {
            opened,
            maze: opened.walkable(),
            best: solve(opened, &search)?,
        })
    }

    /// Grades a file in any of the forms. `options` are those for the answer, which may be a maze.
    pub fn grade_file(&self, bytes: Vec<u8>, options: &OpenOptions) -> Grade {
        if is_picture_file(&bytes) {
            return self.unreadable("it is a picture; write the moves down");
        }
        let graded = match decode(bytes) {
            Ok((text, _)) => self.grade_text(&unwrapped(&text), options),
            Err(error) => Err(error.to_string()),
        };
        graded.unwrap_or_else(|reason| self.unreadable(&reason))
    }

    /// Grades rows and columns, counted as the maze's file counts.
    pub fn grade_cells(&self, cells: &[(i64, i64)]) -> Grade {
        let walk_through =
            |cells: &[(i64, i64)]| self.judge(self.walk().through(cells, self.opened.scale()));
        let mut grade = walk_through(cells);
        let Some(fault) = &mut grade.fault else {
            return grade;
        };

        // One slip may explain it all.
        let swapped: Vec<_> = cells.iter().map(|&(row, col)| (col, row)).collect();
        let from_zero: Vec<_> = cells
            .iter()
            .map(|&(row, col)| (row.saturating_sub(1), col.saturating_sub(1)))
            .collect();
        let reversed: Vec<_> = cells.iter().rev().copied().collect();
        for (mended, hint) in [
            (swapped, "with rows and columns swapped"),
            (from_zero, "if it counted from 0"),
            (reversed, "backwards"),
        ] {
            if walk_through(&mended).is_solved {
                fault.reason += &format!("; it would be right {hint}");
                break;
            }
        }
        grade
    }

    /// The record of an answer that says nothing.
    pub fn unreadable(&self, reason: &str) -> Grade {
        Grade {
            best_steps: self.best.steps(),
            ..Grade::without_route(format!("unreadable: {reason}"))
        }
    }

    /// The record of an answer that was not handed in.
    pub fn missing(&self) -> Grade {
        Grade {
            best_steps: self.best.steps(),
            ..Grade::without_route("there is no answer".into())
        }
    }

    /// The maze with the answer as far as it is right, and a red disc where it goes wrong.
    pub fn marked(&self, grade: &Grade) -> OpenedMaze {
        let mut figure = self.opened.figure.clone();
        figure.trails_mut().clear();
        figure.shades_mut().clear();
        self.best.set_endpoints(&mut figure);
        figure.set_position(grade.fault_mark);
        let look = figure.look_mut();
        look.show_endpoints = true;
        look.visited_sprite = None;
        look.position_sprite = None;
        look.position_color = FAULT_COLOR;
        figure.add_trail(&grade.walked, palette::unused_color(&figure));
        if let Some(trail) = figure.trails_mut().last_mut() {
            trail.style.label = Some(grade.headline());
        }
        OpenedMaze::from_figure(figure, self.opened.format)
    }

    /// Those of its maze.
    pub fn sprite_names(&self) -> &[String] {
        &self.opened.sprite_names
    }

    fn grade_text(&self, text: &str, options: &OpenOptions) -> Result<Grade, String> {
        if let Some(marks) = marked_cells(text, &self.maze) {
            let cells = drawn::follow_marks(marks, &self.maze, self.best.start)?;
            return Ok(self.grade_drawn(&cells));
        }
        let answer = match TextKind::of(&options.name, text) {
            TextKind::Maze(Format::Mdl) => {
                let document = options.document(Source::parse(text), Encoding::default());
                let cells = drawn::follow_trails(&document, &self.opened.figure, self.best.start)?;
                return Ok(self.grade_drawn(&cells));
            }
            // Moves such as `EEEE` pass for a row of rooms too.
            TextKind::Maze(Format::Hex) => match read_moves(text, self.maze.moves()) {
                Ok(strides) => Answer::Moves(strides),
                Err(_) => self.hex_route(text, options)?,
            },
            _ => read_answer(text, self.maze.moves())?,
        };
        Ok(match answer {
            Answer::Moves(strides) => self.judge(self.walk().along(&strides)),
            Answer::Cells(cells) => self.grade_cells(&cells),
        })
    }

    /// Its moves say nothing unless they start at the same room of the same maze.
    fn hex_route(&self, text: &str, options: &OpenOptions) -> Result<Answer, String> {
        let copy = open(text.into(), options)
            .map_err(|error| error.to_string())?
            .maze;
        let copy = copy.figure.maze();
        if self.opened.scale() != Scale::Rooms {
            return Err(
                "it is a `hex` maze, whose moves count rooms and not this maze's cells".into(),
            );
        }
        if Scale::Rooms.size(copy) != Scale::Rooms.size(&self.maze)
            || copy.entrance() != Some(self.best.start)
        {
            return Err("it is another maze, with another size or entrance".into());
        }
        read_hex_route(text)
    }

    /// A drawing has every cell, the doors between rooms too.
    fn grade_drawn(&self, cells: &[Cell]) -> Grade {
        let cells: Vec<_> = cells
            .iter()
            .map(|cell| (cell.row.into(), cell.col.into()))
            .collect();
        self.judge(self.walk().through(&cells, Scale::Cells))
    }

    fn walk(&self) -> Walk<'_> {
        Walk::new(&self.maze, self.opened.scale(), self.best.start)
    }

    fn judge(&self, walk: Walk) -> Grade {
        let is_solved = walk.fault.is_none() && self.best.goals.contains(&walk.head());
        let best_cost = self.best.route().map_or(0.0, |route| route.cost());
        let is_optimal = is_solved && walk.cost <= best_cost * (1.0 + COST_TOLERANCE);
        Grade {
            is_solved,
            is_optimal,
            steps: Some(walk.steps()),
            best_steps: self.best.steps(),
            stops_at: Some(walk.place_of(walk.head())),
            fault_mark: walk.fault_mark,
            fault: walk.fault,
            walked: walk.cells,
        }
    }
}
