//! What the readers of runs give: cells as they are written, before they are checked.

use mdl_core::Cell;
use mdl_syntax::Location;

/// A row and a column, and where the file names them.
#[derive(Clone, Copy)]
pub struct Entry {
    pub row: i64,
    pub col: i64,
    pub at: Location,
}

impl Entry {
    pub fn cell(self) -> Option<Cell> {
        let row = u32::try_from(self.row).ok()?;
        let col = u32::try_from(self.col).ok()?;
        Some(Cell::new(row, col))
    }

    pub fn with_axes_swapped(self) -> Self {
        Self {
            row: self.col,
            col: self.row,
            at: self.at,
        }
    }

    /// What was meant, if the file counts from 1.
    pub fn counted_from_zero(self) -> Self {
        Self {
            row: self.row.saturating_sub(1),
            col: self.col.saturating_sub(1),
            at: self.at,
        }
    }
}
