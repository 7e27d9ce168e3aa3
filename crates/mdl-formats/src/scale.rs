use std::borrow::Cow;

use mdl_core::{Cell, Maze, TerrainId};

use crate::{Format, grid};

/// What a file's sizes, positions and steps count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scale {
    Cells,
    /// Room `(r,c)` is cell `(2r+1,2c+1)`, with doors and posts between.
    Rooms,
}

impl Scale {
    pub fn of(format: Format) -> Self {
        if format.counts_rooms() {
            Self::Rooms
        } else {
            Self::Cells
        }
    }

    /// The cell may be outside the maze.
    pub fn to_cell(self, row: u32, col: u32) -> Option<Cell> {
        let along = |n: u32| {
            n.checked_mul(self.divisor())?
                .checked_add(self.divisor() - 1)
        };
        Some(Cell::new(along(row)?, along(col)?))
    }

    /// `None` for a door or a post.
    pub fn from_cell(self, Cell { row, col }: Cell) -> Option<(u32, u32)> {
        (self == Self::Cells || (row % 2 == 1 && col % 2 == 1))
            .then(|| (row / self.divisor(), col / self.divisor()))
    }

    /// Rows and columns.
    pub fn size(self, maze: &Maze) -> (u32, u32) {
        (maze.rows() / self.divisor(), maze.cols() / self.divisor())
    }

    /// The steps between cells that make one step of the file's.
    pub fn divisor(self) -> u32 {
        if self == Self::Rooms { 2 } else { 1 }
    }

    /// The maze to solve and analyze: a gap in the border of rooms is no place to go.
    pub fn walkable(self, maze: &Maze) -> Cow<'_, Maze> {
        let mut walkable = Cow::Borrowed(maze);
        for gap in grid::border(maze).filter(|&cell| self == Self::Rooms && maze.is_open(cell)) {
            walkable.to_mut().set(gap, TerrainId::WALL);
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
