//! Places in a text. Lines count from 0, and offsets are bytes from the start of their line.

use std::ops::Range;

/// A stretch of one line, whichever that is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self {
            start: start as u32,
            end: end as u32,
        }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end,
        }
    }

    /// Whether a cursor at `offset` is inside the span or at either end of it.
    pub fn touches(self, offset: u32) -> bool {
        (self.start..=self.end).contains(&offset)
    }

    pub fn on(self, line: u32) -> Location {
        Location {
            line,
            start: self.start,
            end: self.end,
        }
    }
}

/// A stretch of one line of a text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    /// The line, counted from 0.
    pub line: u32,
    /// The first byte, counted from the start of the line.
    pub start: u32,
    /// The byte after the last.
    pub end: u32,
}

impl From<Location> for Span {
    fn from(location: Location) -> Self {
        Self {
            start: location.start,
            end: location.end,
        }
    }
}

/// A point between two characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: u32,
    pub offset: u32,
}

impl Position {
    pub fn new(line: u32, offset: u32) -> Self {
        Self { line, offset }
    }
}

/// New text for a stretch that may cover several lines.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub start: Position,
    pub end: Position,
    pub text: String,
}

impl Edit {
    pub fn replace(at: Location, text: impl Into<String>) -> Self {
        Self {
            start: Position::new(at.line, at.start),
            end: Position::new(at.line, at.end),
            text: text.into(),
        }
    }
}
