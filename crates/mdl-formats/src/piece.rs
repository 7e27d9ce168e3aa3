//! Bits of a text that know where they stand, so that any of them can be blamed.

use std::num::IntErrorKind;

use mdl_syntax::text::{self, is_space};
use mdl_syntax::{Location, Span};

/// A spreadsheet writes these in place of a value. Taken for comments, they would hide a row.
const SHEET_ERRORS: [&str; 7] = [
    "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// What typesetting and word processors make of `-`.
pub const MINUS_SIGNS: [char; 2] = ['\u{2212}', '\u{2013}'];

#[derive(Clone, Copy, Debug, Default)]
pub struct Piece<'a> {
    pub text: &'a str,
    pub line: u32,
    /// In bytes from the start of the line.
    pub start: usize,
}

pub trait Pieces<'a>: Iterator<Item = Piece<'a>> + Clone {}
impl<'a, T: Iterator<Item = Piece<'a>> + Clone> Pieces<'a> for T {}

/// Every line as it is.
pub fn lines(text: &str) -> impl Pieces<'_> {
    text::lines(text).zip(0..).map(|((text, _), line)| Piece {
        text,
        line,
        start: 0,
    })
}

/// The lines that say something, without comments and the spaces around them.
pub fn content(text: &str) -> impl Pieces<'_> {
    lines(text)
        .map(|line| line.uncommented().trim())
        .filter(|line| !line.text.is_empty())
}

/// What may stand between two numbers.
#[inline]
pub fn is_separator(character: char) -> bool {
    matches!(
        character,
        ' ' | '\t' | ',' | ';' | '"' | '\'' | '\u{a0}' | '\u{feff}'
    )
}

impl<'a> Piece<'a> {
    pub fn at(self) -> Location {
        Span::new(self.start, self.start + self.text.len()).on(self.line)
    }

    /// `inner` must be a slice of this piece's text.
    #[inline]
    pub fn part(self, inner: &'a str) -> Self {
        Self {
            text: inner,
            start: self.start + (inner.as_ptr().addr() - self.text.as_ptr().addr()),
            ..self
        }
    }

    /// The character that starts at this byte; empty past the end.
    pub fn character(self, offset: usize) -> Self {
        let start = self.text.floor_char_boundary(offset);
        self.part(&self.text[start..self.text.ceil_char_boundary(start + 1)])
    }

    pub fn last_character(self) -> Self {
        self.character(self.text.len().saturating_sub(1))
    }

    pub fn trim(self) -> Self {
        self.part(self.text.trim_matches(is_space))
    }

    pub fn unquoted(self) -> Self {
        self.part(
            self.text
                .trim_matches(|c| is_space(c) || matches!(c, '"' | '\'')),
        )
    }

    /// Up to `#` or `//`.
    pub fn uncommented(self) -> Self {
        let bytes = self.text.as_bytes();
        let starts_comment = |rest: &str| {
            rest.starts_with("//")
                || (rest.starts_with('#')
                    && !SHEET_ERRORS.iter().any(|error| rest.starts_with(error)))
        };
        let end =
            memchr::memchr2_iter(b'#', b'/', bytes).find(|&at| starts_comment(&self.text[at..]));
        self.part(&self.text[..end.unwrap_or(bytes.len())])
    }

    pub fn fields(self) -> impl Pieces<'a> + DoubleEndedIterator {
        self.text
            .split(is_separator)
            .filter(|field| !field.is_empty())
            .map(move |field| self.part(field))
    }

    /// The characters that are no gap, each with its byte offset.
    pub fn symbols(self, is_gap: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, char)> {
        self.text
            .char_indices()
            .filter(move |&(_, symbol)| !is_gap(symbol))
    }

    /// A whole number. One that is too long for 64 bits is the nearest that is not, and `1.0` is 1.
    #[inline]
    pub fn integer(self) -> Option<i64> {
        self.text.parse().ok().or_else(|| {
            let number = match self.text.strip_prefix(MINUS_SIGNS) {
                Some(digits) if !digits.starts_with(['-', '+']) => -digits.parse::<f64>().ok()?,
                _ => self.text.parse().ok()?,
            };
            (number.fract() == 0.0).then_some(number as i64)
        })
    }

    /// Two whole numbers: `1,2`, `1 2` or `(1, 2)`.
    pub fn pair(self) -> Option<(i64, i64)> {
        let mut fields = self
            .part(self.unquoted().text.trim_matches(['(', ')', '[', ']']))
            .fields();
        let pair = (fields.next()?.integer()?, fields.next()?.integer()?);
        fields.next().is_none().then_some(pair)
    }
}

/// A whole number from 0. One that is too long for 32 bits is the greatest that is not, so that a limit refuses it.
pub fn count(text: &str) -> Option<u32> {
    match text.parse::<u32>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(u32::MAX),
        parsed => parsed.ok(),
    }
}
