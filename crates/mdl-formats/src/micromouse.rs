//! Contest mazes: lines of posts and bars, with a line of rooms between each two.

use std::collections::HashSet;

use mdl_core::{Cell, Maze, TerrainId};
use mdl_syntax::Location;
use mdl_syntax::code::Code;
use mdl_syntax::text::is_space;

use crate::grid::Size;
use crate::log::Log;
use crate::piece::{self, Piece};
use crate::{Scale, rooms};

const POSTS: [char; 3] = ['o', 'O', '+'];

fn is_posts(line: Piece) -> bool {
    let rest = line.trim().text.strip_prefix(POSTS).unwrap_or_default();
    rest.starts_with("--") || (rest.starts_with(' ') && rest.ends_with(POSTS))
}

pub fn recognises(text: &str) -> bool {
    piece::content(text).take(2).any(is_posts)
}

/// Where the posts stand: `indent` characters into a line, and `pitch` apart.
struct Drawing {
    indent: usize,
    pitch: usize,
    maze: Maze,
    start: Option<Cell>,
    goals: Vec<Cell>,
    first_goal: Option<Location>,
}

pub fn read(text: &str, log: &mut Log) -> Option<Maze> {
    let lines = piece::lines(text).map(Piece::uncommented);
    let Some(top) = lines.clone().find(|&line| is_posts(line)) else {
        return log.expected(
            "a line of posts, such as `o---o`",
            piece::content(text).next().unwrap_or_default(),
        );
    };
    let lines = lines.skip(top.line as usize);
    let pitch = top
        .trim()
        .text
        .chars()
        .skip(1)
        .position(|c| POSTS.contains(&c))
        .map_or(4, |between| between + 1);
    let width = |line: Piece| (line.trim().text.chars().count() - 1) / pitch;
    let size = Size::of(
        lines
            .clone()
            .filter(|&line| is_posts(line))
            .map(Piece::trim),
        width,
        log,
    )?;
    let maze = Size {
        rows: size.rows - 1,
        ..size
    }
    .maze(Scale::Rooms, log)?;
    let indent = top.text.chars().take_while(|&c| is_space(c)).count();
    let mut drawing = Drawing {
        indent,
        pitch,
        maze,
        start: None,
        goals: Vec::new(),
        first_goal: None,
    };
    rooms::all(&drawing.maze).for_each(|room| drawing.maze.set(room, TerrainId::PATH));

    // For each row of cells, its line. A row of rooms without a wall is a blank line, once an editor has trimmed it.
    let (mut drawn, mut blank): (Vec<Piece>, _) = (Vec::new(), None);
    for line in lines {
        let wants_rooms = drawn.len() % 2 == 1;
        if line.trim().text.is_empty() {
            blank = Some(line);
            continue;
        } else if is_posts(line) && wants_rooms {
            let missing = || "a row of rooms is missing above this line".into();
            drawn.push(blank.or_else(|| log.fail(Code::MissingRow, line.trim().at(), missing))?);
        } else if !is_posts(line) && (!wants_rooms || drawn.len() == drawing.maze.rows() as usize) {
            let what = if wants_rooms {
                "a line of posts below this one"
            } else {
                "a line of posts"
            };
            return log.fail(Code::Syntax, line.trim().at(), || {
                format!("expected {what}, such as `o---o`")
            });
        }
        drawn.push(line);
        blank = None;
    }
    for (&line, row) in drawn.iter().zip(0..) {
        drawing.read_line(line, row, log);
    }
    log.sound()?;

    let Drawing {
        mut maze,
        start,
        mut goals,
        first_goal,
        ..
    } = drawing;
    let (rows, cols) = Scale::Rooms.size(&maze);
    if goals.is_empty() {
        let middle = |length: u32| (length - 1) / 2..=length / 2;
        goals = middle(rows)
            .flat_map(|row| middle(cols).map(move |col| rooms::cell(row, col)))
            .collect();
    }
    maze.set_entrance(start.or(Some(rooms::cell(rows - 1, 0))));
    maze.set_exits(goals);
    // A line that was cut short shows as a gap, so this is not left to a check.
    rooms::report_gaps(&maze, log, |room| {
        drawn[room.row as usize]
            .character(indent + room.col as usize / 2 * pitch + pitch / 2)
            .at()
    });
    log.check_route(&maze, first_goal.unwrap_or(top.at()));
    Some(maze)
}

impl Drawing {
    fn read_line(&mut self, line: Piece, row: u32, log: &mut Log) -> Option<()> {
        let is_rooms = row % 2 == 1;
        // Between posts the doors have odd columns, and between rooms even ones.
        let doors = self
            .maze
            .row_mut(row)
            .iter_mut()
            .skip(usize::from(!is_rooms))
            .step_by(2);
        doors.for_each(|door| *door = TerrainId::PATH);
        for (place, (offset, symbol)) in line
            .text
            .char_indices()
            .enumerate()
            .filter(|(_, (_, c))| !is_space(*c))
        {
            let found = || line.character(offset);
            let Some(place) = place.checked_sub(self.indent) else {
                return log.expected("a space", found());
            };
            let is_between = place % self.pitch != 0;
            let cell = Cell::new(
                row,
                (place / self.pitch * 2 + usize::from(is_between)) as u32,
            );
            if !self.maze.contains(cell) {
                return log.fail(Code::LongRow, found().at(), || {
                    "this row goes on past the last post".into()
                });
            }
            match (is_rooms, is_between, symbol.to_ascii_uppercase()) {
                (false, false, 'O' | '+' | '.') => {}
                (false, true, '-') | (true, false, '|') => self.maze.set(cell, TerrainId::WALL),
                (true, true, 'S') if self.start.is_some() => {
                    return log.fail(Code::InvalidValue, found().at(), || {
                        "the maze has a second start".into()
                    });
                }
                (true, true, 'S') => self.start = Some(cell),
                (true, true, 'G') => {
                    self.goals.push(cell);
                    self.first_goal.get_or_insert(found().at());
                }
                (false, false, _) => return log.expected("a post, `o`", found()),
                (false, true, _) => {
                    return log.expected("`-` or a space between two posts", found());
                }
                (true, false, _) => return log.expected("`|` or a space below a post", found()),
                (true, true, _) => return log.expected("`S`, `G` or a space in a room", found()),
            }
        }
        Some(())
    }
}

pub fn write(maze: &Maze) -> String {
    let goals: HashSet<Cell> = maze.exits().iter().copied().collect();
    let mut out = String::new();
    crate::grid::write_rows(&mut out, maze, "", |cell| {
        match (cell.row % 2, cell.col % 2) {
            (0, 0) => "o",
            (0, _) if maze.is_open(cell) => "   ",
            (0, _) => "---",
            (_, 0) if maze.is_open(cell) => " ",
            (_, 0) => "|",
            _ => match (maze.entrance() == Some(cell), goals.contains(&cell)) {
                (true, true) => "S G",
                (true, false) => " S ",
                (false, true) => " G ",
                (false, false) => "   ",
            },
        }
    });
    out
}
