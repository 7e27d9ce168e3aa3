//! Joins the cells that a pointer reported into an unbroken stroke. An area becomes a stroke
//! too, so that every brush can paint it.

use std::collections::HashSet;

use mdl_core::{Cell, Maze, Moves};

use super::brush::Tool;

/// No hand draws more cells than this.
const LONGEST_STROKE: usize = 1 << 20;
pub const LARGEST_AREA: usize = 1 << 20;

/// `None` for an area of more than [`LARGEST_AREA`] cells.
pub fn of(maze: &Maze, tool: Tool, samples: &[Cell]) -> Option<Vec<Cell>> {
    let mut inside = samples.iter().copied().filter(|&cell| maze.contains(cell));
    let Some(first) = inside.next() else {
        return Some(Vec::new());
    };
    let last = inside.next_back().unwrap_or(first);
    match tool {
        Tool::Line => Some(joined(maze, samples)),
        Tool::Rectangle => to_and_fro(first, last),
        Tool::Fill => tour(maze, last),
    }
}

/// Along each row of the rectangle, by turns to the right and to the left.
fn to_and_fro(corner: Cell, opposite: Cell) -> Option<Vec<Cell>> {
    let rows = corner.row.min(opposite.row)..corner.row.max(opposite.row) + 1;
    let mut cols: Vec<u32> =
        (corner.col.min(opposite.col)..=corner.col.max(opposite.col)).collect();
    if rows.len() * cols.len() > LARGEST_AREA {
        return None;
    }
    let mut stroke = Vec::new();
    for row in rows {
        stroke.extend(cols.iter().map(|&col| Cell::new(row, col)));
        cols.reverse();
    }
    Some(stroke)
}

/// Over all that has the start's terrain and hangs together, going back out of each dead end.
fn tour(maze: &Maze, start: Cell) -> Option<Vec<Cell>> {
    let mut seen = HashSet::from([start]);
    let mut way_back = vec![start];
    let mut stroke = Vec::new();
    while let Some(&cell) = way_back.last() {
        stroke.push(cell);
        let sides = Moves::Four.directions().iter();
        let next = sides
            .filter_map(|&side| maze.offset(cell, side, 1))
            .find(|next| maze.get(*next) == maze.get(start) && !seen.contains(next));
        match next {
            Some(_) if seen.len() == LARGEST_AREA => return None,
            Some(next) => {
                seen.insert(next);
                way_back.push(next);
            }
            None => _ = way_back.pop(),
        }
    }
    Some(stroke)
}

/// The samples inside the maze, and the cells between them, which a quick pointer skips.
///
/// Each cell shares a side with the one before it.
fn joined(maze: &Maze, samples: &[Cell]) -> Vec<Cell> {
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
