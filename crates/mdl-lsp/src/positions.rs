//! The client's positions against ours, which count bytes and end a line at every CR.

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
    ours: Rope,
    /// The same offsets in the client's lines: where it ends none at a CR, each CR is a space.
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

    pub fn lone_cr(&self) -> LoneCr {
        self.lone_cr
    }

    /// Applies a change of the client's, and returns it in our terms.
    pub fn apply(&mut self, change: lsp::TextDocumentContentChangeEvent) -> Edit {
        if self.lone_cr == LoneCr::Undecided && self.needs_longer_lines(&change) {
            *self = Self::new(&self.ours.to_string(), self.units, LoneCr::StaysInLine);
        }
        let mut replaced = change
            .range
            .map_or(0..self.ours.len_chars(), |range| self.chars_in(range));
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

        self.ours.remove(replaced.clone());
        self.ours.insert(replaced.start, &edit.text);
        if self.lone_cr == LoneCr::StaysInLine {
            self.theirs.remove(replaced.clone());
            self.theirs
                .insert(replaced.start, &edit.text.replace('\r', " "));
        } else {
            self.theirs = self.ours.clone();
        }
        edit
    }

    /// Whether the change names a column, or replaces a length, that the lines as we count them do not have.
    fn needs_longer_lines(&self, change: &lsp::TextDocumentContentChangeEvent) -> bool {
        let Some(range) = change.range else {
            return false;
        };
        let is_past_end = |at: lsp::Position| self.position(self.read(at)).character < at.character;
        let bytes = self.ours.slice(self.chars_in(range)).len_bytes();
        // The client may count each line ending as CRLF.
        let longest = bytes + range.end.line.saturating_sub(range.start.line) as usize;
        is_past_end(range.start)
            || is_past_end(range.end)
            || change
                .range_length
                .is_some_and(|length| length as usize > longest)
    }

    /// A position past the end of its line or of the text moves to that end, one inside a character to its start.
    pub fn read(&self, position: lsp::Position) -> Position {
        let index = self.char_at(position);
        self.position_of(if self.splits_crlf(index) {
            index - 1
        } else {
            index
        })
    }

    /// The lines that a range has a part of.
    pub fn lines(&self, range: lsp::Range) -> RangeInclusive<u32> {
        let (start, end) = (self.read(range.start), self.read(range.end));
        start.line
            ..=end
                .line
                .saturating_sub(u32::from(end.offset == 0))
                .max(start.line)
    }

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

    fn in_their_lines(&self, position: Position) -> Position {
        if self.theirs.len_lines() == self.ours.len_lines() {
            return position;
        }
        let length = self.ours.len_bytes();
        let line_start = self
            .ours
            .try_line_to_byte(position.line as usize)
            .unwrap_or(length);
        position_in(
            &self.theirs,
            length.min(line_start + position.offset as usize),
        )
    }

    fn chars_in(&self, range: lsp::Range) -> Range<usize> {
        let (start, end) = (self.char_at(range.start), self.char_at(range.end));
        start.min(end)..start.max(end)
    }

    fn char_at(&self, position: lsp::Position) -> usize {
        let Some(line) = self.theirs.get_line(position.line as usize) else {
            return self.theirs.len_chars();
        };
        let ending = line
            .chars_at(line.len_chars())
            .reversed()
            .take_while(|c| matches!(c, '\r' | '\n'))
            .count();
        let column = position.character as usize;
        let chars = match self.units {
            Units::Utf8 => line.byte_to_char(column.min(line.len_bytes())),
            Units::Utf16 => line.utf16_cu_to_char(column.min(line.len_utf16_cu())),
            Units::Utf32 => column,
        };
        self.theirs.line_to_char(position.line as usize) + chars.min(line.len_chars() - ending)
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
