//! Slices of lines that know their place in the file, so that a diagnostic can point at them.

use std::num::IntErrorKind;

use mdl_syntax::text::{self, is_space};
use mdl_syntax::{Location, Span};

/// A spreadsheet writes these in place of a value. Taken for comments, they would hide a row.
const SHEET_ERRORS: [&str; 7] = [
    "#N/A", "#DIV/0!", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!",
];

/// What typesetting and word processors make of `-`.
pub const MINUS_SIGNS: [char; 2] = ['\u{2212}', '\u{2013}'];

/// A line or a part of one, and where it is.
#[derive(Clone, Copy, Debug, Default)]
pub struct LineSlice<'a> {
    pub text: &'a str,
    /// Counted from 0.
    pub line: u32,
    /// In bytes from the start of the line.
    pub start: usize,
}

/// Two whole numbers, in the order in which they are written.
#[derive(Clone, Copy)]
pub struct Pair {
    pub first: i64,
    pub second: i64,
}

impl Pair {
    pub fn swapped(self) -> Self {
        Self {
            first: self.second,
            second: self.first,
        }
    }
}

/// Slices that can be gone through more than once, without being kept in memory.
pub trait LineSlices<'a>: Iterator<Item = LineSlice<'a>> + Clone {}
impl<'a, T: Iterator<Item = LineSlice<'a>> + Clone> LineSlices<'a> for T {}

/// Every line as it is.
pub fn lines(text: &str) -> impl LineSlices<'_> {
    text::lines(text)
        .zip(0..)
        .map(|((text, _), line)| LineSlice {
            text,
            line,
            start: 0,
        })
}

/// The lines that say something, without comments and the spaces around them.
pub fn content_lines(text: &str) -> impl LineSlices<'_> {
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

impl<'a> LineSlice<'a> {
    /// Where it is, for a diagnostic.
    pub fn at(self) -> Location {
        Span::new(self.start, self.end()).on(self.line)
    }

    /// `inner` must be a slice of this slice's text.
    #[inline]
    pub fn part(self, inner: &'a str) -> Self {
        let offset = inner.as_ptr().addr() - self.text.as_ptr().addr();
        Self {
            text: inner,
            line: self.line,
            start: self.start + offset,
        }
    }

    /// The byte after its last, from the start of the line.
    pub fn end(self) -> usize {
        self.start + self.text.len()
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

    /// Without the quotes and spaces around it.
    pub fn unquoted(self) -> Self {
        let is_wrapping = |character| is_space(character) || matches!(character, '"' | '\'');
        self.part(self.text.trim_matches(is_wrapping))
    }

    /// Up to `#` or `//`.
    pub fn uncommented(self) -> Self {
        for offset in memchr::memchr2_iter(b'#', b'/', self.text.as_bytes()) {
            if starts_comment(&self.text[offset..]) {
                return self.part(&self.text[..offset]);
            }
        }
        self
    }

    /// What stands between the separators. Several separators in a row count as one.
    pub fn fields(self) -> impl LineSlices<'a> + DoubleEndedIterator {
        self.text
            .split(is_separator)
            .filter(|field| !field.is_empty())
            .map(move |field| self.part(field))
    }

    /// The characters that are not gaps, each with its byte offset.
    pub fn symbols(self, is_gap: impl Fn(char) -> bool) -> impl Iterator<Item = (usize, char)> {
        self.text
            .char_indices()
            .filter(move |&(_, symbol)| !is_gap(symbol))
    }

    /// A whole number, which may be written as `1.0`. One that is too long for 64 bits is clamped.
    #[inline]
    pub fn integer(self) -> Option<i64> {
        match self.text.parse() {
            Ok(integer) => Some(integer),
            Err(_) => whole_float(self.text),
        }
    }

    /// Two whole numbers: `1,2`, `1 2` or `(1, 2)`.
    pub fn pair(self) -> Option<Pair> {
        let inside_brackets = self.unquoted().text.trim_matches(['(', ')', '[', ']']);
        let mut fields = self.part(inside_brackets).fields();
        let first = fields.next()?.integer()?;
        let second = fields.next()?.integer()?;
        if fields.next().is_some() {
            return None;
        }
        Some(Pair { first, second })
    }
}

fn starts_comment(text: &str) -> bool {
    if text.starts_with('#') {
        return !SHEET_ERRORS.iter().any(|error| text.starts_with(error));
    }
    text.starts_with("//")
}

/// A number without a fraction, perhaps after a typeset minus sign.
fn whole_float(text: &str) -> Option<i64> {
    let number: f64 = match text.strip_prefix(MINUS_SIGNS) {
        Some(digits) if !digits.starts_with(['-', '+']) => -digits.parse::<f64>().ok()?,
        _ => text.parse().ok()?,
    };
    if number.fract() == 0.0 {
        Some(number as i64)
    } else {
        None
    }
}

/// A whole number from 0. One that is too long for 32 bits is clamped, so that a limit refuses it.
pub fn count(text: &str) -> Option<u32> {
    match text.parse::<u32>() {
        Err(error) if *error.kind() == IntErrorKind::PosOverflow => Some(u32::MAX),
        parsed => parsed.ok(),
    }
}
