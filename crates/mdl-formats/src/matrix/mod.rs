//! Rows of integers: below 0 a wall, 1 a goal, 2 to 6 a character.

mod doubts;
mod layout;
mod slips;

use std::collections::HashMap;

use mdl_core::internal::all_cells;
use mdl_core::{Actor, ActorKind, Cell, Color, Maze, Terrain, TerrainId};
use mdl_syntax::Location;

use self::layout::{Layout, number_count, starts_with_number, width};
use crate::fitting::Fitted;
use crate::grid;
use crate::handlers::Candidate;
use crate::line_slice::LineSlice;
use crate::reporter::Reporter;
use crate::scale::Scale;
use crate::size::Size;

pub const STRONG_WALL: Terrain = Terrain::wall().with_color(Color::rgb(110, 50, 40));

const STRONG_WALL_VALUE: i64 = -2;
const GOAL_VALUE: i64 = 1;
const FIRST_ACTOR_VALUE: i64 = 2;
const LAST_ACTOR_VALUE: i64 = 6;

/// The characters in the order of their values, each with that value as it is written.
const ACTORS: [(&str, ActorKind); 5] = [
    ("2", ActorKind::Speedy),
    ("3", ActorKind::Accelerator),
    ("4", ActorKind::Parkour),
    ("5", ActorKind::Teleporter),
    ("6", ActorKind::Scatterbrain),
];

/// One of the first two rows will do, since the other may have a mistake.
pub fn recognises(file: Candidate) -> bool {
    Layout::of(file.text)
        .rows()
        .take(2)
        .any(|row| is_row_of_numbers(row, file) || doubts::is_joined(row))
}

fn is_row_of_numbers(row: LineSlice, file: Candidate) -> bool {
    if !starts_with_number(row) {
        return false;
    }
    if file.is_named_mdl {
        // Broken lines of MDL hold numbers too, so it takes a whole row of them.
        number_count(row) == width(row)
    } else {
        2 * number_count(row) >= width(row)
    }
}

pub fn read(text: &str, reporter: &mut Reporter) -> Option<Maze> {
    let layout = Layout::of(text);
    doubts::check_joined(layout, reporter)?;
    slips::check(text, layout.rows_with_tabs(), reporter)?;
    let size = Size::measure(layout.rows(), width, reporter)?;
    let mut maze = size.new_maze(Scale::Cells, reporter)?;
    read_cells(layout, &mut maze, reporter)?;
    doubts::warn(layout, &maze, reporter);
    if all_cells(&maze).all(|cell| maze.is_open(cell)) {
        reporter.describe(format!(
            "{}x{} matrix without walls: no number is below 0; `--wall` names another wall",
            maze.rows(),
            maze.cols()
        ));
    }
    reporter.check_route(&maze, Location::default());
    Some(maze)
}

/// Whether some number is below 0.
pub fn has_walls(text: &str) -> bool {
    let mut fields = Layout::of(text).rows().flat_map(LineSlice::fields);
    fields.any(|field| field.integer().is_some_and(|value| value < 0))
}

/// Whether the matrix's `1` looks as if it meant a wall.
pub fn has_goals_for_walls(text: &str, maze: &Maze) -> bool {
    doubts::first_goal_meant_as_wall(Layout::of(text), maze).is_some()
}

fn read_cells(layout: Layout, maze: &mut Maze, reporter: &mut Reporter) -> Option<()> {
    let mut filler = Filler::new(maze);
    for (row, line) in (0..).zip(layout.rows()) {
        for (col, field) in (0..).zip(line.fields()) {
            let Some(value) = field.integer() else {
                reporter.unknown_cell(field, "a whole number");
                break;
            };
            filler.set(Cell::new(row, col), value);
        }
    }
    filler.finish();
    reporter.stop_if_failed()
}

/// Gives a maze these values, in reading order.
pub fn fill_with_values(maze: &mut Maze, values: &[i64]) {
    let rows = values.chunks(maze.cols() as usize);
    let mut filler = Filler::new(maze);
    for (row, line) in (0..).zip(rows) {
        // Most rows hold only -1 and 0, and are filled many cells at a time.
        let mut is_plain = true;
        for (terrain, &value) in filler.maze.row_mut(row).iter_mut().zip(line) {
            *terrain = if value < 0 {
                TerrainId::WALL
            } else {
                TerrainId::PATH
            };
            is_plain &= value == 0 || value == -1;
        }
        if !is_plain {
            for (col, &value) in (0..).zip(line) {
                filler.set(Cell::new(row, col), value);
            }
        }
    }
    filler.finish();
}

/// Turns values into cells, goals and characters.
struct Filler<'a> {
    maze: &'a mut Maze,
    goals: Vec<Cell>,
    actors: Vec<Actor>,
    /// It joins the maze's palette only if a cell needs it.
    strong_wall: Option<TerrainId>,
}

impl<'a> Filler<'a> {
    fn new(maze: &'a mut Maze) -> Self {
        Self {
            maze,
            goals: Vec::new(),
            actors: Vec::new(),
            strong_wall: None,
        }
    }

    #[inline]
    fn set(&mut self, cell: Cell, value: i64) {
        let mut terrain = if value < 0 {
            TerrainId::WALL
        } else {
            TerrainId::PATH
        };
        match value {
            STRONG_WALL_VALUE => {
                let add = || {
                    self.maze
                        .add_terrain(STRONG_WALL)
                        .unwrap_or(TerrainId::WALL)
                };
                terrain = *self.strong_wall.get_or_insert_with(add);
            }
            GOAL_VALUE => self.goals.push(cell),
            FIRST_ACTOR_VALUE..=LAST_ACTOR_VALUE => {
                let (_, kind) = ACTORS[(value - FIRST_ACTOR_VALUE) as usize];
                self.actors.push(Actor::new(kind, cell));
            }
            _ => {}
        }
        self.maze.set(cell, terrain);
    }

    fn finish(self) {
        self.maze.set_exits(self.goals);
        self.maze.set_actors(self.actors);
    }
}

pub fn write(fitted: &mut Fitted) -> Result<String, String> {
    let marks = place_marks(fitted);
    let maze = &fitted.maze;
    // Most rows have no mark, and their cells are spared the look-up.
    let mut row_has_marks = vec![false; maze.rows() as usize];
    for &cell in marks.keys() {
        if maze.contains(cell) {
            row_has_marks[cell.row as usize] = true;
        }
    }
    let mut out = String::new();
    grid::write_rows(&mut out, maze, ",", |cell| {
        if maze.get(cell) == TerrainId::WALL {
            "-1"
        } else if !maze.is_open(cell) {
            "-2"
        } else if row_has_marks[cell.row as usize]
            && let Some(&mark) = marks.get(&cell)
        {
            mark
        } else {
            "0"
        }
    });
    Ok(out)
}

/// The values of the goals and the characters. A cell has room for one, and goals come first.
fn place_marks(fitted: &mut Fitted) -> HashMap<Cell, &'static str> {
    let maze = &fitted.maze;
    let mut marks: HashMap<Cell, &str> = maze.exits().iter().map(|&goal| (goal, "1")).collect();
    let mut has_lost_actor = false;
    for actor in maze.actors() {
        let is_free = maze.is_open(actor.cell) && !marks.contains_key(&actor.cell);
        if is_free && let Some((value, _)) = ACTORS.iter().find(|(_, kind)| *kind == actor.kind) {
            marks.insert(actor.cell, value);
        } else {
            has_lost_actor = true;
        }
    }
    if has_lost_actor {
        fitted.note_loss("the characters that have no open cell to themselves");
    }
    marks
}
