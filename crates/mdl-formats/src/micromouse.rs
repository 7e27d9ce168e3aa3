//! Contest mazes: lines of posts and bars, with a line of rooms between each two.

use std::collections::HashSet;

use mdl_core::{Cell, Maze, TerrainId};
use mdl_syntax::Location;
use mdl_syntax::code::Code;
use mdl_syntax::text::is_space;

use crate::fitting::Fitted;
use crate::handlers::Candidate;
use crate::line_slice::{self, LineSlice, LineSlices, content_lines};
use crate::reporter::Reporter;
use crate::scale::Scale;
use crate::size::Size;
use crate::{grid, rooms};

const POSTS: [char; 3] = ['o', 'O', '+'];

/// The characters from one post to the next in `o---o`.
const USUAL_PITCH: usize = 4;

fn is_line_of_posts(line: LineSlice) -> bool {
    let Some(rest) = line.trim().text.strip_prefix(POSTS) else {
        return false;
    };
    rest.starts_with("--") || (rest.starts_with(' ') && rest.ends_with(POSTS))
}

/// The drawing starts in the first line, or below a title.
pub fn recognises(file: Candidate) -> bool {
    content_lines(file.text).take(2).any(is_line_of_posts)
}

/// Contests draw their posts as `o`.
pub fn has_contest_posts(text: &str) -> bool {
    let mut lines = content_lines(text).filter(|&line| is_line_of_posts(line));
    lines.next().is_some_and(|top| !top.text.starts_with('+'))
}

/// Whether the maze has no marks and an open border, so that the contest's ends are not its own.
pub fn has_openings_for_ends(text: &str, maze: &Maze) -> bool {
    grid::openings(maze).next().is_some()
        && !has_mark(text, ['S', 's'])
        && !has_mark(text, ['G', 'g'])
}

/// Contests mark their goals as `G`.
pub fn has_other_goal(text: &str) -> bool {
    has_mark(text, ['E', 'F']) && !has_mark(text, ['G', 'g'])
}

fn has_mark(text: &str, letters: [char; 2]) -> bool {
    let mut drawing = content_lines(text).skip_while(|&line| !is_line_of_posts(line));
    drawing.any(|line| line.text.contains(letters))
}

/// What a cell is to the rooms.
#[derive(Clone, Copy)]
enum Part {
    Post,
    /// Between two posts of a line: a bar or a door.
    Horizontal,
    /// Below a post: a wall or a door.
    Vertical,
    Room,
}

impl Part {
    fn of(cell: Cell) -> Self {
        match (cell.row % 2, cell.col % 2) {
            (0, 0) => Self::Post,
            (0, _) => Self::Horizontal,
            (_, 0) => Self::Vertical,
            _ => Self::Room,
        }
    }

    fn expected(self) -> &'static str {
        match self {
            Self::Post => "a post, `o`",
            Self::Horizontal => "`-` or a space between two posts",
            Self::Vertical => "`|` or a space below a post",
            Self::Room => "`S`, `G` or a space in a room",
        }
    }
}

/// Where the posts stand: `indent` characters into a line, and `pitch` apart.
#[derive(Clone, Copy)]
struct Spacing {
    indent: usize,
    pitch: usize,
}

impl Spacing {
    fn of(top: LineSlice) -> Self {
        let indent = top
            .text
            .chars()
            .take_while(|&symbol| is_space(symbol))
            .count();
        let mut after_first_post = top.trim().text.chars().skip(1);
        let pitch = match after_first_post.position(|symbol| POSTS.contains(&symbol)) {
            Some(between) => between + 1,
            None => USUAL_PITCH,
        };
        Self { indent, pitch }
    }

    fn rooms_along(self, posts: LineSlice) -> usize {
        (posts.trim().text.chars().count() - 1) / self.pitch
    }

    /// The column of cells that a line's nth character belongs to. `None` in the indent.
    fn col_of(self, index: usize) -> Option<u32> {
        let index = index.checked_sub(self.indent)?;
        let post = index / self.pitch * 2;
        let col = if index.is_multiple_of(self.pitch) {
            post
        } else {
            post + 1
        };
        Some(col as u32)
    }

    /// Which character of its line is in the middle of a room.
    fn middle_of(self, room: Cell) -> usize {
        self.indent + room.col as usize / 2 * self.pitch + self.pitch / 2
    }
}

pub fn read(text: &str, reporter: &mut Reporter) -> Option<Maze> {
    // The top line gives the spacing, and all the lines of posts the size.
    let lines = line_slice::lines(text).map(LineSlice::uncommented);
    let Some(top) = lines.clone().find(|&line| is_line_of_posts(line)) else {
        let first_line = content_lines(text).next().unwrap_or_default();
        return reporter.expected("a line of posts, such as `o---o`", first_line);
    };
    let lines = lines.skip(top.line as usize);
    let spacing = Spacing::of(top);
    let lines_of_posts = lines
        .clone()
        .filter(|&line| is_line_of_posts(line))
        .map(LineSlice::trim);
    let mut size = Size::measure(lines_of_posts, |line| spacing.rooms_along(line), reporter)?;
    // The rooms lie between those lines.
    size.rows -= 1;
    let mut drawing = Drawing::new(size.new_maze(Scale::Rooms, reporter)?, spacing);

    let drawn = line_for_each_row(lines, drawing.maze.rows() as usize, reporter)?;
    for (row, &line) in (0..).zip(&drawn) {
        drawing.read_line(line, row, reporter);
    }
    reporter.stop_if_failed()?;

    let goal_location = drawing.first_goal.unwrap_or(top.at());
    let (rows, cols) = Scale::Rooms.size(&drawing.maze);
    if let Some(ends) = drawing.assumed_ends() {
        reporter.describe(format!("{rows}x{cols} micromouse maze: {ends}"));
    }
    let maze = drawing.into_maze();
    // A line that was cut short shows as a gap, so this is not left to `mdl check`.
    rooms::report_gaps(&maze, reporter, |room| {
        drawn[room.row as usize]
            .character(spacing.middle_of(room))
            .at()
    });
    reporter.check_route(&maze, goal_location);
    Some(maze)
}

/// The line that draws each row of cells. Lines of posts and lines of rooms must take turns.
fn line_for_each_row<'a>(
    lines: impl LineSlices<'a>,
    rows: usize,
    reporter: &mut Reporter,
) -> Option<Vec<LineSlice<'a>>> {
    let mut drawn = Vec::new();
    let mut blank_above = None;
    for line in lines {
        if line.trim().text.is_empty() {
            blank_above = Some(line);
            continue;
        }
        let at = line.trim().at();
        let is_posts = is_line_of_posts(line);
        let wants_rooms = drawn.len() % 2 == 1;
        if is_posts && wants_rooms {
            // A row of rooms without a wall is a blank line, once an editor has trimmed it.
            let Some(blank) = blank_above else {
                return reporter.fail(Code::MissingRow, at, || {
                    "a row of rooms is missing above this line".into()
                });
            };
            drawn.push(blank);
        } else if !is_posts && !wants_rooms {
            return reporter.fail(Code::Syntax, at, || {
                "expected a line of posts, such as `o---o`".into()
            });
        } else if !is_posts && drawn.len() == rows {
            return reporter.fail(Code::Syntax, at, || {
                "expected a line of posts below this one, such as `o---o`".into()
            });
        }
        drawn.push(line);
        blank_above = None;
    }
    Some(drawn)
}

/// What has been read so far.
struct Drawing {
    spacing: Spacing,
    maze: Maze,
    start: Option<Cell>,
    goals: Vec<Cell>,
    first_goal: Option<Location>,
}

impl Drawing {
    /// All but the posts is open, until a line draws a wall.
    fn new(mut maze: Maze, spacing: Spacing) -> Self {
        for row in 0..maze.rows() {
            for (col, terrain) in (0..).zip(maze.row_mut(row)) {
                if !matches!(Part::of(Cell::new(row, col)), Part::Post) {
                    *terrain = TerrainId::PATH;
                }
            }
        }
        Self {
            spacing,
            maze,
            start: None,
            goals: Vec::new(),
            first_goal: None,
        }
    }

    /// Stops at the line's first error.
    fn read_line(&mut self, line: LineSlice, row: u32, reporter: &mut Reporter) -> Option<()> {
        for (index, (offset, symbol)) in line.text.char_indices().enumerate() {
            if is_space(symbol) {
                continue;
            }
            let found = || line.character(offset);
            let Some(col) = self.spacing.col_of(index) else {
                return reporter.expected("a space", found());
            };
            let cell = Cell::new(row, col);
            if !self.maze.contains(cell) {
                return reporter.fail(Code::LongRow, found().at(), || {
                    "this row goes on past the last post".into()
                });
            }
            match (Part::of(cell), symbol.to_ascii_uppercase()) {
                (Part::Post, 'O' | '+' | '.') => {}
                (Part::Horizontal, '-') | (Part::Vertical, '|') => {
                    self.maze.set(cell, TerrainId::WALL)
                }
                (Part::Room, 'S') if self.start.is_some() => {
                    return reporter.fail(Code::InvalidValue, found().at(), || {
                        "the maze has a second start".into()
                    });
                }
                (Part::Room, 'S') => self.start = Some(cell),
                (Part::Room, 'G') => {
                    self.goals.push(cell);
                    self.first_goal.get_or_insert(found().at());
                }
                (part, _) => return reporter.expected(part.expected(), found()),
            }
        }
        Some(())
    }

    fn assumed_ends(&self) -> Option<&'static str> {
        match (self.start.is_none(), self.goals.is_empty()) {
            (true, true) => Some("the bottom left is the start, the centre the goal"),
            (true, false) => Some("the bottom left is the start"),
            (false, true) => Some("the centre is the goal"),
            (false, false) => None,
        }
    }

    /// Without marks, the endpoints are the contest's: from the bottom left to the centre.
    fn into_maze(self) -> Maze {
        let mut maze = self.maze;
        let (rows, cols) = Scale::Rooms.size(&maze);
        let bottom_left = rooms::cell(rows - 1, 0);
        maze.set_entrance(Some(self.start.unwrap_or(bottom_left)));
        if self.goals.is_empty() {
            maze.set_exits(centre_rooms(rows, cols));
        } else {
            maze.set_exits(self.goals);
        }
        maze
    }
}

/// One, two or four rooms, since an even length has two in its middle.
fn centre_rooms(rows: u32, cols: u32) -> Vec<Cell> {
    let middle = |length: u32| (length - 1) / 2..=length / 2;
    let mut centre = Vec::new();
    for row in middle(rows) {
        for col in middle(cols) {
            centre.push(rooms::cell(row, col));
        }
    }
    centre
}

pub fn write(fitted: &mut Fitted) -> Result<String, String> {
    let maze = &fitted.maze;
    let goals: HashSet<Cell> = maze.exits().iter().copied().collect();
    let mut out = String::new();
    grid::write_rows(&mut out, maze, "", |cell| match Part::of(cell) {
        Part::Post => "o",
        Part::Horizontal if maze.is_open(cell) => "   ",
        Part::Horizontal => "---",
        Part::Vertical if maze.is_open(cell) => " ",
        Part::Vertical => "|",
        Part::Room if maze.entrance() == Some(cell) && goals.contains(&cell) => "S G",
        Part::Room if maze.entrance() == Some(cell) => " S ",
        Part::Room if goals.contains(&cell) => " G ",
        Part::Room => "   ",
    });
    Ok(out)
}
