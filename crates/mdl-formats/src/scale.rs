//! Converts between a maze's cells and what a file counts, which may be rooms.

use std::borrow::Cow;

use mdl_core::{Cell, Maze, TerrainId};

use crate::grid;

/// What a file's sizes, positions and steps count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Cells,
    /// Room `(r,c)` is cell `(2r+1,2c+1)`, with doors and posts between.
    Rooms,
}

impl Scale {
    /// The cell may be outside the maze.
    pub fn to_cell(self, row: u32, col: u32) -> Option<Cell> {
        match self {
            Self::Cells => Some(Cell::new(row, col)),
            Self::Rooms => {
                let to_cells = |rooms: u32| rooms.checked_mul(2)?.checked_add(1);
                Some(Cell::new(to_cells(row)?, to_cells(col)?))
            }
        }
    }

    /// The row and the column. `None` for a door or a post.
    pub fn from_cell(self, Cell { row, col }: Cell) -> Option<(u32, u32)> {
        match self {
            Self::Cells => Some((row, col)),
            Self::Rooms if row % 2 == 1 && col % 2 == 1 => Some((row / 2, col / 2)),
            Self::Rooms => None,
        }
    }

    /// The row and the column of each, without the doors.
    pub fn places(self, cells: &[Cell]) -> Vec<(u32, u32)> {
        cells
            .iter()
            .filter_map(|&cell| self.from_cell(cell))
            .collect()
    }

    /// Rows and columns.
    pub fn size(self, maze: &Maze) -> (u32, u32) {
        (maze.rows() / self.divisor(), maze.cols() / self.divisor())
    }

    /// The steps between cells that make one step of the file's.
    pub fn divisor(self) -> u32 {
        if self == Self::Rooms { 2 } else { 1 }
    }

    /// The maze to solve and analyze. Gaps in the border of rooms lead nowhere, so they are closed.
    pub fn walkable(self, maze: &Maze) -> Cow<'_, Maze> {
        let mut walkable = Cow::Borrowed(maze);
        if self == Self::Rooms {
            for gap in grid::openings(maze) {
                walkable.to_mut().set(gap, TerrainId::WALL);
            }
        }
        walkable
    }

    /// The cells along a side of this length.
    pub(crate) fn cells(self, length: i64) -> i64 {
        if self == Self::Rooms {
            length.saturating_mul(2).saturating_add(1)
        } else {
            length
        }
    }
}
