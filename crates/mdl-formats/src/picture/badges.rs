//! Marks in the walls' own colour, such as the ring and the diamond that `mdl` draws at the ends.

use mdl_core::Cell;

use super::cells::{Grid, looked_at};
use super::ink::{Ink, InkMap};
use super::lattice::Band;

/// In a smaller cell, a mark cannot be told from a wall.
const LEAST_CELL_SIDE: f64 = 8.0;
/// More marks than this are the walls themselves, drawn as dots.
const MOST_BADGES: usize = 8;

/// Opens the cells that hold a mark. A ring becomes the start, and the filled marks the goals.
pub fn take(map: &InkMap, grid: &mut Grid) {
    let is_large = |band: &Band| !band.is_line && band.to - band.from >= LEAST_CELL_SIDE;
    let mut badges = Vec::new();
    for (row, row_band) in (0..).zip(&grid.rows).filter(|(_, band)| is_large(band)) {
        for (col, col_band) in (0..).zip(&grid.cols).filter(|(_, band)| is_large(band)) {
            if has_badge(map, row_band, col_band) {
                badges.push(Cell::new(row, col));
            }
        }
    }
    if badges.len() > MOST_BADGES {
        return;
    }
    grid.unclear.retain(|cell| !badges.contains(cell));
    for badge in &badges {
        grid.sketch.is_wall[badge.row as usize * grid.sketch.cols + badge.col as usize] = false;
    }

    let is_hollow = |badge: &Cell| {
        let x = grid.cols[badge.col as usize].middle(map.width);
        let y = grid.rows[badge.row as usize].middle(map.height);
        map.at(x, y) == Ink::None
    };
    let (rings, filled): (Vec<Cell>, Vec<Cell>) = badges.into_iter().partition(is_hollow);
    if let [start] = rings[..]
        && !filled.is_empty()
    {
        grid.sketch.start = Some(start);
        grid.sketch.goals = filled;
    }
}

/// A mark that stands in a gap of a thin border looks like a wall, but reaches neither post.
pub fn open_marked_gaps(map: &InkMap, grid: &mut Grid) {
    let mut gaps = grid.sketch.border();
    gaps.retain(|cell| {
        let row = &grid.rows[cell.row as usize];
        let col = &grid.cols[cell.col as usize];
        let has_ink = grid.sketch.is_wall_at(*cell) || grid.unclear.contains(cell);
        has_ink && row.is_line != col.is_line && is_clear_of_posts(map, row, col)
    });
    if gaps.len() > MOST_BADGES {
        return;
    }
    grid.unclear.retain(|cell| !gaps.contains(cell));
    for gap in gaps {
        grid.sketch.is_wall[gap.row as usize * grid.sketch.cols + gap.col as usize] = false;
    }
}

fn is_clear_of_posts(map: &InkMap, row: &Band, col: &Band) -> bool {
    let pixels = |band: &Band, extent: usize| -> Vec<usize> {
        if band.is_line {
            return looked_at(band, extent).collect();
        }
        let inset = (0.1 * (band.to - band.from)).max(1.5);
        let ends = [band.from + inset, band.to - inset];
        ends.map(|end| (end as usize).min(extent - 1)).into()
    };
    let xs = pixels(col, map.width);
    let ys = pixels(row, map.height);
    // A line that was cropped off has no pixels, and counts as a wall.
    let is_blank = |&x: &usize| ys.iter().all(|&y| map.at(x, y) == Ink::None);
    !xs.is_empty() && !ys.is_empty() && xs.iter().all(is_blank)
}

/// Whether the cell has ink that reaches neither its corners nor its sides.
fn has_badge(map: &InkMap, row: &Band, col: &Band) -> bool {
    const LEAST_INKED_SHARE: f64 = 0.15;
    let xs = looked_at(col, map.width);
    let ys = looked_at(row, map.height);
    let mut inked = 0;
    for y in ys.clone() {
        inked += map.row(y)[xs.clone()]
            .iter()
            .filter(|&&ink| ink == Ink::Solid)
            .count();
    }
    if (inked as f64) < LEAST_INKED_SHARE * (xs.len() * ys.len()) as f64 {
        return false;
    }
    let [left, middle_x, right] = rim_and_middle(col, map.width);
    let [top, middle_y, bottom] = rim_and_middle(row, map.height);
    for y in [top, middle_y, bottom] {
        for x in [left, middle_x, right] {
            let is_middle = (x, y) == (middle_x, middle_y);
            if !is_middle && map.at(x, y) == Ink::Solid {
                return false;
            }
        }
    }
    // A wall that grid lines or gaps keep off the rim still fills the corners of its middle.
    let corners = [map.at(xs.start, ys.start), map.at(xs.end - 1, ys.end - 1)];
    corners != [Ink::Solid; 2] || map.at(middle_x, middle_y) == Ink::None
}

/// The pixels just inside each end of a band, and the one between them.
fn rim_and_middle(band: &Band, extent: usize) -> [usize; 3] {
    let inset = 0.06 * (band.to - band.from);
    let pixel = |position: f64| (position as usize).min(extent - 1);
    [
        pixel(band.from + inset),
        band.middle(extent),
        pixel(band.to - inset),
    ]
}
