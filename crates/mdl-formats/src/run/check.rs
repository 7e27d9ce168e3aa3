//! Checks a run's cells against the maze, and looks for one mistake that explains all its faults.

use mdl_core::{Cell, Maze};
use mdl_syntax::Location;
use mdl_syntax::code::Code;

use super::entry::Entry;
use crate::reporter::Reporter;

/// A wrong file has a fault in every line, and the first few tell why.
const MOST_FAULTS: usize = 5;

/// Fewer cells than this may fit the maze by chance once they are changed.
const FEWEST_CELLS_FOR_GUESS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RunKind {
    /// Each cell is a step from the one before.
    Trail,
    /// The cells may be in any order.
    Shade,
}

struct Fault {
    code: Code,
    at: Location,
    message: String,
}

pub fn cells(
    entries: &[Entry],
    maze: &Maze,
    kind: RunKind,
    reporter: &mut Reporter,
) -> Option<Vec<Cell>> {
    if entries.is_empty() {
        return reporter.fail(Code::Syntax, Location::default(), || {
            "the file contains no cells".into()
        });
    }
    let faults = first_faults(entries.iter().copied(), maze, kind);
    let Some(first) = faults.first() else {
        return entries.iter().map(|entry| entry.cell()).collect();
    };

    let is_mended_by = |change: fn(Entry) -> Entry| {
        let changed = entries.iter().copied().map(change);
        entries.len() >= FEWEST_CELLS_FOR_GUESS && first_faults(changed, maze, kind).is_empty()
    };
    if is_mended_by(Entry::with_axes_swapped) {
        return reporter.fail(Code::SwappedAxes, first.at, || {
            "rows and columns are swapped: \
             the row comes first, unless a header names the columns `x,y`"
                .into()
        });
    }
    if is_mended_by(Entry::counted_from_zero) {
        return reporter.fail(first.code, first.at, || {
            let hint = "the run seems to count from 1, but cells count from 0";
            format!("{}; {hint}", first.message)
        });
    }
    for fault in faults {
        reporter.error(fault.code, fault.at, || fault.message);
    }
    None
}

fn first_faults(entries: impl Iterator<Item = Entry>, maze: &Maze, kind: RunKind) -> Vec<Fault> {
    let mut faults = Vec::new();
    let mut previous = None;
    for entry in entries {
        match open_cell(entry, maze) {
            Ok(cell) => {
                if kind == RunKind::Trail
                    && let Some(from) = previous
                    && let Some(why) = why_not_a_step(maze, from, cell)
                {
                    faults.push(Fault {
                        code: Code::BrokenChain,
                        at: entry.at,
                        message: format!("the run cannot step from {from} to {cell}: {why}"),
                    });
                }
                previous = Some(cell);
            }
            Err(fault) => {
                faults.push(fault);
                // The step from a wrong cell is not a second fault.
                previous = None;
            }
        }
        if faults.len() == MOST_FAULTS {
            break;
        }
    }
    faults
}

fn open_cell(entry: Entry, maze: &Maze) -> Result<Cell, Fault> {
    let Entry { row, col, at } = entry;
    match entry.cell() {
        Some(cell) if maze.contains(cell) && maze.is_open(cell) => Ok(cell),
        Some(cell) if maze.contains(cell) => Err(Fault {
            code: Code::VisitedWall,
            at,
            message: format!("row {row}, column {col} is a wall"),
        }),
        _ => Err(Fault {
            code: Code::OutOfBounds,
            at,
            message: format!(
                "row {row}, column {col} is outside the maze: rows are 0 to {} and columns 0 to {}",
                maze.rows() - 1,
                maze.cols() - 1
            ),
        }),
    }
}

fn why_not_a_step(maze: &Maze, from: Cell, to: Cell) -> Option<&'static str> {
    match maze.direction(from, to) {
        Some(direction) if maze.step(from, direction).is_some() => None,
        Some(_) => Some("the step cuts a wall's corner"),
        None if from == to => Some("it is the same cell again"),
        None => Some("they are not neighbours"),
    }
}
