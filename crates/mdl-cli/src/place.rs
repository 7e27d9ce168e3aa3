//! A cell named on the command line.

use std::fmt;
use std::str::FromStr;

use mdl_core::{Cell, Maze};

use crate::load::Scale;
use crate::outcome::Failure;

/// In the file's units: rooms or cells.
#[derive(Clone, Copy, Debug)]
pub enum Place {
    At(u32, u32),
    /// `row * cols + col`
    Vertex(u32),
}

impl FromStr for Place {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok();
        let bare = text.trim().trim_start_matches(['c', 'C', '(']).trim_end_matches(')');
        match bare.split_once(',') {
            Some((row, col)) => number(row).zip(number(col)).map(|(row, col)| Self::At(row, col)),
            None => number(bare).map(Self::Vertex),
        }
        .ok_or("write a row and a column, counted from 0, such as `3,12`")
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

impl Place {
    /// The open cell that `option` names in the maze of `file`.
    pub fn cell(self, option: &str, file: &str, maze: &Maze, scale: Scale) -> Result<Cell, Failure> {
        let (rows, cols) = scale.size(maze);
        let (row, col) = match self {
            Self::At(row, col) => (row, col),
            Self::Vertex(number) => (number / cols.max(1), number % cols.max(1)),
        };
        let fault = match scale.to_cell(row, col).filter(|_| row < rows && col < cols) {
            Some(cell) if maze.is_open(cell) => return Ok(cell),
            Some(_) => "is on a wall".into(),
            None if col < rows && row < cols && matches!(self, Self::At(..)) => {
                format!("is outside the {rows} x {cols} maze; are row and column swapped?")
            }
            None => format!("is outside the {rows} x {cols} maze (rows and columns count from 0)"),
        };
        Err(Failure::new(format!("{file}: `{option} {self}` {fault}")))
    }
}
