//! A cell or a room that the user names.

use std::fmt;
use std::str::FromStr;

use mdl_core::{Cell, Maze};
use serde::Deserialize;

use crate::Scale;

/// In the file's own units: rooms or cells. In JSON it is `[row, col]` or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(untagged, expecting = "a place is `[row, col]`, counted from 0")]
pub enum Place {
    At(u32, u32),
    /// `row * cols + col`
    Vertex(u32),
}

/// Why a place cannot be used. It prints as the end of a sentence about the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlaceError {
    #[error("is on a wall")]
    OnWall,
    #[error("is outside the {rows} x {cols} maze (rows and columns count from 0)")]
    Outside { rows: u32, cols: u32 },
    #[error("is outside the {rows} x {cols} maze; are row and column swapped?")]
    Swapped { rows: u32, cols: u32 },
}

impl Place {
    /// A start and an end as pixels of a drawing, if both are given by row and column.
    pub fn as_pixels(start: Option<Self>, end: Option<Self>) -> Option<[Cell; 2]> {
        match (start?, end?) {
            (Self::At(start_row, start_col), Self::At(end_row, end_col)) => {
                Some([Cell::new(start_row, start_col), Cell::new(end_row, end_col)])
            }
            _ => None,
        }
    }

    /// The open cell that it names.
    pub fn cell(self, maze: &Maze, scale: Scale) -> Result<Cell, PlaceError> {
        let (rows, cols) = scale.size(maze);
        let (row, col) = match self {
            Self::At(row, col) => (row, col),
            Self::Vertex(number) => (number / cols.max(1), number % cols.max(1)),
        };
        if row >= rows || col >= cols {
            let fits_when_swapped = matches!(self, Self::At(..)) && col < rows && row < cols;
            if fits_when_swapped {
                return Err(PlaceError::Swapped { rows, cols });
            }
            return Err(PlaceError::Outside { rows, cols });
        }
        match scale.to_cell(row, col) {
            Some(cell) if maze.is_open(cell) => Ok(cell),
            _ => Err(PlaceError::OnWall),
        }
    }
}

/// Takes `3,12`, `(3, 12)`, `c(3,12)` or a vertex's number.
impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "write a row and a column, counted from 0, such as `3,12`";
        let number = |text: &str| text.trim().parse().map_err(|_| EXPECTED);
        let bare = text
            .trim()
            .trim_start_matches(['c', 'C', '('])
            .trim_end_matches(')');
        match bare.split_once(',') {
            Some((row, col)) => Ok(Self::At(number(row)?, number(col)?)),
            None => Ok(Self::Vertex(number(bare)?)),
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(row, col) => write!(f, "{row},{col}"),
            Self::Vertex(number) => write!(f, "{number}"),
        }
    }
}
