//! Looks at each cell of a grid that was laid over the picture.

use std::ops::Range;

use mdl_core::Cell;

use super::ink::{Ink, InkMap};
use super::lattice::Band;
use crate::sketch::Sketch;

/// A cell is wall or open if at least this much of it agrees.
const CLEAR_MAJORITY: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Open,
    Wall,
    /// A line just past the picture's edge. If it is the border, that is taken to be closed.
    Cropped,
    /// Neither, though it has more of one or the other.
    Unclear {
        leans_to_wall: bool,
    },
}

/// A maze, and where each of its rows and columns is in the picture.
pub struct Grid {
    pub sketch: Sketch,
    pub rows: Vec<Band>,
    pub cols: Vec<Band>,
    /// The cells that are neither wall nor open. The sketch has each as what it is more like.
    pub unclear: Vec<Cell>,
}

impl Grid {
    pub fn cell_at(&self, x: usize, y: usize) -> Option<Cell> {
        let band_at = |bands: &[Band], pixel: usize| {
            let middle = pixel as f64 + 0.5;
            let index = bands.partition_point(|band| band.to < middle);
            (bands.get(index)?.from <= middle).then_some(index as u32)
        };
        Some(Cell::new(band_at(&self.rows, y)?, band_at(&self.cols, x)?))
    }

    /// Whether the pixel lies on it, or just beside it.
    pub fn covers(&self, x: usize, y: usize) -> bool {
        let reach = |bands: &[Band]| bands[0].from - 2.0..=bands[bands.len() - 1].to + 2.0;
        reach(&self.cols).contains(&(x as f64)) && reach(&self.rows).contains(&(y as f64))
    }
}

/// What each cell holds, row by row.
pub struct SeenCells {
    pub rows: Vec<Band>,
    pub cols: Vec<Band>,
    cells: Vec<Seen>,
}

impl SeenCells {
    pub fn new(map: &InkMap, rows: Vec<Band>, cols: Vec<Band>) -> Self {
        let across: Vec<Range<usize>> =
            cols.iter().map(|band| looked_at(band, map.width)).collect();
        let mut cells = Vec::with_capacity(rows.len() * cols.len());
        for row in &rows {
            let ys = looked_at(row, map.height);
            for (col, xs) in cols.iter().zip(&across) {
                cells.push(match (row.is_line, col.is_line) {
                    // A post between rooms is a wall, drawn or not.
                    (true, true) => Seen::Wall,
                    (true, false) => see_line(xs, &ys, |x, y| map.at(x, y)),
                    (false, true) => see_line(&ys, xs, |y, x| map.at(x, y)),
                    (false, false) => see_block(map, xs, &ys),
                });
            }
        }
        Self { rows, cols, cells }
    }

    #[inline]
    pub fn at(&self, row: usize, col: usize) -> Seen {
        self.cells[row * self.cols.len() + col]
    }
}

/// The pixels that tell what a band holds: the middle of a block, but all of a line and a bit more.
pub fn looked_at(band: &Band, extent: usize) -> Range<usize> {
    let width = band.to - band.from;
    let inset = if band.is_line {
        -1.0
    } else if width < 3.0 {
        // Only the pixel in the very middle is safe from its neighbours.
        let middle = band.middle(extent);
        return middle..middle + 1;
    } else {
        (0.2 * width).max(1.0)
    };
    let from = (band.from + inset).round().max(0.0) as usize;
    let to = (band.to - inset).round().max(0.0) as usize;
    // A line that lies wholly outside gets no pixels.
    if band.is_line && (band.to <= 0.5 || band.from >= extent as f64 - 0.5) {
        return 0..0;
    }
    from.min(extent - 1)..to.max(from + 1).min(extent)
}

/// A line is there where any pixel across it has ink.
fn see_line(
    along: &Range<usize>,
    across: &Range<usize>,
    ink: impl Fn(usize, usize) -> Ink,
) -> Seen {
    if across.is_empty() {
        return Seen::Cropped;
    }
    let has_ink = |&step: &usize| across.clone().any(|side| ink(step, side) != Ink::None);
    let inked = along.clone().filter(has_ink).count();
    verdict(inked, along.len() - inked, along.len())
}

#[inline]
fn see_block(map: &InkMap, xs: &Range<usize>, ys: &Range<usize>) -> Seen {
    let mut solid = 0;
    let mut blank = 0;
    for y in ys.clone() {
        for &ink in &map.row(y)[xs.clone()] {
            solid += usize::from(ink == Ink::Solid);
            blank += usize::from(ink == Ink::None);
        }
    }
    let area = xs.len() * ys.len();
    let seen = verdict(solid, blank, area);
    if seen == Seen::Open && blank < area && is_crossed(map, xs, ys) {
        return Seen::Unclear {
            leans_to_wall: false,
        };
    }
    seen
}

/// Whether a line runs right through it, which the grid would lose.
fn is_crossed(map: &InkMap, xs: &Range<usize>, ys: &Range<usize>) -> bool {
    let has_ink = |x: usize, y: usize| map.at(x, y) != Ink::None;
    xs.clone().any(|x| ys.clone().all(|y| has_ink(x, y)))
        || ys.clone().any(|y| xs.clone().all(|x| has_ink(x, y)))
}

fn verdict(inked: usize, blank: usize, all: usize) -> Seen {
    let needed = CLEAR_MAJORITY * all as f64;
    if inked as f64 >= needed {
        Seen::Wall
    } else if blank as f64 >= needed {
        Seen::Open
    } else {
        Seen::Unclear {
            leans_to_wall: 5 * inked > 3 * all,
        }
    }
}
