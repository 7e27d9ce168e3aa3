//! How large a picture is in its own pixels, and where the cells lie in it.

use mdl_core::Cell;

use crate::axis::{Axis, Margins};
use crate::error::RenderError;
use crate::figure::Figure;
use crate::geometry::{Rect, Size};
use crate::key::{ColorBar, Legend};
use crate::look::Look;
use crate::view::{View, Window};

/// The most pixels on a side of a picture.
pub const MAX_SIDE: i64 = 65_535;

/// The map between cells and the pixels of one view. Its sides are always within a limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Layout {
    pub rows: Axis,
    pub cols: Axis,
    pub unit: i32,
    /// Whether it shows the whole figure, with its indices and keys, rather than a window.
    pub is_whole: bool,
}

impl Layout {
    pub fn new(figure: &Figure, view: View) -> Result<Self, RenderError> {
        Self::within(MAX_SIDE, figure, view)
    }

    pub fn within(max_side: i64, figure: &Figure, view: View) -> Result<Self, RenderError> {
        let maze = &figure.maze;
        let unit = i64::from(view.unit.unwrap_or(figure.look.unit).max(1));
        let is_whole = view.window.is_none();
        let window = view.window.unwrap_or(Window {
            row: 0,
            col: 0,
            rows: maze.rows(),
            cols: maze.cols(),
        });
        let margins = if is_whole {
            margins(&figure.look, unit)
        } else {
            Margins {
                before: 0,
                after: 0,
            }
        };
        let axis = |first: u32, count: u32, in_maze: u32| Axis {
            first,
            end: first.saturating_add(count).min(in_maze),
            even_size: even_cell_size(&figure.look, unit),
            odd_size: unit,
            margins,
        };
        let mut rows = axis(window.row, window.rows, maze.rows());
        let mut cols = axis(window.col, window.cols, maze.cols());
        if is_whole {
            make_room_for_keys(figure, &mut rows, &mut cols);
        }

        if rows.cells().is_empty() || cols.cells().is_empty() {
            return Err(RenderError::EmptyWindow);
        }
        let width = cols.length();
        let height = rows.length();
        if width.max(height) > max_side {
            return Err(RenderError::TooLarge(format!(
                "at unit {unit} the picture would be {width} x {height} pixels, \
                 and the limit is {max_side} a side"
            )));
        }
        Ok(Self {
            rows,
            cols,
            unit: unit as i32,
            is_whole,
        })
    }

    pub fn size(&self) -> Size {
        Size {
            width: self.cols.length() as u32,
            height: self.rows.length() as u32,
        }
    }

    /// The pixels of a cell, with the grid lines on its top and left. They may be out of view.
    pub fn cell_rect(&self, cell: Cell) -> Rect {
        Rect::new(self.cols.span(cell.col), self.rows.span(cell.row))
    }

    /// The pixels of all cells in view.
    pub fn maze_rect(&self) -> Rect {
        Rect::new(self.cols.extent(), self.rows.extent())
    }

    /// Whether a mark on this cell could reach into the view.
    pub fn is_near(&self, cell: Cell) -> bool {
        self.rows.near_cells().contains(&cell.row) && self.cols.near_cells().contains(&cell.col)
    }
}

fn even_cell_size(look: &Look, unit: i64) -> i64 {
    if !look.thin {
        return unit;
    }
    let quarter = (unit + 3) / 4;
    // The grid line must not hide a narrow cell.
    let smallest = 1 + grid_width(look);
    quarter.max(smallest).min(unit)
}

fn margins(look: &Look, unit: i64) -> Margins {
    if look.margin {
        return Margins {
            before: unit,
            after: unit,
        };
    }
    Margins {
        before: if look.show_indices { unit } else { 0 },
        // The last grid line lies just past the last cell.
        after: grid_width(look),
    }
}

fn grid_width(look: &Look) -> i64 {
    if look.show_grid { 1 } else { 0 }
}

/// Widens the right and bottom margins for the keys that stand below the maze.
fn make_room_for_keys(figure: &Figure, rows: &mut Axis, cols: &mut Axis) {
    let mut height = 0;
    if let Some(key) = &figure.look.heat_key {
        let bar = ColorBar::new(key, *cols);
        height += bar.height();
        cols.margins.after += (bar.picture_width() - cols.length()).max(0);
    }
    if let Some(legend) = Legend::new(figure, *cols) {
        height += legend.height();
    }
    if height > 0 {
        // They start below the last grid line.
        rows.margins.after = rows.margins.after.max(height + 1);
    }
}
