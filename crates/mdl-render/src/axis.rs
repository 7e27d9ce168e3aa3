//! The map between the rows, or the columns, of a maze and the pixels of a picture.

use std::ops::Range;

/// A cell far outside the view is said to be no farther than this, so that sums fit an `i32`.
const FARTHEST_PIXEL: i64 = 1 << 29;

/// The rows, or the columns, in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Axis {
    /// The first cell in view.
    pub first: u32,
    /// The cell after the last one in view.
    pub end: u32,
    /// Pixels across a cell with an even index. In a thin maze those are narrow.
    pub even_size: i64,
    pub odd_size: i64,
    pub margins: Margins,
}

/// The pixels before the first cell and after the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Margins {
    pub before: i64,
    pub after: i64,
}

impl Axis {
    pub fn cells(&self) -> Range<u32> {
        self.first..self.end
    }

    /// The cells in view and one more on each side, whose marks may reach in.
    pub fn near_cells(&self) -> Range<u32> {
        self.first.saturating_sub(1)..self.end + 1
    }

    /// The first pixel of a cell.
    pub fn edge(&self, index: u32) -> i32 {
        let pixel = self.margins.before + self.distance(index) - self.distance(self.first);
        pixel.clamp(-FARTHEST_PIXEL, FARTHEST_PIXEL) as i32
    }

    /// The pixels of a cell.
    pub fn span(&self, index: u32) -> Range<i32> {
        self.edge(index)..self.edge(index.saturating_add(1))
    }

    /// The pixels of all cells in view.
    pub fn extent(&self) -> Range<i32> {
        self.edge(self.first)..self.edge(self.end)
    }

    /// `size` pixels in the middle of a cell. A spare pixel goes before them, on the grid line.
    pub fn centred(&self, index: u32, size: i32) -> Range<i32> {
        let span = self.span(index);
        let start = (span.start + span.end - size + 1).div_euclid(2);
        start..start + size
    }

    pub fn cell_at(&self, pixel: i32) -> Option<u32> {
        if !self.extent().contains(&pixel) {
            return None;
        }
        let distance = i64::from(pixel) - self.margins.before + self.distance(self.first);
        let pair_size = self.even_size + self.odd_size;
        let even_cell = (distance / pair_size * 2) as u32;
        if distance % pair_size < self.even_size {
            Some(even_cell)
        } else {
            Some(even_cell + 1)
        }
    }

    /// The pixels across the picture, margins included.
    pub fn length(&self) -> i64 {
        let cells = self.distance(self.end) - self.distance(self.first);
        self.margins.before + cells + self.margins.after
    }

    /// The pixels from cell 0 to this cell.
    fn distance(&self, index: u32) -> i64 {
        let pair_size = self.even_size + self.odd_size;
        i64::from(index / 2) * pair_size + i64::from(index % 2) * self.even_size
    }
}

/// 1, 2, 5, 10, 20, 50 and so on: the steps by which the numbers along an axis may count.
pub fn round_strides() -> impl Iterator<Item = u32> {
    (0..9).flat_map(|power| [1, 2, 5].map(|stride| stride * 10_u32.pow(power)))
}
