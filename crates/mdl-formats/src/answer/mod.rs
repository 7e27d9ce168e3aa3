//! Someone's way through a maze, as they wrote it. Nothing here asks whether it is right.

mod marks;
mod moves;
mod words;

use mdl_core::Moves;
use mdl_syntax::report::Levels;

pub use self::marks::marked_cells;
pub use self::moves::{Stride, read_moves};
use crate::line_slice::content_lines;
use crate::reporter::Reporter;
use crate::run;

pub enum Answer {
    Moves(Vec<Stride>),
    /// Rows and columns, which may be anything.
    Cells(Vec<(i64, i64)>),
}

/// Moves, or the cells of a run. `moves` says whether `NE` can be one move.
pub fn read_answer(text: &str, moves: Moves) -> Result<Answer, String> {
    let not_moves = match read_moves(text, moves) {
        Ok(strides) => return Ok(Answer::Moves(strides)),
        Err(reason) => reason,
    };
    let mut reporter = Reporter::new(Levels::default());
    match run::entries(text, &mut reporter) {
        Some(table) if !table.entries.is_empty() => {
            let cells = table.entries.iter().map(|entry| (entry.row, entry.col));
            Ok(Answer::Cells(cells.collect()))
        }
        Some(_) => Err("it has no moves and no cells".into()),
        None if has_number_pair(text) => Err(reporter.finish().first_message()),
        None => Err(not_moves),
    }
}

/// The moves that a `hex` file stores below its exit.
pub fn read_hex_route(text: &str) -> Result<Answer, String> {
    let lines: Vec<&str> = content_lines(text).map(|line| line.text).collect();
    let exit_line = lines.iter().rposition(|line| line.contains(','));
    match exit_line {
        Some(index) if index + 1 < lines.len() => {
            read_moves(&lines[index + 1..].concat(), Moves::Four).map(Answer::Moves)
        }
        _ => Err("it is a maze without a route".into()),
    }
}

/// Whether two numbers follow each other with no letter between them, as in a list of cells.
fn has_number_pair(text: &str) -> bool {
    text.split(char::is_alphabetic).any(|part| {
        let numbers = part.split(|symbol: char| !symbol.is_ascii_digit());
        numbers.filter(|number| !number.is_empty()).count() >= 2
    })
}
