//! Converts between the client's positions and ours.
//!
//! Our columns count bytes, and our lines end at every CR. A client may differ in both.

use std::ops::{Range, RangeInclusive};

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

/// What the client makes of a CR that no LF follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoneCr {
    /// As the protocol says, and as we assume of a client that we do not know.
    EndsLine,
    StaysInLine,
    /// It counts as ending a line until a change shows that it does not.
    Undecided,
}

/// The text as a rope, which converts a column in logarithmic time even in a line of megabytes.
#[derive(Clone, Debug)]
pub struct Positions {
    /// The text, in our lines.
    ours: Rope,
    /// The text in the client's lines, with the same offsets. If a CR ends no line there, each CR
    /// is a space.
    theirs: Rope,
    units: Units,
    lone_cr: LoneCr,
}

impl Positions {
    pub fn new(text: &str, units: Units, lone_cr: LoneCr) -> Self {
        let ours = Rope::from_str(text);
        let theirs = if lone_cr == LoneCr::StaysInLine && text.contains('\r') {
            Rope::from_str(&text.replace('\r', " "))
        } else {
            ours.clone()
        };
        Self {
            ours,
            theirs,
            units,
            lone_cr,
        }
    }

    pub fn byte_count(&self) -> usize {
        self.ours.len_bytes()
    }

    pub fn lone_cr(&self) -> LoneCr {
        self.lone_cr
    }

    /// Applies a change of the client's, and returns it in our terms.
    pub fn apply(&mut self, change: lsp::TextDocumentContentChangeEvent) -> Edit {
        if self.lone_cr == LoneCr::Undecided && self.needs_longer_lines(&change) {
            *self = Self::new(&self.ours.to_string(), self.units, LoneCr::StaysInLine);
        }
        let mut replaced = match change.range {
            Some(range) => self.chars_in(range),
            None => 0..self.ours.len_chars(),
        };
        let mut text = change.text;
        // We have no position inside a CRLF, so such a change takes in the other half.
        if self.splits_crlf(replaced.start) {
            replaced.start -= 1;
            text.insert(0, '\r');
        }
        if self.splits_crlf(replaced.end) {
            replaced.end += 1;
            text.push('\n');
        }
        let edit = Edit {
            start: self.position_of(replaced.start),
            end: self.position_of(replaced.end),
            text,
        };

        self.replace(replaced, &edit.text);
        edit
    }

    fn replace(&mut self, chars: Range<usize>, text: &str) {
        let start = chars.start;
        self.ours.remove(chars.clone());
        self.ours.insert(start, text);
        if self.lone_cr == LoneCr::StaysInLine {
            self.theirs.remove(chars);
            self.theirs.insert(start, &text.replace('\r', " "));
        } else {
            self.theirs = self.ours.clone();
        }
    }

    /// Whether the change makes sense only if a CR stays in its line: it names a column, or
    /// replaces a length, that our lines do not have.
    fn needs_longer_lines(&self, change: &lsp::TextDocumentContentChangeEvent) -> bool {
        let Some(range) = change.range else {
            return false;
        };
        if self.is_past_line_end(range.start) || self.is_past_line_end(range.end) {
            return true;
        }
        let Some(their_length) = change.range_length else {
            return false;
        };
        let our_length = self.ours.slice(self.chars_in(range)).len_bytes();
        // The client may count each line ending as CRLF.
        let line_endings = range.end.line.saturating_sub(range.start.line) as usize;
        their_length as usize > our_length + line_endings
    }

    fn is_past_line_end(&self, position: lsp::Position) -> bool {
        let clamped = self.position(self.read(position));
        clamped.character < position.character
    }

    /// Our position for the client's.
    ///
    /// One past the end of its line, or of the text, moves to that end. One inside a character
    /// moves to the character's start.
    pub fn read(&self, position: lsp::Position) -> Position {
        let mut index = self.char_at(position);
        if self.splits_crlf(index) {
            index -= 1;
        }
        self.position_of(index)
    }

    /// The lines that a range covers a part of.
    pub fn lines(&self, range: lsp::Range) -> RangeInclusive<u32> {
        let start = self.read(range.start);
        let end = self.read(range.end);
        // A range that ends at the start of a line covers nothing of that line.
        let last_line = if end.offset == 0 {
            end.line.saturating_sub(1)
        } else {
            end.line
        };
        start.line..=last_line.max(start.line)
    }

    /// The client's position for ours.
    pub fn position(&self, position: Position) -> lsp::Position {
        let Position { line, offset } = self.in_their_lines(position);
        let is_ascii = self.theirs.len_bytes() == self.theirs.len_chars();
        if is_ascii || self.units == Units::Utf8 {
            return lsp::Position::new(line, offset);
        }
        let Some(text) = self.theirs.get_line(line as usize) else {
            return lsp::Position::new(line, offset);
        };
        let chars = text.byte_to_char(text.len_bytes().min(offset as usize));
        let column = if self.units == Units::Utf16 {
            text.char_to_utf16_cu(chars)
        } else {
            chars
        };
        lsp::Position::new(line, column as u32)
    }

    /// The client's number for the line that holds this one of ours.
    pub fn line(&self, line: u32) -> u32 {
        self.in_their_lines(Position::new(line, 0)).line
    }

    pub fn range(&self, location: Location) -> lsp::Range {
        let position = |offset| self.position(Position::new(location.line, offset));
        lsp::Range::new(position(location.start), position(location.end))
    }

    /// The same place in the client's lines, with the column still in bytes.
    fn in_their_lines(&self, position: Position) -> Position {
        if self.theirs.len_lines() == self.ours.len_lines() {
            return position;
        }
        let length = self.ours.len_bytes();
        let line_start = self
            .ours
            .try_line_to_byte(position.line as usize)
            .unwrap_or(length);
        let byte = line_start + position.offset as usize;
        position_in(&self.theirs, byte.min(length))
    }

    fn chars_in(&self, range: lsp::Range) -> Range<usize> {
        let start = self.char_at(range.start);
        let end = self.char_at(range.end);
        start.min(end)..start.max(end)
    }

    /// The index of the character at a position of the client's.
    fn char_at(&self, position: lsp::Position) -> usize {
        let Some(line) = self.theirs.get_line(position.line as usize) else {
            return self.theirs.len_chars();
        };
        let ending_length = line
            .chars_at(line.len_chars())
            .reversed()
            .take_while(|character| matches!(character, '\r' | '\n'))
            .count();
        let column = position.character as usize;
        let chars = match self.units {
            Units::Utf8 => line.byte_to_char(column.min(line.len_bytes())),
            Units::Utf16 => line.utf16_cu_to_char(column.min(line.len_utf16_cu())),
            Units::Utf32 => column,
        };
        let line_start = self.theirs.line_to_char(position.line as usize);
        line_start + chars.min(line.len_chars() - ending_length)
    }

    fn splits_crlf(&self, char_index: usize) -> bool {
        char_index > 0
            && self.ours.get_char(char_index) == Some('\n')
            && self.ours.char(char_index - 1) == '\r'
    }

    fn position_of(&self, char_index: usize) -> Position {
        position_in(&self.ours, self.ours.char_to_byte(char_index))
    }
}

fn position_in(rope: &Rope, byte: usize) -> Position {
    let line = rope.byte_to_line(byte);
    Position::new(line as u32, (byte - rope.line_to_byte(line)) as u32)
}
