//! The client's positions against ours, which count bytes.

use std::ops::RangeInclusive;

use mdl_syntax::{Edit, Location, Position};
use ropey::Rope;
use tower_lsp::lsp_types as lsp;

/// What a column counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Units {
    Utf8,
    #[default]
    Utf16,
    Utf32,
}

/// The text as a rope, which converts a column in logarithmic time even in a line of megabytes.
#[derive(Clone, Debug)]
pub struct Positions {
    rope: Rope,
    units: Units,
}

impl Positions {
    pub fn new(text: &str, units: Units) -> Self {
        Self { rope: Rope::from_str(text), units }
    }

    /// Applies a change of the client's, and returns it in our terms.
    pub fn apply(&mut self, change: lsp::TextDocumentContentChangeEvent) -> Edit {
        let whole = (0, self.rope.len_chars());
        let (start, end) = change.range.map_or(whole, |range| (self.char_at(range.start), self.char_at(range.end)));
        let (start, end) = (start.min(end), start.max(end));
        let edit = Edit { start: self.position_of(start), end: self.position_of(end), text: change.text };
        self.rope.remove(start..end);
        self.rope.insert(start, &edit.text);
        edit
    }

    /// A position past the end of its line or of the text moves to that end, one inside a character to its start.
    pub fn read(&self, position: lsp::Position) -> Position {
        self.position_of(self.char_at(position))
    }

    /// The lines that a range has a part of.
    pub fn lines(&self, range: lsp::Range) -> RangeInclusive<u32> {
        let (start, end) = (self.read(range.start), self.read(range.end));
        start.line..=end.line.saturating_sub(u32::from(end.offset == 0)).max(start.line)
    }

    pub fn position(&self, position: Position) -> lsp::Position {
        let is_ascii = self.rope.len_bytes() == self.rope.len_chars();
        let line =
            if is_ascii || self.units == Units::Utf8 { None } else { self.rope.get_line(position.line as usize) };
        let column = line.map_or(position.offset as usize, |line| {
            let chars = line.byte_to_char(line.len_bytes().min(position.offset as usize));
            if self.units == Units::Utf16 { line.char_to_utf16_cu(chars) } else { chars }
        });
        lsp::Position::new(position.line, column as u32)
    }

    pub fn range(&self, location: Location) -> lsp::Range {
        let position = |offset| self.position(Position::new(location.line, offset));
        lsp::Range::new(position(location.start), position(location.end))
    }

    pub fn edits(&self, edits: Vec<Edit>) -> Vec<lsp::TextEdit> {
        let range = |edit: &Edit| lsp::Range::new(self.position(edit.start), self.position(edit.end));
        edits.into_iter().map(|edit| lsp::TextEdit::new(range(&edit), edit.text)).collect()
    }

    fn char_at(&self, position: lsp::Position) -> usize {
        let Some(line) = self.rope.get_line(position.line as usize) else { return self.rope.len_chars() };
        let ending = line.chars_at(line.len_chars()).reversed().take_while(|c| matches!(c, '\r' | '\n')).count();
        let column = position.character as usize;
        let chars = match self.units {
            Units::Utf8 => line.byte_to_char(column.min(line.len_bytes())),
            Units::Utf16 => line.utf16_cu_to_char(column.min(line.len_utf16_cu())),
            Units::Utf32 => column,
        };
        self.rope.line_to_char(position.line as usize) + chars.min(line.len_chars() - ending)
    }

    fn position_of(&self, char_index: usize) -> Position {
        let line = self.rope.char_to_line(char_index);
        Position::new(line as u32, (self.rope.char_to_byte(char_index) - self.rope.line_to_byte(line)) as u32)
    }
}
