//! The state of the level editor, and what can be done in it.

use std::sync::Arc;

use futures::executor::block_on;
use mdl_core::{Cell, Direction, Maze};
use mdl_ide::Document;
use mdl_ide::edits::edits_to;
use mdl_ide::paint::{Brush, Conversion, NamedBrush, Refusal, Tool, brushes, paint};
use mdl_ops::edit::{Change, edit};
use mdl_preview::{FileActions, Host, ShownFile};
use mdl_syntax::Edit;

use crate::Palette;
use crate::board::Board;

const ONLY_MDL: &str = "Only MDL can be edited. c makes a .maze copy, and edits that";
const CHANGED_ON_DISK: &str = "The file has changed on disk. q puts your version beside it";
const OFFER_TO_CONVERT: &str = "Only rows can hold terrain. y converts the paths to rows";

pub struct EditorScreen {
    host: Arc<dyn Host>,
    pub(super) shown: ShownFile,
    pub(super) board: Board,
    pub(super) cursor: Cell,
    pub(super) brush: Brush,
    pub(super) tool: Tool,
    /// The cells of a stroke that is being dragged, or a rectangle's first corner.
    pub(super) stroke: Vec<Cell>,
    /// A stroke that waits for leave to convert the paths.
    pub(super) offered_stroke: Option<Vec<Cell>>,
    /// The changes that are being typed after `:`.
    pub(super) prompt: Option<String>,
    /// What came of the last action.
    pub(super) notice: Option<String>,
}

impl EditorScreen {
    pub fn new(host: Arc<dyn Host>) -> Result<Self, String> {
        Ok(Self {
            shown: host.shown_file()?,
            host,
            board: Board::new(Palette::detect()),
            cursor: Cell::default(),
            brush: Brush::Wall,
            tool: Tool::Line,
            stroke: Vec::new(),
            offered_stroke: None,
            prompt: None,
            notice: None,
        })
    }

    pub(super) fn maze(&self) -> Option<&Maze> {
        Some(self.shown.content.figure().ok()?.maze())
    }

    pub(super) fn brushes(&self) -> Vec<NamedBrush> {
        self.maze().map(brushes).unwrap_or_default()
    }

    pub(super) fn is_modified(&self) -> bool {
        self.host
            .file_actions()
            .is_some_and(|file| file.status().modified)
    }

    pub(super) fn enter(&mut self, cursor: Cell) {
        self.with_file(|file| {
            file.follow_disk();
            Ok(None)
        });
        self.go_to(cursor);
        self.stroke.clear();
        self.offered_stroke = None;
        self.prompt = None;
        self.notice = self.document().err();
    }

    /// It stops at the edges.
    pub(super) fn go_to(&mut self, cell: Cell) {
        if let Some(maze) = self.maze() {
            self.cursor = Cell::new(cell.row.min(maze.rows() - 1), cell.col.min(maze.cols() - 1));
            self.board.reveal(self.cursor);
        }
    }

    pub(super) fn move_cursor(&mut self, direction: Direction, steps: i32) {
        let (down, right) = direction.delta();
        let row = self.cursor.row.saturating_add_signed(down * steps);
        let col = self.cursor.col.saturating_add_signed(right * steps);
        self.go_to(Cell::new(row, col));
    }

    pub(super) fn choose_brush(&mut self, index: usize) {
        if let Some(named) = self.brushes().get(index) {
            self.brush = named.brush;
        }
    }

    pub(super) fn step_through_brushes(&mut self, step: isize) {
        let brushes = self.brushes();
        if let Some(index) = brushes.iter().position(|named| named.brush == self.brush) {
            let next = (index as isize + step).rem_euclid(brushes.len() as isize);
            self.brush = brushes[next as usize].brush;
        } else {
            self.choose_brush(0);
        }
    }

    pub(super) fn next_tool(&mut self) {
        self.stroke.clear();
        self.tool = match self.tool {
            Tool::Line => Tool::Rectangle,
            Tool::Rectangle => Tool::Fill,
            Tool::Fill => Tool::Line,
        };
    }

    /// A rectangle takes two presses, one at each corner.
    pub(super) fn press_brush(&mut self) {
        self.stroke.push(self.cursor);
        if self.tool == Tool::Rectangle && !self.brush.is_marker() && self.stroke.len() == 1 {
            self.notice = Some("Move to the opposite corner, and press space again".into());
        } else {
            self.finish_stroke();
        }
    }

    pub(super) fn finish_stroke(&mut self) {
        let stroke = std::mem::take(&mut self.stroke);
        if !stroke.is_empty() {
            self.paint(stroke, Conversion::Forbidden);
        }
    }

    pub(super) fn paint(&mut self, stroke: Vec<Cell>, conversion: Conversion) {
        let outcome = self.document().and_then(|document| {
            match paint(&document, self.brush, self.tool, &stroke, conversion) {
                Ok(edits) => self.apply(edits).map(|()| None),
                Err(Refusal::Because(reason)) => Err(reason),
                Err(Refusal::NeedsRows) => {
                    self.offered_stroke = Some(stroke);
                    Err(OFFER_TO_CONVERT.into())
                }
            }
        });
        self.finish(outcome);
    }

    pub(super) fn reshape(&mut self, changes: &[Change]) {
        let outcome = self.document().and_then(|document| {
            let edited = edit(&document, changes).map_err(|error| error.to_string())?;
            let text = edited.document.source().to_string();
            self.apply(edits_to(document.source(), &text))?;
            Ok(edited.notes.into_iter().next())
        });
        self.finish(outcome);
    }

    pub(super) fn undo(&mut self) {
        self.with_file(|file| {
            file.undo();
            Ok(None)
        });
    }

    pub(super) fn redo(&mut self) {
        self.with_file(|file| {
            file.redo();
            Ok(None)
        });
    }

    pub(super) fn save(&mut self) {
        self.with_file(|file| match file.save() {
            Ok(path) => Ok(Some(format!("Saved {path}"))),
            Err(_) if file.status().changed_on_disk => Err(CHANGED_ON_DISK.into()),
            Err(reason) => Err(reason),
        });
    }

    pub(super) fn copy(&mut self) {
        self.with_file(|file| Ok(Some(format!("Now editing {}", file.switch_to_mdl_copy()?))));
    }

    fn with_file(&mut self, act: impl FnOnce(&dyn FileActions) -> Result<Option<String>, String>) {
        let outcome = self.host.file_actions().map_or(Ok(None), act);
        self.finish(outcome);
    }

    fn document(&self) -> Result<Arc<Document>, String> {
        let document = self.shown.content.document().ok_or(ONLY_MDL)?;
        Ok(Arc::clone(document))
    }

    fn apply(&self, edits: Vec<Edit>) -> Result<(), String> {
        if !edits.is_empty() {
            block_on(self.host.edit(self.shown.revision.version, edits))?;
        }
        Ok(())
    }

    /// Shows the text as it is now, with what the action had to say or why it failed.
    fn finish(&mut self, outcome: Result<Option<String>, String>) {
        self.notice = outcome.unwrap_or_else(Some);
        if let Ok(shown) = self.host.shown_file() {
            self.shown = shown;
        }
        // The maze may have shrunk. A cursor that is still inside must not scroll the board.
        if self.maze().is_some_and(|maze| !maze.contains(self.cursor)) {
            self.go_to(self.cursor);
        }
    }
}
