use mdl_compiler::internal::Override;
use mdl_syntax::code::Code;
use mdl_syntax::settings::Key;
use mdl_syntax::tree::{Coordinate, Item, Start};
use mdl_syntax::value::Value;
use mdl_syntax::{Edit, Location, Position};

use super::{Fix, Site, settings};
use crate::Document;
use crate::target::{Target, target_at};

/// Rows and columns.
type Size = (i64, i64);

/// Each try checks the whole file, and makes room for one more move of each path.
const MOST_LINES_CHECKED: usize = 200_000;

pub fn swap(document: &Document) -> Option<Fix> {
    let settings = &document.analysis().settings;
    let &Value::Size(rows, cols) = settings.value(Key::Size)? else {
        return None;
    };
    Some(Fix::new(
        format!("Swap to `[size:{cols},{rows}]`"),
        [Edit::replace(
            settings.location(Key::Size)?,
            format!("{cols},{rows}"),
        )],
    ))
}

/// The least size that holds every row, path and coordinate.
pub fn add(document: &Document) -> Option<Fix> {
    if document.analysis().settings.last(Key::Size).is_some() {
        return None;
    }
    let rows = document
        .source()
        .lines()
        .iter()
        .filter_map(|line| match line.item {
            Item::Row(row) => Some((
                row.number.value.saturating_add(1),
                i64::from(row.cells.count),
            )),
            _ => None,
        });
    let has_statements = document
        .source()
        .lines()
        .iter()
        .any(|line| line.item.is_statement());
    let (rows, cols) = fitted(
        document,
        rows.fold(if has_statements { (1, 1) } else { (11, 11) }, cover),
        &[],
    )?;
    Some(settings::add_below(
        document,
        &[Key::Version],
        format!("[size:{rows},{cols}]"),
    ))
}

pub fn grow(Site { document, at, .. }: Site) -> Option<Fix> {
    let maze = document.maze()?;
    let others: Vec<Location> = outside(document).filter(|&other| other != at).collect();
    let (rows, cols) = fitted(document, (maze.rows().into(), maze.cols().into()), &others)?;
    let edit = Edit::replace(
        document.analysis().settings.location(Key::Size)?,
        format!("{rows},{cols}"),
    );
    Some(Fix::new(
        format!("Grow the maze to `[size:{rows},{cols}]`"),
        [edit],
    ))
}

/// Grows the size until nothing is outside but what is `ignored`.
fn fitted(document: &Document, mut size: Size, ignored: &[Location]) -> Option<Size> {
    let mut trial = document.clone();
    for _ in 0..(MOST_LINES_CHECKED / document.source().lines().len()).clamp(4, 200) {
        trial.options_mut().overrides =
            vec![Override::new("size", &format!("{},{}", size.0, size.1)).ok()?];
        let needs = outside(&trial)
            .filter(|at| !ignored.contains(at))
            .map(|at| size_to_hold(&trial, at));
        let grown = needs
            .collect::<Option<Vec<_>>>()?
            .into_iter()
            .fold(size, cover);
        if grown == size {
            return Some(size);
        }
        size = grown;
    }
    None
}

fn cover(a: Size, b: Size) -> Size {
    (a.0.max(b.0), a.1.max(b.1))
}

fn outside(document: &Document) -> impl Iterator<Item = Location> {
    let found = document.analysis().findings.diagnostics.iter();
    found
        .filter(|found| found.code() == Code::OutOfBounds.name())
        .map(|found| found.location())
}

/// `None` for what lies above or left of the grid, where growing does not help.
fn size_to_hold(document: &Document, at: Location) -> Option<Size> {
    let here = |cells: &[Coordinate]| {
        cells
            .iter()
            .find(|cell| cell.span.start == at.start)
            .map(|cell| (cell.row, cell.col))
    };
    let (row, col) = match &document.source().line(at.line)?.item {
        Item::Row(row) => (row.number.value, 0),
        Item::Chain(chain) => here(&chain.cells)?,
        Item::Setting(setting) => here(setting.cells())?,
        _ => match target_at(document, Position::new(at.line, at.start))?.0 {
            Target::Start(_, Start::Cell(cell)) => (cell.row, cell.col),
            Target::Move(_, leg) => {
                let ((down, right), count) =
                    (leg.written.direction.delta(), leg.written.count as i64);
                let after = |from: u32, delta: i32| {
                    i64::from(from).saturating_add(count * i64::from(delta))
                };
                (after(leg.from.row, down), after(leg.from.col, right))
            }
            _ => return None,
        },
    };
    (row >= 0 && col >= 0).then_some((row.saturating_add(1), col.saturating_add(1)))
}
