//! Reads a path's moves from its text.

use mdl_core::Direction;

use crate::Span;
use crate::scan::scan_number;
use crate::text::leading_spaces;

/// `u` or `u(5)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    /// It saturates at `i64::MAX`.
    pub count: u64,
    pub span: Span,
}

/// The four moves, by letter and by name.
pub const MOVES: [(char, Direction, &str); 4] = [
    ('l', Direction::Left, "left"),
    ('u', Direction::Up, "up"),
    ('r', Direction::Right, "right"),
    ('d', Direction::Down, "down"),
];

/// The letter of a move. A path has no diagonal moves, so those are `?`.
pub fn letter(direction: Direction) -> char {
    for (letter, candidate, _) in MOVES {
        if candidate == direction {
            return letter;
        }
    }
    '?'
}

/// The direction as a word for messages.
pub fn name(direction: Direction) -> &'static str {
    for (_, candidate, name) in MOVES {
        if candidate == direction {
            return name;
        }
    }
    "diagonally"
}

/// The moves in this span of a line, up to the first thing that is not a move.
pub fn moves(line: &str, span: Span) -> Moves<'_> {
    let up_to_end = line.as_bytes().get(..span.end as usize).unwrap_or_default();
    Moves::new(up_to_end, span.start as usize)
}

#[derive(Clone, Debug)]
pub struct Moves<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Moves<'a> {
    pub(crate) fn new(bytes: &'a [u8], offset: usize) -> Self {
        Self { bytes, offset }
    }

    /// The end of the last move that was read.
    pub(crate) fn offset(&self) -> usize {
        self.offset
    }

    #[inline]
    fn after_spaces(&self, offset: usize) -> usize {
        offset + leading_spaces(self.bytes.get(offset..).unwrap_or_default())
    }

    /// The count after the `(` at `open`, and the end of its `)`.
    fn count_at(&self, open: usize) -> Option<(u64, usize)> {
        let start = self.after_spaces(open + 1);
        let (count, length) = scan_number(&self.bytes[start..])?;
        let close = self.after_spaces(start + length);
        if self.bytes.get(close) != Some(&b')') {
            return None;
        }
        let count = u64::try_from(count).ok()?;
        Some((count, close + 1))
    }
}

impl Iterator for Moves<'_> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let start = self.after_spaces(self.offset);
        let direction = match self.bytes.get(start)?.to_ascii_lowercase() {
            b'l' => Direction::Left,
            b'u' => Direction::Up,
            b'r' => Direction::Right,
            b'd' => Direction::Down,
            _ => return None,
        };
        let next = self.after_spaces(start + 1);
        let (count, end) = if self.bytes.get(next) == Some(&b'(') {
            self.count_at(next)?
        } else {
            (1, start + 1)
        };
        self.offset = end;
        Some(Move {
            direction,
            count,
            span: Span::new(start, end),
        })
    }
}
