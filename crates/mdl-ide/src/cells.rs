//! The smallest change of text that changes given cells.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::Range;

use mdl_compiler::internal::write;
use mdl_core::{Cell, Maze};
use mdl_syntax::tree::{Item, Row};
use mdl_syntax::{Edit, Span};

use crate::Document;
use crate::edits::{append_rows_or_paths, insert_lines};

/// Opens cells: by their letters in a file of rows, and else by a new path for each stretch of neighbours.
pub fn open(document: &Document, cells: &[Cell]) -> Option<Vec<Edit>> {
    let (maze, paths) = (document.maze()?, &document.analysis().paths);
    if document.source().has_rows() && paths.all().is_empty() {
        return set_letters(document, cells, 'p');
    }
    let stretches =
        cells.chunk_by(|&a, &b| maze.direction(a, b).is_some_and(|way| !way.is_diagonal()));
    let first = paths.next_number();
    let lines = (0..).zip(stretches).map(|(count, cells)| {
        write::path(
            maze,
            first.saturating_add(count),
            &cells[0].to_string(),
            cells,
        )
    });
    Some(vec![append_rows_or_paths(document.source(), lines)])
}

/// Gives cells a letter in the last statement of their row, which is lengthened or added where it must be.
pub fn set_letters(document: &Document, cells: &[Cell], letter: char) -> Option<Vec<Edit>> {
    let (source, maze) = (document.source(), document.maze()?);
    let mut changed: BTreeMap<u32, BTreeSet<u32>> = BTreeMap::new();
    for cell in cells {
        changed.entry(cell.row).or_default().insert(cell.col);
    }
    let rows = source.numbered().filter_map(|(number, line)| {
        if let Item::Row(row) = line.item {
            Some((number, row))
        } else {
            None
        }
    });
    let last_of: HashMap<i64, (u32, Row)> = rows
        .clone()
        .map(|(number, row)| (row.number.value, (number, row)))
        .collect();

    let mut edits = Vec::new();
    for (row, cols) in changed {
        let filled = |range: Range<u32>| -> String {
            let old = fill_row(maze, row, range.clone());
            range
                .zip(old.chars())
                .map(|(col, old)| if cols.contains(&col) { letter } else { old })
                .collect()
        };
        let Some(&(number, written)) = last_of.get(&row.into()) else {
            let line = [format!(
                "{}{};",
                write::row_label(maze, row),
                filled(0..maze.cols())
            )];
            edits.push(
                match rows
                    .clone()
                    .find(|(_, later)| later.number.value > row.into())
                {
                    Some((number, _)) => insert_lines(source, number, line),
                    None => append_rows_or_paths(source, line),
                },
            );
            continue;
        };
        let letters = (0..)
            .zip(written.cells.letters(&source.line(number)?.text))
            .filter(|(col, _)| cols.contains(col));
        edits.extend(letters.map(|(_, (_, span))| Edit::replace(span.on(number), letter)));
        if let Some(&last) = cols.last().filter(|&&last| last >= written.cells.count) {
            let end = Span {
                start: written.cells.span.end,
                ..written.cells.span
            };
            edits.push(Edit::replace(
                end.on(number),
                filled(written.cells.count..last + 1),
            ));
        }
    }
    Some(edits)
}

/// The letters that leave these cells of a row as they are.
pub fn fill_row(maze: &Maze, row: u32, cols: Range<u32>) -> String {
    cols.map(|col| write::letter(maze, maze.get(Cell::new(row, col))))
        .collect()
}
