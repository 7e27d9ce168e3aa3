use mdl_compiler::internal::{Leg, write};
use mdl_syntax::tree::{Item, Number, Start};
use mdl_syntax::{Edit, Span, moves};

use super::{Fix, Site};
use crate::cells::fill_row;

/// Shortens the move that leaves the grid, and any later one that would then leave it.
pub fn shorten_move(Site { document, line, at }: Site) -> Option<Fix> {
    let (Item::Path(path), maze) = (line.item.clone(), document.maze()?) else {
        return None;
    };
    let (mut cell, _) = document.analysis().paths.on_line(at.line)?.ends?;
    let mut edits = Vec::new();
    for written in moves::moves(&line.text, path.moves) {
        let leg = Leg::new(maze, written, cell, 0);
        if leg.leaves_grid() {
            edits.push(Edit::replace(
                written.span.on(at.line),
                write::run(written.direction, leg.steps.into()),
            ));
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

pub fn clamp(Site { document, line, at }: Site) -> Option<Fix> {
    let (path, indices): (Number, Vec<Number>) = match &line.item {
        Item::Path(path) => match path.start? {
            Start::Fork { path, index, .. } => (path, vec![index]),
            _ => return None,
        },
        Item::Trail(trail) => (trail.path?, vec![trail.from?, trail.to?]),
        _ => return None,
    };
    let last = document
        .analysis()
        .paths
        .get(path.value)?
        .length?
        .try_into()
        .unwrap_or(i64::MAX);
    let mut values: Vec<i64> = indices
        .iter()
        .map(|index| index.value.clamp(0, last))
        .collect();
    values.sort_unstable();
    let span = indices.first()?.span.to(indices.last()?.span);
    Some(Fix::replace(
        span.on(at.line),
        values
            .iter()
            .map(i64::to_string)
            .collect::<Vec<_>>()
            .join(","),
    ))
}

pub fn pad_row(Site { document, line, at }: Site) -> Option<Fix> {
    let (&Item::Row(row), maze) = (&line.item, document.maze()?) else {
        return None;
    };
    let end = Span {
        start: row.cells.span.end,
        ..row.cells.span
    };
    let padding = fill_row(
        maze,
        row.number.value.try_into().ok()?,
        row.cells.count..maze.cols(),
    );
    Some(Fix::new(
        format!("Pad the row to {} cells", maze.cols()),
        [Edit::replace(end.on(at.line), padding)],
    ))
}
