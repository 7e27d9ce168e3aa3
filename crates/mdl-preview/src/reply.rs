//! What the page is told. `page/protocol.js` has the same types. Colours are CSS text.

use mdl_render::Window;
use serde::Serialize;
use serde_json::Value;

use crate::host::FileStatus;
use crate::message::JsonCell;

/// The JSON has no tag, since the page knows what it asked.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    State(Box<State>),
    Picture(Picture),
    Distance {
        text: Option<String>,
    },
    /// The line that made a cell.
    Revealed {
        /// Counted from 1.
        line: u32,
        text: String,
        /// Whatever the host says of the place.
        range: Value,
    },
    Download(Download),
    /// A question to ask before the stroke is sent again, with `convert`.
    Offer {
        offer: &'static str,
    },
    /// See [`Reply::STALE`].
    Stale {
        stale: bool,
    },
    /// An action on the file is done.
    Done {
        note: Option<String>,
    },
    /// There is nothing to say.
    Empty {},
    Error {
        error: String,
    },
}

impl Reply {
    /// The text has changed since the version that the message named, so nothing was done.
    pub const STALE: Self = Self::Stale { stale: true };
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub name: String,
    pub key: String,
    pub version: i64,
    pub rechecks: u64,
    /// Why there is no maze.
    pub problem: Option<String>,
    pub maze: Option<MazeSummary>,
    /// The cells in the window that the text under the cursor makes.
    pub selected: Vec<JsonCell>,
    /// The first cell that the text under the cursor makes, in the window or not.
    pub focus: Option<JsonCell>,
    pub marks: Vec<Mark>,
    pub can_paint: bool,
    /// Why the maze cannot be painted.
    pub why_not: Option<&'static str>,
    pub brushes: Vec<BrushButton>,
    pub can_undo: bool,
    pub can_redo: bool,
    /// `None` if an editor looks after the file.
    pub file: Option<FileStatus>,
    pub algorithms: Vec<&'static str>,
    pub generators: Vec<&'static str>,
    pub difficulties: Vec<&'static str>,
    pub exports: Vec<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MazeSummary {
    pub rows: u32,
    pub cols: u32,
    /// The width of even rows and columns, where odd ones are 1.
    pub narrow: f64,
    /// The best route in a few words. `None` without an entrance and an exit.
    pub route: Option<String>,
    pub entrance: Option<JsonCell>,
    pub exits: Vec<JsonCell>,
    pub actors: Vec<Character>,
    /// Whether it was read from a picture that can be shown.
    pub has_original: bool,
}

#[derive(Serialize)]
pub struct Character {
    pub name: &'static str,
    pub cell: JsonCell,
    pub color: String,
}

/// An error, a warning, or as `info` a fork that has moved.
#[derive(Serialize)]
pub struct Mark {
    pub severity: String,
    /// Counted from 1.
    pub line: u32,
    pub message: String,
    pub cell: Option<JsonCell>,
    /// Where that fork was.
    pub was: Option<JsonCell>,
}

#[derive(Serialize)]
pub struct BrushButton {
    pub id: String,
    pub label: String,
    pub color: Option<String>,
    /// Whether it places one marker, and does not paint a line.
    pub single: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Picture {
    /// In Base64.
    pub png: String,
    /// The cells that it shows: those asked for, as far as they are in the maze.
    pub window: Window,
    pub version: i64,
    #[serde(flatten)]
    pub captions: Captions,
}

/// What the page shows beside the overlays.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Captions {
    /// How many steps the search takes.
    pub steps: Option<usize>,
    /// How the search ends, or why it cannot begin.
    pub outcome: Option<String>,
    pub heat_key: Option<HeatKeyText>,
    /// Why an overlay is missing.
    pub note: Option<String>,
}

/// A [`mdl_render::HeatKey`] as the page shows it.
#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct HeatKeyText {
    /// From an exit to the farthest cell, at even distances.
    pub colors: Vec<String>,
    /// Such as `12 steps`.
    pub farthest: String,
    /// The colour of the cells that reach no exit, if there are any.
    pub cut_off: Option<String>,
}

/// A file for the user to keep.
#[derive(Serialize)]
pub struct Download {
    pub name: String,
    /// In Base64.
    pub data: String,
    /// What the file lacks or hides.
    pub note: Option<String>,
}
