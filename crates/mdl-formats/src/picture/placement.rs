//! Where a maze's cells lie in the picture that it was read from.

use std::ops::Range;

use mdl_core::Cell;

use super::lattice::Band;

#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    /// The pixels of each row of cells. There is at least one.
    rows: Vec<Range<u32>>,
    cols: Vec<Range<u32>>,
    /// How many pixels a line through the maze should reach to each side of its middle.
    line_radius: u32,
}

/// A pixel of the picture along one axis, and the cell that it belongs to.
#[derive(Clone, Copy)]
pub struct Sample {
    pub cell: u32,
    pub pixel: u32,
}

impl Placement {
    /// For each of these rows, as many evenly spread pixels as `count` gives for it.
    pub fn row_samples(&self, rows: Range<u32>, count: impl Fn(u32) -> u32) -> Vec<Sample> {
        samples(&self.rows, rows, count)
    }

    pub fn col_samples(&self, cols: Range<u32>, count: impl Fn(u32) -> u32) -> Vec<Sample> {
        samples(&self.cols, cols, count)
    }

    pub(super) fn of_bands(rows: &[Band], cols: &[Band], width: usize, height: usize) -> Self {
        let rows = pixel_ranges(rows, height);
        let cols = pixel_ranges(cols, width);
        let widest = |ranges: &[Range<u32>]| ranges.iter().map(Range::len).max().unwrap_or(1);
        let room = widest(&rows).min(widest(&cols));
        Self {
            rows,
            cols,
            line_radius: room as u32 / 7,
        }
    }

    /// Each pixel is a cell.
    pub(super) fn of_pixels(width: usize, height: usize) -> Self {
        let each = |extent: usize| (0..extent as u32).map(|pixel| pixel..pixel + 1).collect();
        Self {
            rows: each(height),
            cols: each(width),
            line_radius: 1,
        }
    }

    /// The pixel in the middle of a cell.
    pub fn middle(&self, cell: Cell) -> Cell {
        let middle = |pixels: &Range<u32>| (pixels.start + pixels.end - 1) / 2;
        Cell::new(
            middle(&self.rows[cell.row as usize]),
            middle(&self.cols[cell.col as usize]),
        )
    }

    /// The pixels a fifth of the way in from a cell's top left and bottom right.
    pub fn inner_corners(&self, cell: Cell) -> [Cell; 2] {
        let inner = |pixels: &Range<u32>| match pixels.len() as u32 {
            ..5 => [(pixels.start + pixels.end - 1) / 2; 2],
            length => [pixels.start + length / 5, pixels.end - 1 - length / 5],
        };
        let [top, bottom] = inner(&self.rows[cell.row as usize]);
        let [left, right] = inner(&self.cols[cell.col as usize]);
        [Cell::new(top, left), Cell::new(bottom, right)]
    }

    /// Every pixel of a cell, as a cell of a maze of the picture's size.
    pub fn pixels_of(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        rectangle(
            self.rows[cell.row as usize].clone(),
            self.cols[cell.col as usize].clone(),
        )
    }

    /// The pixels of a line through the middles of cells that lie side by side. Some may lie
    /// outside.
    pub fn line_through(&self, cells: &[Cell]) -> Vec<Cell> {
        let around = |one: u32, other: u32| {
            one.min(other).saturating_sub(self.line_radius)..one.max(other) + self.line_radius + 1
        };
        let mut pixels = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            let from = self.middle(cells[index.saturating_sub(1)]);
            let to = self.middle(cell);
            pixels.extend(rectangle(
                around(from.row, to.row),
                around(from.col, to.col),
            ));
        }
        pixels
    }
}

fn samples(axis: &[Range<u32>], cells: Range<u32>, count: impl Fn(u32) -> u32) -> Vec<Sample> {
    let mut samples = Vec::new();
    for cell in cells {
        let pixels = &axis[cell as usize];
        let count = count(cell);
        for index in 0..count {
            let share = (f64::from(index) + 0.5) / f64::from(count);
            let pixel = pixels.start + (share * pixels.len() as f64) as u32;
            samples.push(Sample { cell, pixel });
        }
    }
    samples
}

fn pixel_ranges(bands: &[Band], extent: usize) -> Vec<Range<u32>> {
    let range = |band: &Band| {
        let start = (band.from.round() as u32).min(extent as u32 - 1);
        start..(band.to.round() as u32).clamp(start + 1, extent as u32)
    };
    bands.iter().map(range).collect()
}

fn rectangle(rows: Range<u32>, cols: Range<u32>) -> impl Iterator<Item = Cell> {
    rows.flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
}
