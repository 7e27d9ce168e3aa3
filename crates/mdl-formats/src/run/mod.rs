//! The cells that someone's own solver wrote, as a table or as a list.

mod check;
mod columns;
mod entry;
mod list;
mod records;
mod table;

use mdl_core::{Cell, Maze};
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels};

pub use self::check::RunKind;
use self::table::Table;
pub(crate) use self::table::recognises;
use crate::line_slice::content_lines;
use crate::reporter::Reporter;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// In the file's order, each checked against the maze.
    pub cells: Vec<Cell>,
    /// What to tell the user, if lines were taken for comments that may have been rows.
    pub note: Option<String>,
}

pub fn read_run(text: &str, maze: &Maze, kind: RunKind) -> Result<Run, Findings> {
    let mut reporter = Reporter::new(Levels {
        deny: vec![Code::VisitedWall],
        ..Levels::default()
    });
    read(text, maze, kind, &mut reporter).ok_or_else(|| reporter.finish())
}

fn read(text: &str, maze: &Maze, kind: RunKind, reporter: &mut Reporter) -> Option<Run> {
    let table = entries(text, reporter)?;
    Some(Run {
        cells: check::cells(&table.entries, maze, kind, reporter)?,
        note: note_on(&table.doubtful_lines),
    })
}

/// The cells as they are written, whatever the maze.
pub(crate) fn entries(text: &str, reporter: &mut Reporter) -> Option<Table> {
    let first_line = content_lines(text).next().unwrap_or_default();
    if !first_line.text.starts_with(list::OPENING_BRACKETS) {
        return table::read(text, reporter);
    }
    Some(Table {
        entries: list::read(text, reporter)?,
        doubtful_lines: Vec::new(),
    })
}

fn note_on(doubtful_lines: &[u32]) -> Option<String> {
    let numbers = mdl_syntax::text::list(doubtful_lines.iter().map(|line| line + 1), "and");
    let left_out = match doubtful_lines.len() {
        0 => return None,
        1 => format!("line {numbers} starts with `#` and is left out as a comment"),
        _ => format!("lines {numbers} start with `#` and are left out as comments"),
    };
    Some(format!(
        "{left_out}; to keep a row, put its first cell in double quotes"
    ))
}
