//! Closes the gap in the border that an entrance or an exit leaves behind when it moves.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use mdl_core::{Cell, Maze, Moves};
use mdl_syntax::tree::Number;
use mdl_syntax::{Edit, Severity};

use crate::Document;
use crate::cells::{self, WALL_LETTER};
use crate::compiler::{Leg, write};
use crate::edits::remove_line;
use crate::statements::{self, PathReference};

/// Whether the cell is a lone opening in the border. One end of a tunnel that wraps is not.
pub fn is_gap(maze: &Maze, cell: Cell) -> bool {
    if !is_in_border(maze, cell) {
        return false;
    }
    for &direction in Moves::Four.directions() {
        if let Some(neighbour) = maze.offset(cell, direction, 1)
            && is_in_border(maze, neighbour)
            && maze.is_open(neighbour)
        {
            return false;
        }
    }
    true
}

fn is_in_border(maze: &Maze, cell: Cell) -> bool {
    cell.row == 0 || cell.col == 0 || cell.row == maze.rows() - 1 || cell.col == maze.cols() - 1
}

/// The document with walls in the gaps.
///
/// A row's letter changes, and a path that starts or ends in a gap gets shorter.
pub fn close(document: &Document, gaps: &[Cell]) -> Option<Document> {
    let maze = document.maze()?;
    let mut open_in_rows = Vec::new();
    for &gap in gaps {
        let has_row = statements::rows(document.source()).any(|written| written.is_for(gap.row));
        if has_row && maze.is_open(gap) {
            open_in_rows.push(gap);
        }
    }
    let mut edits = cells::set_letters(document, &open_in_rows, WALL_LETTER)?;
    edits.extend(shorten_paths(document, gaps)?);
    Some(document.with_edits(&edits))
}

/// Whether `closed` is `open` with walls in the gaps and no other change.
///
/// A new problem, such as a trail on a wall, counts as a change.
pub fn is_harmless(open: &Document, closed: &Document, gaps: &[Cell]) -> bool {
    let (Some(before), Some(after)) = (open.maze(), closed.maze()) else {
        return false;
    };
    if closed.has_faults() || problem_count(closed) > problem_count(open) {
        return false;
    }
    for row in 0..before.rows() {
        for col in 0..before.cols() {
            let cell = Cell::new(row, col);
            let is_as_meant = if gaps.contains(&cell) {
                !after.is_open(cell)
            } else {
                after.get(cell) == before.get(cell)
            };
            if !is_as_meant {
                return false;
            }
        }
    }
    true
}

fn problem_count(document: &Document) -> usize {
    let diagnostics = document.diagnostics().iter();
    diagnostics
        .filter(|found| found.severity() != Severity::Hint)
        .count()
}

fn shorten_paths(document: &Document, gaps: &[Cell]) -> Option<Vec<Edit>> {
    let source = document.source();
    let walker = document.walker()?;
    let mut edits = Vec::new();
    // For the number of each shortened path, the indexes of the cells that it keeps.
    let mut kept_cells: HashMap<i64, RangeInclusive<i64>> = HashMap::new();
    let mut lines_with_new_start = Vec::new();

    // Take one step off each end that is in a gap.
    for path in document.paths().all() {
        let (first, last) = path.ends?;
        let starts_in_gap = gaps.contains(&first);
        let ends_in_gap = gaps.contains(&last);
        if !starts_in_gap && !ends_in_gap {
            continue;
        }
        if starts_in_gap {
            lines_with_new_start.push(path.line);
        }
        if path.steps == 0 {
            edits.push(remove_line(path.line, source.line(path.line)?));
            continue;
        }

        let mut legs = walker.legs(path).filter(|leg| leg.steps > 0);
        let mut first_kept = 0;
        let mut last_kept = i64::from(path.steps);
        if starts_in_gap {
            let start = statements::path_on(source, path.line)?.start?;
            let second_cell = walker.cell(path, 1)?;
            edits.push(Edit::replace(
                start.span().on(path.line),
                second_cell.to_string(),
            ));
            edits.push(one_step_less(legs.next()?, path.line));
            first_kept += 1;
        }
        if ends_in_gap {
            edits.push(one_step_less(legs.last()?, path.line));
            last_kept -= 1;
        }
        kept_cells.insert(path.number, first_kept..=last_kept);
    }

    // Forks and trails count a path's cells from its start, so their indexes shift.
    for (number, line) in source.numbered() {
        if !lines_with_new_start.contains(&number)
            && let Some(reference) = PathReference::of(line)
            && let Some(kept) = kept_cells.get(&reference.path.value)
        {
            for index in reference.indexes() {
                let shifted = shifted_index(index, kept);
                if shifted != index.value {
                    edits.push(Edit::replace(index.span.on(number), shifted.to_string()));
                }
            }
        }
    }
    Some(edits)
}

fn one_step_less(leg: Leg, line: u32) -> Edit {
    let shorter = write::run(leg.written.direction, u64::from(leg.steps) - 1);
    Edit::replace(leg.written.span.on(line), shorter)
}

/// The index of the same cell in the shortened path, or of the nearest cell that is left.
fn shifted_index(index: Number, kept: &RangeInclusive<i64>) -> i64 {
    let nearest = index.value.min(*kept.end()).max(*kept.start());
    nearest - kept.start()
}
