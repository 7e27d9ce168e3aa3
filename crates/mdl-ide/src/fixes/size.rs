//! Fixes that add or change the `size` setting.

use std::fmt;

use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Coordinate, Item, Start};
use mdl_syntax::value::Value;
use mdl_syntax::{Edit, Location, Position};

use super::fix::{Fix, Site};
use super::settings;
use crate::compiler::{Leg, Override};
use crate::target::{Target, target_at};
use crate::{Document, statements};

/// Each try at a size checks the whole file, so a longer file gets fewer tries.
const MOST_LINES_CHECKED: usize = 200_000;
const FEWEST_TRIES: usize = 4;
const MOST_TRIES: usize = 200;

/// The size to suggest for a file that has no statements yet.
const STARTER_SIZE: Size = Size { rows: 11, cols: 11 };

/// A size as the text may give it, which can be past any limit.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Size {
    rows: i64,
    cols: i64,
}

impl Size {
    /// `None` for a cell above or left of the grid, where growing does not help.
    fn to_hold(row: i64, col: i64) -> Option<Self> {
        if row < 0 || col < 0 {
            return None;
        }
        Some(Self {
            rows: row.saturating_add(1),
            cols: col.saturating_add(1),
        })
    }

    fn grow_to(&mut self, other: Self) {
        self.rows = self.rows.max(other.rows);
        self.cols = self.cols.max(other.cols);
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{},{}", self.rows, self.cols)
    }
}

pub fn swap(document: &Document) -> Option<Fix> {
    let settings = document.settings();
    let &Value::Size(rows, cols) = settings.value(Key::Size)? else {
        return None;
    };
    let swapped = format!("{cols},{rows}");
    let edit = Edit::replace(settings.location(Key::Size)?, &swapped);
    Some(Fix::new(format!("Swap to `[size:{swapped}]`"), [edit]))
}

/// Adds the least size that holds every row, path and coordinate.
pub fn add(document: &Document) -> Option<Fix> {
    if document.has_setting(Key::Size) {
        return None;
    }
    let source = document.source();
    let has_statements = source.lines().iter().any(|line| line.item.is_statement());
    let mut size = if has_statements {
        Size { rows: 1, cols: 1 }
    } else {
        STARTER_SIZE
    };
    for written in statements::rows(source) {
        size.grow_to(Size {
            rows: written.row.number.value.saturating_add(1),
            cols: written.row.cells.count.into(),
        });
    }
    let size = fitted(document, size, &[])?;
    Some(settings::add_below(
        document,
        &[Key::Version],
        &format!("[size:{size}]"),
    ))
}

/// Grows the maze to hold what this diagnostic is on, whatever else is outside.
pub fn grow(Site { document, at, .. }: Site) -> Option<Fix> {
    let maze = document.maze()?;
    let current = Size {
        rows: maze.rows().into(),
        cols: maze.cols().into(),
    };
    let others: Vec<Location> = out_of_bounds(document)
        .filter(|&other| other != at)
        .collect();
    let size = fitted(document, current, &others)?;
    let edit = Edit::replace(document.settings().location(Key::Size)?, size.to_string());
    Some(Fix::new(
        format!("Grow the maze to `[size:{size}]`"),
        [edit],
    ))
}

/// Grows the size until nothing is outside but what is `ignored`.
///
/// A path is followed only until it leaves the maze, so each try makes room for one more move.
fn fitted(document: &Document, mut size: Size, ignored: &[Location]) -> Option<Size> {
    let line_count = document.source().lines().len();
    let tries = (MOST_LINES_CHECKED / line_count).clamp(FEWEST_TRIES, MOST_TRIES);
    let mut trial = document.clone();
    for _ in 0..tries {
        let size_override = Override::new("size", &size.to_string()).ok()?;
        trial.options_mut().overrides = vec![size_override];

        let tried = size;
        for at in out_of_bounds(&trial) {
            if !ignored.contains(&at) {
                size.grow_to(size_to_hold(&trial, at)?);
            }
        }
        if size == tried {
            return Some(size);
        }
    }
    None
}

fn out_of_bounds(document: &Document) -> impl Iterator<Item = Location> {
    document
        .diagnostics_of(Code::OutOfBounds)
        .map(|found| found.location())
}

/// The least size that holds the row, coordinate or move at this place.
fn size_to_hold(document: &Document, at: Location) -> Option<Size> {
    match &document.source().line(at.line)?.item {
        Item::Row(row) => Size::to_hold(row.number.value, 0),
        Item::Chain(chain) => size_to_hold_coordinate(&chain.cells, at),
        Item::Setting(setting) => size_to_hold_coordinate(setting.cells(), at),
        _ => match target_at(document, Position::new(at.line, at.start))?.target {
            Target::Start {
                start: Start::Cell(cell),
                ..
            } => Size::to_hold(cell.row, cell.col),
            Target::Move { leg, .. } => size_to_hold_move(leg),
            _ => None,
        },
    }
}

fn size_to_hold_coordinate(coordinates: &[Coordinate], at: Location) -> Option<Size> {
    let cell = coordinates
        .iter()
        .find(|cell| cell.span.start == at.start)?;
    Size::to_hold(cell.row, cell.col)
}

fn size_to_hold_move(leg: Leg) -> Option<Size> {
    let (down, right) = leg.written.direction.delta();
    let steps = leg.written.count as i64;
    let row = i64::from(leg.from.row).saturating_add(steps * i64::from(down));
    let col = i64::from(leg.from.col).saturating_add(steps * i64::from(right));
    Size::to_hold(row, col)
}
