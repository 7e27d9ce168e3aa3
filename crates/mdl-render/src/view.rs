//! The part of a maze that an editor or the preview asks for.

use mdl_core::{Cell, Maze};

/// The part of a maze to paint, and at what scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// Pixels per cell, in place of the figure's own unit.
    pub unit: Option<u32>,
    /// These cells alone, without margin or indices.
    pub window: Option<Window>,
}

/// A rectangle of cells. What lies outside the maze is cut off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(deny_unknown_fields)]
pub struct Window {
    pub row: u32,
    pub col: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Window {
    /// The part inside the maze. A window that lies outside moves to the nearest edge.
    pub fn within(self, maze: &Maze) -> Self {
        let row = self.row.min(maze.rows() - 1);
        let col = self.col.min(maze.cols() - 1);
        Self {
            row,
            col,
            rows: self.rows.clamp(1, maze.rows() - row),
            cols: self.cols.clamp(1, maze.cols() - col),
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        let is_within =
            |index: u32, first: u32, count: u32| index >= first && index - first < count;
        is_within(cell.row, self.row, self.rows) && is_within(cell.col, self.col, self.cols)
    }
}
