//! Someone's way through a maze, as they wrote it. Nothing here asks whether it is right.

mod marks;
mod moves;
mod tokens;
mod words;

use mdl_core::Moves;
use mdl_syntax::report::Levels;
use mdl_syntax::text::lines;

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

/// Without what a chat puts around an answer: a Markdown fence, and a label such as `Path:`.
pub fn unwrapped(text: &str) -> String {
    let is_fence = |line: &str| {
        line.trim()
            .strip_prefix("```")
            .is_some_and(|rest| !rest.contains('`'))
    };
    let mut kept = String::new();
    for (line, _) in lines(text).filter(|(line, _)| !is_fence(line)) {
        let is_label =
            |label: &str| words::is_filler(&label.trim_matches(['*', ' ']).to_lowercase());
        let line = match line.split_once(':') {
            Some((label, rest)) if kept.is_empty() && is_label(label) => {
                rest.trim_start_matches(['*', ' '])
            }
            _ => line,
        };
        if !kept.is_empty() || !line.trim().is_empty() {
            kept += line;
            kept.push('\n');
        }
    }
    kept
}

/// Moves, or the cells of a run. `moves` says whether `NE` can be one move.
pub fn read_answer(text: &str, moves: Moves) -> Result<Answer, String> {
    let not_moves = match read_moves(text, moves) {
        Ok(strides) => return Ok(Answer::Moves(strides)),
        Err(reason) => reason,
    };
    let mut reporter = Reporter::new(Levels::default());
    match run::entries(&without_joints(text), &mut reporter) {
        Some(table) if !table.entries.is_empty() => {
            let cells = table.entries.iter().map(|entry| (entry.row, entry.col));
            Ok(Answer::Cells(cells.collect()))
        }
        Some(_) => Err("it has no moves and no cells".into()),
        None if has_number_pair(text) && !names_a_move(text) => {
            Err(reporter.finish().first_message())
        }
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

/// Without the arrows in `(0,1) -> (1,1)`, and the numbers or bullets of a list of such pairs.
fn without_joints(text: &str) -> String {
    let mut kept = String::new();
    for (line, _) in lines(text) {
        let after_number = line
            .trim_start()
            .trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        match after_number
            .strip_prefix(['.', ')', '-', '*'])
            .map(str::trim_start)
        {
            Some(item) if item.starts_with(['(', '[']) => kept += item,
            _ => kept += line,
        }
        kept.push('\n');
    }
    kept.replace("->", " ").replace('→', " ")
}

fn names_a_move(text: &str) -> bool {
    let mut all = text.split(|symbol: char| !symbol.is_alphabetic());
    all.any(|word| words::direction_of_word(&word.to_lowercase()).is_some())
}

/// Whether two numbers follow each other with no letter between them, as in a list of cells.
fn has_number_pair(text: &str) -> bool {
    text.split(char::is_alphabetic).any(|part| {
        let numbers = part.split(|symbol: char| !symbol.is_ascii_digit());
        numbers.filter(|number| !number.is_empty()).count() >= 2
    })
}
