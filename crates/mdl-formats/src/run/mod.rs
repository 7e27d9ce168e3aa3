//! The cells that someone's own solver wrote, as a table or as a list.

mod list;
mod records;
mod table;

use mdl_core::{Cell, Maze};
use mdl_syntax::Location;
use mdl_syntax::code::Code;
use mdl_syntax::report::{Findings, Levels};

use self::table::Table;
pub(crate) use self::table::recognises;
use crate::log::Log;
use crate::piece;

/// A wrong file has a fault in every line, and the first few tell why.
const MOST_FAULTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// Each cell is a step from the one before.
    Trail,
    Shade,
}

#[derive(Clone, Copy)]
struct Entry {
    row: i64,
    col: i64,
    at: Location,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// In the file's order, each checked against the maze.
    pub cells: Vec<Cell>,
    /// What to tell the user, if lines were taken for comments that may have been rows.
    pub note: Option<String>,
}

pub fn read_run(text: &str, maze: &Maze, kind: RunKind) -> Result<Run, Findings> {
    let mut log = Log::new(
        &Levels {
            deny: vec![Code::VisitedWall],
            ..Levels::default()
        },
        None,
        false,
    );
    let is_list = piece::content(text)
        .next()
        .is_some_and(|line| line.text.starts_with(['[', '(', '{']));
    let table = if is_list {
        list::read(text, &mut log).map(|entries| Table {
            entries,
            ..Table::default()
        })
    } else {
        table::read(text, &mut log)
    };
    let Some(table) = table else {
        return Err(log.finish());
    };
    match check(&table.entries, maze, kind, &mut log) {
        Some(cells) => Ok(Run {
            cells,
            note: note_on(&table.doubtful_lines),
        }),
        None => Err(log.finish()),
    }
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

fn check(entries: &[Entry], maze: &Maze, kind: RunKind, log: &mut Log) -> Option<Vec<Cell>> {
    let Some(first) = entries.first() else {
        return log.fail(Code::Syntax, Location::default(), || {
            "the file names no cell".into()
        });
    };
    let found: Vec<_> = faults(entries.iter().copied(), maze, kind)
        .take(MOST_FAULTS)
        .collect();
    let fits = |change: fn(Entry) -> Entry| {
        faults(entries.iter().copied().map(change), maze, kind)
            .next()
            .is_none()
    };
    if found.is_empty() {
        return entries.iter().map(|&entry| cell(entry)).collect();
    }
    if entries.len() > 2
        && fits(|entry| Entry {
            row: entry.col,
            col: entry.row,
            ..entry
        })
    {
        let message = "rows and columns are swapped: the row comes first, unless a header names the columns `x,y`";
        return log.fail(
            Code::SwappedAxes,
            found.first().map_or(first.at, |fault| fault.1),
            || message.into(),
        );
    }
    let from_one = entries.len() > 2
        && fits(|entry| Entry {
            row: entry.row.saturating_sub(1),
            col: entry.col.saturating_sub(1),
            ..entry
        });
    let hint = if from_one {
        "; the run seems to count from 1, but cells count from 0"
    } else {
        ""
    };
    for (code, at, message) in found
        .into_iter()
        .take(if from_one { 1 } else { MOST_FAULTS })
    {
        log.fail::<()>(code, at, || message + hint);
    }
    None
}

fn cell(entry: Entry) -> Option<Cell> {
    Some(Cell::new(
        entry.row.try_into().ok()?,
        entry.col.try_into().ok()?,
    ))
}

fn faults(
    entries: impl Iterator<Item = Entry>,
    maze: &Maze,
    kind: RunKind,
) -> impl Iterator<Item = (Code, Location, String)> {
    let mut previous: Option<Cell> = None;
    entries.filter_map(move |entry @ Entry { row, col, at }| {
        let before = previous.take().filter(|_| kind == RunKind::Trail);
        let Some(here) = cell(entry).filter(|&cell| maze.contains(cell)) else {
            let (rows, cols) = (maze.rows() - 1, maze.cols() - 1);
            let message =
                format!("row {row}, column {col} is outside the maze: rows are 0 to {rows} and columns 0 to {cols}");
            return Some((Code::OutOfBounds, at, message));
        };
        if !maze.is_open(here) {
            return Some((Code::VisitedWall, at, format!("row {row}, column {col} is a wall")));
        }
        previous = Some(here);
        let from = before?;
        let why = match maze.direction(from, here) {
            Some(way) if maze.step(from, way).is_some() => return None,
            Some(_) => "the step cuts a wall's corner",
            None if from == here => "it is the same cell again",
            None => "they are not neighbours",
        };
        Some((Code::BrokenChain, at, format!("the run cannot step from {from} to {here}: {why}")))
    })
}
