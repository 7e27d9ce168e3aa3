//! A margin or a title bar in the walls' colour, which makes a gap in the border look like a dead
//! end.

use super::cells::{Seen, SeenCells};
use super::extent::Extent;

/// Along a shorter side, the rooms may be as few as gaps.
const LEAST_SIDE: usize = 7;
const GAPS_OF_A_MAZE: usize = 2;

/// The extent that ends at the maze's two gaps, if a margin lies in front of one.
pub fn cut_off(cells: &SeenCells, extent: &Extent) -> Option<Extent> {
    let is_open = |row, col| cells.at(row, col) == Seen::Open;
    let in_row = |row| extent.cols.clone().filter(|&col| is_open(row, col)).count();
    let in_col = |col| extent.rows.clone().filter(|&row| is_open(row, col)).count();
    let top = Side::of(extent.rows.clone(), in_row)?;
    let bottom = Side::of(extent.rows.clone().rev(), in_row)?;
    let left = Side::of(extent.cols.clone(), in_col)?;
    let right = Side::of(extent.cols.clone().rev(), in_col)?;
    let inner = Extent {
        rows: top.border..bottom.border + 1,
        cols: left.border..right.border + 1,
    };

    let sides = [top, bottom, left, right];
    let gaps: usize = sides.iter().map(|side| side.gaps).sum();
    let is_blank_row = |row| in_row(row) == extent.cols.len();
    let is_blank_col = |col| in_col(col) == extent.rows.len();
    // On paper, all that is in the walls' colour belongs to the maze.
    let is_on_paper =
        (0..extent.rows.start).any(is_blank_row) && (0..extent.cols.start).any(is_blank_col);
    let is_maze = gaps == GAPS_OF_A_MAZE && inner.rows.len().min(inner.cols.len()) >= LEAST_SIDE;
    if is_maze && !is_on_paper && sides.iter().any(|side| side.has_covered_gap) {
        Some(inner)
    } else {
        None
    }
}

struct Side {
    /// The number of the line that is the border.
    border: usize,
    gaps: usize,
    has_covered_gap: bool,
}

impl Side {
    /// `lines` lead inward from the edge.
    fn of(lines: impl Iterator<Item = usize>, open_in: impl Fn(usize) -> usize) -> Option<Self> {
        let lines: Vec<usize> = lines.collect();
        let depth = lines.iter().position(|&line| open_in(line) > 0)?;
        let open = open_in(lines[depth]);
        let has_rooms_behind = open_in(*lines.get(depth + 1)?) > GAPS_OF_A_MAZE;
        if open <= GAPS_OF_A_MAZE && has_rooms_behind {
            return Some(Self {
                border: lines[depth],
                gaps: open,
                has_covered_gap: depth > 0,
            });
        }
        // It is a line of rooms, so the border is the next one out.
        Some(Self {
            border: lines[depth.checked_sub(1)?],
            gaps: 0,
            has_covered_gap: false,
        })
    }
}
