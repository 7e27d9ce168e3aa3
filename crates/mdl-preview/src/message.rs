//! What the page may ask. Each message gets one reply.

use mdl_core::Cell;
use mdl_ide::paint;
use mdl_render::Window;
use serde::{Deserialize, Serialize};

#[derive(Debug, Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Message {
    /// All that the page shows but the picture. Only selected cells in the window are listed.
    State {
        window: Option<Window>,
    },
    Picture(PictureRequest),
    /// How far a cell is from the nearest exit, in words.
    Distance {
        cell: JsonCell,
    },
    /// Jump to the text that made a cell.
    Reveal {
        cell: JsonCell,
        version: i64,
    },
    Paint(Stroke),
    /// Changes as `mdl edit` takes them, such as `rotate 90`.
    Reshape {
        changes: String,
        version: i64,
    },
    /// The file that `mdl convert --to FORMAT` would write.
    Export {
        format: String,
    },
    /// The MDL text exactly as it is, errors or not.
    Text,

    // The rest need a host with `FileActions`.
    New(NewMaze),
    Undo,
    Redo,
    Save,
    Reload,
    Copy,
}

/// Asks for the PNG of a window.
#[derive(Debug, Deserialize)]
pub struct PictureRequest {
    pub window: Window,
    /// Pixels a cell on the screen.
    pub scale: f64,
    #[serde(default)]
    pub overlay: Overlay,
}

/// What to draw over the maze.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub struct Overlay {
    pub route: bool,
    pub characters: bool,
    pub heat: bool,
    pub chokepoints: bool,
    /// The picture that the maze was read from, under the walls that were found in it.
    pub original: bool,
    pub search: Option<SearchFrame>,
}

/// One moment of a solver's search.
#[derive(Debug, Deserialize)]
pub struct SearchFrame {
    pub algorithm: String,
    pub step: usize,
}

#[derive(Debug, Deserialize)]
pub struct Stroke {
    /// The version of the text that the user saw while drawing.
    pub version: i64,
    /// The brush's id.
    pub brush: String,
    #[serde(default)]
    pub tool: Tool,
    pub cells: Vec<JsonCell>,
    /// Whether paths may be converted to rows for it.
    #[serde(default)]
    pub convert: bool,
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tool {
    #[default]
    Line,
    Rectangle,
    Fill,
}

impl From<Tool> for paint::Tool {
    fn from(tool: Tool) -> Self {
        match tool {
            Tool::Line => Self::Line,
            Tool::Rectangle => Self::Rectangle,
            Tool::Fill => Self::Fill,
        }
    }
}

#[derive(Debug, Deserialize)]
pub struct NewMaze {
    pub rows: u32,
    pub cols: u32,
    /// `empty` (open inside a wall), `filled` (all wall) or a generator's name.
    pub fill: String,
    /// For a generator's maze.
    pub difficulty: Option<String>,
}

/// A cell as JSON has it: `[row, col]`.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
pub struct JsonCell(u32, u32);

impl From<JsonCell> for Cell {
    fn from(JsonCell(row, col): JsonCell) -> Self {
        Self::new(row, col)
    }
}

impl From<Cell> for JsonCell {
    fn from(cell: Cell) -> Self {
        Self(cell.row, cell.col)
    }
}
