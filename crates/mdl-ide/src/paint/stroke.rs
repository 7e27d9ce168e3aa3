//! Joins the cells that a pointer reported into an unbroken stroke.

use mdl_core::{Cell, Maze};

/// No hand draws more cells than this.
const LONGEST_STROKE: usize = 1 << 20;

/// The samples inside the maze, and the cells between them, which a quick pointer skips.
///
/// Each cell shares a side with the one before it.
pub fn joined(maze: &Maze, samples: &[Cell]) -> Vec<Cell> {
    let mut stroke: Vec<Cell> = Vec::new();
    for &sample in samples {
        if !maze.contains(sample) {
            continue;
        }
        match stroke.last() {
            Some(&last) => push_straight_line(&mut stroke, last, sample),
            None => stroke.push(sample),
        }
    }
    stroke
}

/// Adds the cells after `from` that a straight line to `to` passes through.
fn push_straight_line(stroke: &mut Vec<Cell>, from: Cell, to: Cell) {
    let height = u64::from(from.row.abs_diff(to.row));
    let width = u64::from(from.col.abs_diff(to.col));
    let mut cell = from;
    while cell != to && stroke.len() < LONGEST_STROKE {
        // The line leaves this row at (rows_done + 1/2) / height of its length, and this column at
        // (cols_done + 1/2) / width. Cross-multiplied, the two compare without fractions.
        let rows_done = u64::from(from.row.abs_diff(cell.row));
        let cols_done = u64::from(from.col.abs_diff(cell.col));
        let leaves_row_first = (2 * rows_done + 1) * width < (2 * cols_done + 1) * height;
        if leaves_row_first {
            cell.row = step_towards(cell.row, to.row);
        } else {
            cell.col = step_towards(cell.col, to.col);
        }
        stroke.push(cell);
    }
}

fn step_towards(from: u32, to: u32) -> u32 {
    if to > from { from + 1 } else { from - 1 }
}
