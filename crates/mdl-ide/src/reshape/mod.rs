//! Mirrors, turns, stretches and crops a maze, by editing its text.
//!
//! The change is first made to the cells (`grid`), and `mapping` says where each of them goes. Then
//! each kind of line follows. Last, the cells that the new text still gets wrong are set one by
//! one: those of a new row that no path crosses, for example.

mod chains;
mod change;
mod grid;
mod mapping;
mod paths;
mod remains;
mod rows;
mod settings;
mod walls;

use std::collections::BTreeMap;
use std::sync::Arc;

use mdl_core::{Cell, Maze};
use mdl_syntax::{Edit, FileKind, Position};

pub use self::change::Change;
use self::mapping::Mapping;
pub(crate) use self::paths::TrailEnds;
pub(crate) use self::walls::lay_over_paths;
use crate::Document;
use crate::cells::{self, PATH_LETTER};
use crate::compiler::write;
use crate::target::{Target, target_at};

/// The label, the semicolon and the ending of a row take at most this many bytes.
const BYTES_AROUND_A_ROW: u64 = 16;

/// The text after the changes, in their order. It fails with a sentence such as "cannot delete row
/// 0: it would drop the entrance at c(0,1)".
pub fn reshape(document: &Arc<Document>, changes: &[Change]) -> Result<Arc<Document>, String> {
    let mut document = Arc::clone(document);
    for (index, &change) in changes.iter().enumerate() {
        let when = if index > 0 {
            " after the earlier changes"
        } else {
            ""
        };
        let refusal = |cause| format!("cannot {change}{when}: {cause}");
        document = apply(&document, change).map_err(refusal)?;
    }
    Ok(document)
}

/// Whether the text can be reshaped at all.
pub fn is_possible(document: &Document) -> bool {
    document.options().kind == FileKind::Maze && !document.has_faults()
}

/// The changes to offer at the cursor: to its cell, its row and its column, and to the whole maze.
pub fn changes_at(document: &Document, cursor: Position) -> Vec<Change> {
    let maze = match document.maze() {
        Some(maze) if is_possible(document) => maze,
        _ => return Vec::new(),
    };
    let mut changes = Vec::new();
    let cell = match target_at(document, cursor).map(|found| found.target) {
        Some(Target::Cell(cell)) => Some(cell),
        Some(Target::Move { leg, .. }) => Some(leg.to),
        Some(Target::Start { path, .. }) => path.ends.map(|(start, _)| start),
        Some(Target::Row(row)) => {
            changes.extend([Change::InsertRow(row), Change::DeleteRow(row)]);
            None
        }
        _ => None,
    };
    if let Some(cell) = cell {
        changes.extend([
            Change::InsertRow(cell.row),
            Change::InsertCol(cell.col),
            Change::DeleteRow(cell.row),
            Change::DeleteCol(cell.col),
        ]);
        changes.push(if maze.is_open(cell) {
            Change::Wall(cell)
        } else {
            Change::Open(cell)
        });
    }
    changes.extend(Change::OF_WHOLE_MAZE);
    changes
}

fn apply(document: &Arc<Document>, change: Change) -> Result<Arc<Document>, String> {
    if document.options().kind == FileKind::Config {
        return Err("a config has no maze".into());
    }
    let old = sound_maze(document).map_err(|error| format!("the text has an error on {error}"))?;
    let new = grid::changed(old, change)?;
    if document.source().has_rows() {
        let bytes = u64::from(new.rows()) * (u64::from(new.cols()) + BYTES_AROUND_A_ROW);
        write::check_size(bytes).map_err(|error| error.to_string())?;
    }

    let mapping = Mapping::of_change(old, &new, change);
    let mut edits = settings::edits(document.settings(), &mapping)?;
    edits.extend(paths::edits(document, &mapping, TrailEnds::MustStay)?);
    edits.extend(chains::edits(document.source(), &mapping)?);
    edits.extend(rows::edits(document, change, &mapping));
    let mut result = edited(document, &edits);

    for (letter, cells) in wrong_cells(&result, &new)? {
        let edits = if letter == PATH_LETTER {
            cells::open(&result, &cells).unwrap_or_default()
        } else {
            lay_over_paths(&result, &cells, letter, TrailEnds::MustStay)?
        };
        result = edited(&result, &edits);
    }
    if !wrong_cells(&result, &new)?.is_empty() {
        return Err("its rows and paths overwrite each other; convert it to rows first".into());
    }
    Ok(result)
}

fn edited(document: &Arc<Document>, edits: &[Edit]) -> Arc<Document> {
    if edits.is_empty() {
        Arc::clone(document)
    } else {
        Arc::new(document.with_edits(edits))
    }
}

/// Fails with the line and the message of the first error.
fn sound_maze(document: &Document) -> Result<&Maze, String> {
    match (document.maze(), document.first_fault()) {
        (_, Some(error)) => Err(format!(
            "line {}: {}",
            error.location().line + 1,
            error.message()
        )),
        (Some(maze), None) => Ok(maze),
        (None, None) => Err("line 1: there is no maze".into()),
    }
}

/// The cells that differ from those wanted, by the letter that they should have.
fn wrong_cells(document: &Document, wanted: &Maze) -> Result<BTreeMap<char, Vec<Cell>>, String> {
    let maze =
        sound_maze(document).map_err(|error| format!("it would cause an error on {error}"))?;
    let mut wrong: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
    for row in (0..wanted.rows()).filter(|&row| maze.row(row) != wanted.row(row)) {
        for cell in (0..wanted.cols()).map(|col| Cell::new(row, col)) {
            if maze.get(cell) != wanted.get(cell) {
                let letter = write::letter(wanted, wanted.get(cell));
                wrong.entry(letter).or_default().push(cell);
            }
        }
    }
    Ok(wrong)
}
