//! Where cells lie in a picture.

use std::ops::Range;

use mdl_core::Cell;

use crate::Figure;
use crate::print::MAX_SIDE;
use crate::scene::{ColorBar, Legend};
use crate::{RenderError, View, Window};

/// The pixels from `left` and `top` up to, but without, `right` and `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub(super) fn new(x: Range<i32>, y: Range<i32>) -> Self {
        Self {
            left: x.start,
            top: y.start,
            right: x.end,
            bottom: y.end,
        }
    }

    /// The centre and radius of the disc in this square.
    pub(super) fn disc(self) -> ([f32; 2], f32) {
        let radius = self.width() as f32 / 2.0;
        (
            [self.left, self.top].map(|edge| edge as f32 + radius + 0.5),
            radius,
        )
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }
}

/// The map between cells and the pixels of one view. It exists only for pictures within the limit on a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub(super) rows: Axis,
    pub(super) cols: Axis,
    pub(super) unit: i32,
    pub(super) has_margin: bool,
}

impl Layout {
    pub fn new(figure: &Figure, view: View) -> Result<Self, RenderError> {
        Self::within(MAX_SIDE, figure, view)
    }

    pub(super) fn within(max_side: i64, figure: &Figure, view: View) -> Result<Self, RenderError> {
        let unit = i64::from(view.unit.unwrap_or(figure.look.unit).max(1));
        let (all_rows, all_cols) = (figure.maze.rows(), figure.maze.cols());
        let window = view.window.unwrap_or(Window {
            row: 0,
            col: 0,
            rows: all_rows,
            cols: all_cols,
        });
        // The grid line must not hide a narrow cell.
        let narrow = ((unit + 3) / 4)
            .max(1 + i64::from(figure.look.show_grid))
            .min(unit);
        let (margin, far_margin) = match &figure.look {
            _ if view.window.is_some() => (0, 0),
            look if look.margin => (unit, unit),
            // The last grid line lies just past the last cell.
            look => (
                if look.show_indices { unit } else { 0 },
                i64::from(look.show_grid),
            ),
        };
        let axis = |first: u32, count: u32, all: u32| Axis {
            first,
            end: first.saturating_add(count).min(all),
            odd: unit,
            even: if figure.look.thin { narrow } else { unit },
            margin,
            far_margin,
        };
        let (mut rows, mut cols) = (
            axis(window.row, window.rows, all_rows),
            axis(window.col, window.cols, all_cols),
        );
        if view.window.is_none() {
            make_room_for_keys(figure, &mut rows, &mut cols);
        }
        if rows.cells().is_empty() || cols.cells().is_empty() {
            return Err(RenderError::EmptyWindow);
        }
        let (width, height) = (cols.length(), rows.length());
        if width.max(height) > max_side {
            return Err(RenderError::TooLarge(format!(
                "at unit {unit} the picture would be {width} x {height} pixels, and the limit is {max_side} a side"
            )));
        }
        Ok(Self {
            rows,
            cols,
            unit: unit as i32,
            has_margin: view.window.is_none(),
        })
    }

    /// The picture's width and height.
    pub fn size(&self) -> (u32, u32) {
        (self.cols.length() as u32, self.rows.length() as u32)
    }

    /// The pixels of a cell, with the grid lines on its top and left. They may lie outside the picture.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::new(self.cols.span(cell.col), self.rows.span(cell.row))
    }
}

/// Widens the far margins for what stands below the maze.
fn make_room_for_keys(figure: &Figure, rows: &mut Axis, cols: &mut Axis) {
    let mut height = 0;
    if let Some(key) = &figure.look.heat_key {
        let bar = ColorBar::new(key, *cols);
        height += bar.height();
        cols.far_margin += (bar.picture_width() - cols.length()).max(0);
    }
    if let Some(legend) = Legend::new(figure, *cols) {
        height += legend.height();
    }
    if height > 0 {
        // They start below the last grid line.
        rows.far_margin = rows.far_margin.max(height + 1);
    }
}

/// The rows, or the columns, in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Axis {
    first: u32,
    end: u32,
    /// Pixels across an even cell and across an odd one.
    even: i64,
    odd: i64,
    /// Pixels before the first cell and after the last.
    margin: i64,
    far_margin: i64,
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
        const FAR: i64 = 1 << 29;
        (self.margin + self.distance(index) - self.distance(self.first)).clamp(-FAR, FAR) as i32
    }

    pub fn span(&self, index: u32) -> Range<i32> {
        self.edge(index)..self.edge(index.saturating_add(1))
    }

    /// The pixels of all cells in view.
    pub fn extent(&self) -> Range<i32> {
        self.edge(self.first)..self.edge(self.end)
    }

    /// `size` pixels in the middle of a cell. An odd pixel goes before them, where the grid line is.
    pub fn centred(&self, index: u32, size: i32) -> Range<i32> {
        let span = self.span(index);
        let start = (span.start + span.end - size + 1).div_euclid(2);
        start..start + size
    }

    pub fn cell_at(&self, pixel: i32) -> Option<u32> {
        self.extent().contains(&pixel).then(|| {
            let (distance, pair) = (
                i64::from(pixel) - self.margin + self.distance(self.first),
                self.even + self.odd,
            );
            (distance / pair * 2) as u32 + u32::from(distance % pair >= self.even)
        })
    }

    pub fn length(&self) -> i64 {
        self.distance(self.end) - self.distance(self.first) + self.margin + self.far_margin
    }

    fn distance(&self, index: u32) -> i64 {
        i64::from(index / 2) * (self.even + self.odd) + i64::from(index % 2) * self.even
    }
}
