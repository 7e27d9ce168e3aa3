//! The changes that can be asked for, and how they are spelled.

use std::fmt;

use mdl_core::Cell;
use mdl_syntax::text::{list, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Swaps left and right.
    MirrorHorizontally,
    MirrorVertically,
    /// Clockwise.
    Rotate90,
    Rotate180,
    Rotate270,
    /// Before the row with this number.
    InsertRow(u32),
    InsertCol(u32),
    DeleteRow(u32),
    DeleteCol(u32),
    Resize {
        rows: u32,
        cols: u32,
    },
    Open(Cell),
    Wall(Cell),
}

impl Change {
    /// The names of `mdl edit`'s options.
    pub const NAMES: [&str; 9] = [
        "mirror",
        "rotate",
        "insert-row",
        "insert-col",
        "delete-row",
        "delete-col",
        "resize",
        "open",
        "wall",
    ];

    /// Those that need no number.
    pub const OF_WHOLE_MAZE: [Self; 5] = [
        Self::MirrorHorizontally,
        Self::MirrorVertically,
        Self::Rotate90,
        Self::Rotate180,
        Self::Rotate270,
    ];

    /// Fails with what to write instead.
    pub fn new(name: &str, value: &str) -> Result<Self, String> {
        let value = value.trim().to_ascii_lowercase();
        match (name, value.as_str()) {
            ("mirror", "horizontal") => Ok(Self::MirrorHorizontally),
            ("mirror", "vertical") => Ok(Self::MirrorVertically),
            ("mirror", _) => Err("write `horizontal` or `vertical`".into()),
            ("rotate", "90") => Ok(Self::Rotate90),
            ("rotate", "180") => Ok(Self::Rotate180),
            ("rotate", "270") => Ok(Self::Rotate270),
            ("rotate", _) => Err("write `90`, `180` or `270`, which turn clockwise".into()),
            ("insert-row", _) => line_number(&value).map(Self::InsertRow),
            ("insert-col", _) => line_number(&value).map(Self::InsertCol),
            ("delete-row", _) => line_number(&value).map(Self::DeleteRow),
            ("delete-col", _) => line_number(&value).map(Self::DeleteCol),
            ("resize", _) => match pair(&value.replace('x', ",")) {
                Some((rows @ 1.., cols @ 1..)) => Ok(Self::Resize { rows, cols }),
                _ => Err("write the rows and the columns, each at least 1, such as `21,31`".into()),
            },
            ("open", _) => cell(&value).map(Self::Open),
            ("wall", _) => cell(&value).map(Self::Wall),
            _ => Err(format!(
                "a change is {}",
                list(Self::NAMES.map(quote), "or")
            )),
        }
    }

    /// Reads names and values by turns, as in `rotate 90 --open 3,4`.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, String> {
        let mut changes = Vec::new();
        let mut words = text.split_whitespace();
        while let Some(name) = words.next() {
            let value = words.next().unwrap_or_default();
            let change = Self::new(name.trim_start_matches('-'), value).map_err(|advice| {
                let written = format!("{name} {value}");
                format!("{} is not a change: {advice}", quote(written.trim_end()))
            })?;
            changes.push(change);
        }
        Ok(changes)
    }

    /// Whether the cells change places, and the forks with them.
    pub fn moves_cells(self) -> bool {
        !matches!(self, Self::Open(_) | Self::Wall(_) | Self::Resize { .. })
    }

    /// Whether rows become columns.
    pub(super) fn transposes(self) -> bool {
        matches!(self, Self::Rotate90 | Self::Rotate270)
    }
}

fn line_number(text: &str) -> Result<u32, String> {
    text.parse()
        .map_err(|_| "write a number, counted from 0".into())
}

fn cell(text: &str) -> Result<Cell, String> {
    let bare = text.trim_start_matches(['c', '(']).trim_end_matches(')');
    match pair(bare) {
        Some((row, col)) => Ok(Cell::new(row, col)),
        None => Err("write a row and a column, counted from 0, such as `3,12`".into()),
    }
}

fn pair(text: &str) -> Option<(u32, u32)> {
    let (first, second) = text.split_once(',')?;
    Some((first.trim().parse().ok()?, second.trim().parse().ok()?))
}

/// What it does, in words that can follow "cannot".
impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MirrorHorizontally => write!(f, "mirror the maze horizontally"),
            Self::MirrorVertically => write!(f, "mirror the maze vertically"),
            Self::Rotate90 => write!(f, "rotate the maze by 90 degrees"),
            Self::Rotate180 => write!(f, "rotate the maze by 180 degrees"),
            Self::Rotate270 => write!(f, "rotate the maze by 270 degrees"),
            Self::InsertRow(row) => write!(f, "insert a row before row {row}"),
            Self::InsertCol(col) => write!(f, "insert a column before column {col}"),
            Self::DeleteRow(row) => write!(f, "delete row {row}"),
            Self::DeleteCol(col) => write!(f, "delete column {col}"),
            Self::Resize { rows, cols } => write!(f, "resize the maze to {rows}x{cols}"),
            Self::Open(cell) => write!(f, "open {cell}"),
            Self::Wall(cell) => write!(f, "put a wall on {cell}"),
        }
    }
}
