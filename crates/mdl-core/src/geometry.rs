//! Cells, directions, and the rules that make cells neighbours.

use std::fmt;

/// A place in a maze, counted from 0 with row 0 on top.
///
/// It prints as `c(row,col)` and sorts in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// From the top.
    pub row: u32,
    /// From the left.
    pub col: u32,
}

impl Cell {
    /// The cell at this row and column.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "c({},{})", self.row, self.col)
    }
}

/// The way from a cell to one of the eight around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs)]
pub enum Direction {
    Down,
    Up,
    Right,
    Left,
    DownRight,
    UpLeft,
    DownLeft,
    UpRight,
}

impl Direction {
    /// The change in row and in column.
    pub const fn delta(self) -> (i32, i32) {
        match self {
            Self::Down => (1, 0),
            Self::Up => (-1, 0),
            Self::Right => (0, 1),
            Self::Left => (0, -1),
            Self::DownRight => (1, 1),
            Self::UpLeft => (-1, -1),
            Self::DownLeft => (1, -1),
            Self::UpRight => (-1, 1),
        }
    }

    /// The way back.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Down => Self::Up,
            Self::Up => Self::Down,
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            Self::DownRight => Self::UpLeft,
            Self::UpLeft => Self::DownRight,
            Self::DownLeft => Self::UpRight,
            Self::UpRight => Self::DownLeft,
        }
    }

    /// Whether it changes both row and column.
    pub const fn is_diagonal(self) -> bool {
        !matches!(self, Self::Down | Self::Up | Self::Right | Self::Left)
    }
}

/// Which cells are neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Moves {
    /// Those side by side.
    #[default]
    Four,
    /// Diagonal ones too, where the step cuts no wall's corner.
    Eight,
}

impl Moves {
    /// The directions a step may take, in the order that breaks ties:
    /// down, up, right, left, then the diagonals.
    pub const fn directions(self) -> &'static [Direction] {
        use Direction::{Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
        match self {
            Self::Four => &[Down, Up, Right, Left],
            Self::Eight => &[Down, Up, Right, Left, DownRight, UpLeft, DownLeft, UpRight],
        }
    }
}

/// Which opposite edges of a maze are neighbours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Wrap {
    /// None.
    #[default]
    None,
    /// Left and right.
    Horizontal,
    /// Top and bottom.
    Vertical,
    /// Both pairs.
    Both,
}

impl Wrap {
    /// Whether the left and right edges meet.
    pub const fn horizontal(self) -> bool {
        matches!(self, Self::Horizontal | Self::Both)
    }

    /// Whether the top and bottom edges meet.
    pub const fn vertical(self) -> bool {
        matches!(self, Self::Vertical | Self::Both)
    }
}
