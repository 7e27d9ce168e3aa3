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
