//! Closes the gap in the border that an entrance or an exit leaves behind when it moves.

use mdl_core::{Cell, Maze, Moves};
use mdl_syntax::Severity;

use crate::Document;
use crate::cells::WALL_LETTER;
use crate::origin::visits;
use crate::reshape::{TrailEnds, lay_over_paths};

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

/// The document with walls in the gaps. `None` if a path passes through one.
///
/// A row's letter changes, and a path that starts or ends in a gap gets shorter.
pub fn close(document: &Document, gaps: &[Cell]) -> Option<Document> {
    let walker = document.walker()?;
    for path in document.paths().all() {
        let passes = |&gap: &Cell| {
            visits(walker, path, gap).any(|visit| (1..path.steps).contains(&visit.index))
        };
        if gaps.iter().any(passes) {
            return None;
        }
    }
    let mut open = gaps.to_vec();
    open.retain(|&gap| walker.maze.is_open(gap));
    let edits = lay_over_paths(document, &open, WALL_LETTER, TrailEnds::MayGo).ok()?;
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
