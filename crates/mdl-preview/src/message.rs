//! What the page may ask. Each message gets one answer, which is `{"error": text}` if it fails.

use mdl_core::Cell;
use mdl_render::Window;
use serde::Deserialize;

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message {
    /// All that the page shows but the picture.
    State {
        window: Option<Window>,
    },
    /// The PNG of a window, at `scale` pixels a cell.
    Picture {
        window: Window,
        scale: f64,
        #[serde(default)]
        overlay: Overlay,
    },
    /// How far a cell is from the nearest exit, in words.
    Distance {
        cell: Pair,
    },
    /// Jump to the text that made a cell.
    Reveal {
        cell: Pair,
        version: i64,
    },
    Paint {
        version: i64,
        brush: String,
        cells: Vec<Pair>,
        /// Whether paths may be converted to rows for it.
        #[serde(default)]
        convert: bool,
    },
    Export {
        format: String,
    },
    /// These need [`crate::FileActions`].
    New {
        rows: u32,
        cols: u32,
        fill: String,
    },
    Undo,
    Redo,
    Save,
    Reload,
    Copy,
}

/// `[row, col]`
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct Pair(u32, u32);

impl From<Pair> for Cell {
    fn from(Pair(row, col): Pair) -> Self {
        Self::new(row, col)
    }
}

pub fn pair(cell: Cell) -> [u32; 2] {
    [cell.row, cell.col]
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Overlay {
    pub route: bool,
    pub characters: bool,
    pub heat: bool,
    pub search: Option<Search>,
}

#[derive(Clone, Debug, Deserialize)]
pub struct Search {
    pub algorithm: String,
    pub step: usize,
}
