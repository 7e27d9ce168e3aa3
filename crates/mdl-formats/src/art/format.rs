//! Text art as the table of formats needs it: a maze with its description, or an error.

use std::collections::BTreeSet;

use mdl_core::Maze;
use mdl_core::internal::all_cells;
use mdl_syntax::Location;
use mdl_syntax::code::Code;

use super::finding::{ArtKind, Doubt, Finding, Remedy};
use super::write::{write_blocks, write_lines};
use super::{find, find_in_bytes};
use crate::fitting::Fitted;
use crate::interpretation::{Interpretation, Kind, figure_of, maze_of};
use crate::reporter::Reporter;

/// A maze that was made out in a piece of text.
pub struct FoundArt {
    pub maze: Maze,
    pub description: String,
}

/// `None` unless the text is clearly art or an array.
pub fn read_art(text: &str) -> Option<FoundArt> {
    let Finding::Art(found) = find(text, None) else {
        return None;
    };
    Some(FoundArt {
        maze: maze_of(&found.sketch)?,
        description: found.description,
    })
}

/// How much a file looks like art, an array or a binary micromouse maze.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ArtVerdict {
    None,
    /// Reading it would end in a doubt.
    Unclear,
    Clear,
}

impl ArtVerdict {
    /// `text` is empty if the bytes are no text.
    pub fn of(bytes: &[u8], text: &str) -> Self {
        if find_in_bytes(bytes).is_some() {
            return Self::Clear;
        }
        match find(text, None) {
            Finding::NotArt => Self::None,
            Finding::Doubt(_) | Finding::TooLarge => Self::Unclear,
            Finding::Art(_) => Self::Clear,
        }
    }
}

pub fn interpret(finding: Finding, text: &str, reporter: &mut Reporter) -> Option<Interpretation> {
    let top = Location::default();
    let art = match finding {
        Finding::Art(art) => art,
        Finding::NotArt => {
            return reporter.fail(Code::Syntax, top, || {
                "cannot find a drawing or an array of a maze in this file".into()
            });
        }
        Finding::Doubt(doubt) => {
            return reporter.fail(Code::Syntax, location(&doubt, text), || message(&doubt));
        }
        Finding::TooLarge => {
            return reporter.fail(Code::TooLarge, top, || {
                format!(
                    "the maze has more than the limit of {} cells",
                    Maze::MAX_CELLS
                )
            });
        }
    };
    let figure = figure_of(&art.sketch)?;
    reporter.check_route(figure.maze(), top);
    let kind = match art.kind {
        ArtKind::Blocks | ArtKind::Array => Kind::BlockArt,
        ArtKind::Lines => Kind::LineArt,
        ArtKind::Micromouse => Kind::Micromouse,
    };
    Some(Interpretation {
        kind,
        figure,
        description: art.description,
        original: None,
    })
}

fn message(doubt: &Doubt) -> String {
    match doubt.remedy {
        Remedy::None => doubt.message.clone(),
        Remedy::NameTheWall => format!("{}; `--wall` names the wall", doubt.message),
    }
}

/// A report also ends a line at a lone carriage return, which a doubt does not.
fn location(doubt: &Doubt, text: &str) -> Location {
    let mut lines = text.split('\n');
    let mut line = doubt.line;
    let mut bytes = doubt.bytes.clone();
    if text.contains('\n') {
        for above in lines.by_ref().take(doubt.line) {
            line += above
                .strip_suffix('\r')
                .unwrap_or(above)
                .matches('\r')
                .count();
        }
        // The doubt's own line may be several too. The part where it starts is taken.
        for part in lines.next().unwrap_or_default().split('\r') {
            if bytes.start <= part.len() {
                bytes.end = bytes.end.min(part.len());
                break;
            }
            line += 1;
            bytes = bytes.start - part.len() - 1..bytes.end - part.len() - 1;
        }
    }
    Location {
        line: line as u32,
        start: bytes.start as u32,
        end: bytes.end as u32,
    }
}

pub fn write_block_art(fitted: &mut Fitted) -> Result<String, String> {
    checked(write_blocks(&fitted.maze), &fitted.maze)
}

pub fn write_line_art(fitted: &mut Fitted) -> Result<String, String> {
    check_rooms(&fitted.maze)?;
    checked(write_lines(&fitted.maze), &fitted.maze)
}

/// Art has no header, so a tiny or nearly empty maze may look like another one, or like none.
fn checked(text: String, maze: &Maze) -> Result<String, String> {
    if read_art(&text).is_some_and(|found| is_read_back(maze, &found.maze)) {
        return Ok(text);
    }
    Err("the drawing would not be read back as the same maze; `text` draws it anyway".into())
}

/// The copy may have ends where the maze has none, since openings imply them.
fn is_read_back(maze: &Maze, copy: &Maze) -> bool {
    let sorted_exits = |maze: &Maze| BTreeSet::from_iter(maze.exits().iter().copied());
    (maze.rows(), maze.cols()) == (copy.rows(), copy.cols())
        && all_cells(maze).all(|cell| maze.is_open(cell) == copy.is_open(cell))
        && (maze.entrance().is_none() || maze.entrance() == copy.entrance())
        && (maze.exits().is_empty() || sorted_exits(maze) == sorted_exits(copy))
}

/// Lines can only draw open rooms between posts.
fn check_rooms(maze: &Maze) -> Result<(), String> {
    const ADVICE: &str = "`art` can hold it";
    let is_odd = |length: u32| length >= 3 && length % 2 == 1;
    if !is_odd(maze.rows()) || !is_odd(maze.cols()) {
        return Err(format!(
            "rooms need an odd number of rows and of columns, from 3; {ADVICE}"
        ));
    }
    for cell in all_cells(maze) {
        match (cell.row % 2, cell.col % 2, maze.is_open(cell)) {
            (0, 0, true) => return Err(format!("{cell} is open, where a post stands; {ADVICE}")),
            (1, 1, false) => return Err(format!("{cell} is a wall, where a room lies; {ADVICE}")),
            _ => {}
        }
    }
    Ok(())
}
