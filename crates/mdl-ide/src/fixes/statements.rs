//! Fixes within one row, path or trail.

use mdl_syntax::tree::Item;
use mdl_syntax::{Edit, moves};

use super::fix::{Fix, Site};
use crate::compiler::{Leg, write};
use crate::statements::PathReference;
use crate::{cells, statements};

/// Shortens the move that leaves the grid, and any later one that would then leave it.
pub fn shorten_move(Site { document, line, at }: Site) -> Option<Fix> {
    let Item::Path(path) = &line.item else {
        return None;
    };
    let maze = document.maze()?;
    let (mut cell, _) = document.paths().on_line(at.line)?.ends?;
    let mut edits = Vec::new();
    for written in moves::moves(&line.text, path.moves) {
        let leg = Leg::new(maze, written, cell, 0);
        if leg.leaves_grid() {
            let shorter = write::run(written.direction, leg.steps.into());
            edits.push(Edit::replace(written.span.on(at.line), shorter));
        }
        cell = leg.to;
    }
    let title = match edits.as_slice() {
        [] => return None,
        [only] if only.text.is_empty() => "Remove the move".into(),
        [only] => format!("Shorten the move to `{}`", only.text),
        _ => format!("Shorten the {} moves that leave the maze", edits.len()),
    };
    Some(Fix::new(title, edits))
}

/// Brings the indexes of a fork or a trail within their path, and puts them in order.
pub fn clamp_indexes(Site { document, line, at }: Site) -> Option<Fix> {
    let reference = PathReference::of(line)?;
    let span = reference.first_index?.span.to(reference.last_index?.span);
    let length = document.paths().get(reference.path.value)?.length?;
    let highest = i64::try_from(length).unwrap_or(i64::MAX);

    let mut indexes = reference.indexes();
    indexes.sort_by_key(|index| index.value);
    let clamped: Vec<String> = indexes
        .iter()
        .map(|index| index.value.clamp(0, highest).to_string())
        .collect();
    Some(Fix::replace(span.on(at.line), clamped.join(",")))
}

/// For a path with the number of an earlier one.
pub fn use_free_number(Site { document, at, .. }: Site) -> Fix {
    Fix::replace(at, document.paths().next_number().to_string())
}

pub fn pad_row(Site { document, at, .. }: Site) -> Option<Fix> {
    let maze = document.maze()?;
    let written = statements::rows(document.source()).find(|written| written.line == at.line)?;
    let title = format!("Pad the row to {} cells", maze.cols());
    Some(Fix::new(title, [cells::pad_row(maze, written)?]))
}
