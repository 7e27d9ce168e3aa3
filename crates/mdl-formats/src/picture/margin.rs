//! A margin in the walls' colour, which makes the border's two gaps look like dead ends.

use std::ops::Range;

use super::cells::{Seen, SeenCells};
use super::extent::Extent;

/// Along a shorter side, the rooms may be as few as gaps.
const LEAST_SIDE: usize = 9;
const GAPS: usize = 2;

/// The extent that ends at the gaps. `None` unless a margin lies all round it.
pub fn cut_off(cells: &SeenCells, extent: &Extent) -> Option<Extent> {
    let is_open = |row, col| cells.at(row, col) == Seen::Open;
    let in_row = |row| extent.cols.clone().filter(|&col| is_open(row, col)).count();
    let in_col = |col| extent.rows.clone().filter(|&row| is_open(row, col)).count();
    let rows = Sides::of(&extent.rows, in_row)?;
    let cols = Sides::of(&extent.cols, in_col)?;
    if rows.gaps + cols.gaps != GAPS || rows.lines.len().min(cols.lines.len()) < LEAST_SIDE {
        return None;
    }

    let top = rows.lines.start.checked_sub(1)?;
    let left = cols.lines.start.checked_sub(1)?;
    let (bottom, right) = (rows.lines.end, cols.lines.end);
    if bottom >= cells.rows.len() || right >= cells.cols.len() {
        return None;
    }
    let is_wall = |row, col| cells.at(row, col) == Seen::Wall;
    let has_margin = (left..=right).all(|col| is_wall(top, col) && is_wall(bottom, col))
        && (top..=bottom).all(|row| is_wall(row, left) && is_wall(row, right));
    if !has_margin {
        return None;
    }
    Some(Extent {
        rows: rows.lines,
        cols: cols.lines,
    })
}

/// The lines from one side of the border to the other, and the gaps in those two.
struct Sides {
    lines: Range<usize>,
    gaps: usize,
}

impl Sides {
    fn of(lines: &Range<usize>, open_cells_in: impl Fn(usize) -> usize) -> Option<Self> {
        let mut first = lines.clone().find(|&line| open_cells_in(line) > 0)?;
        let mut last = lines.clone().rfind(|&line| open_cells_in(line) > 0)?;
        let mut gaps = 0;
        // A line with more open cells holds rooms, so the border is the next one out.
        match open_cells_in(first) {
            count @ ..=GAPS => gaps += count,
            _ => first = first.checked_sub(1)?,
        }
        match open_cells_in(last) {
            count @ ..=GAPS => gaps += count,
            _ => last += 1,
        }
        Some(Self {
            lines: first..last + 1,
            gaps,
        })
    }
}
