//! A cell as it is written.

use mdl_core::Cell;

use crate::Span;

/// `c(row,col)`, which may lie outside any grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Coordinate {
    pub row: i64,
    pub col: i64,
    pub span: Span,
}

impl Coordinate {
    /// `None` if a number is negative or too large for any grid.
    #[inline]
    pub fn cell(self) -> Option<Cell> {
        let row = u32::try_from(self.row).ok()?;
        let col = u32::try_from(self.col).ok()?;
        Some(Cell::new(row, col))
    }
}
