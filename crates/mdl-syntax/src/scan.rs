//! Scanners for the tokens that are read byte by byte. Each looks at the start of `bytes`, and says
//! how many bytes the token takes.

use crate::Span;
use crate::coordinate::Coordinate;
use crate::text::leading_spaces;

/// An integer and its length. The value saturates.
#[inline]
pub(crate) fn scan_number(bytes: &[u8]) -> Option<(i64, usize)> {
    let first = *bytes.first()?;
    let sign_length = usize::from(matches!(first, b'-' | b'+'));
    let mut value = 0_i64;
    let mut length = sign_length;
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        value = value
            .saturating_mul(10)
            .saturating_add(i64::from(digit - b'0'));
        length += 1;
    }
    if length == sign_length {
        return None;
    }
    if first == b'-' {
        value = -value;
    }
    Some((value, length))
}

/// The length of a word. It ends at a space, at a punctuation mark of the language, or at one of
/// `stops`.
pub(crate) fn scan_word(bytes: &[u8], stops: &[u8]) -> Option<usize> {
    let mut length = 0;
    while length < bytes.len() && !ends_word(&bytes[length..], stops) {
        length += 1;
    }
    if length == 0 {
        return None;
    }
    Some(length)
}

fn ends_word(rest: &[u8], stops: &[u8]) -> bool {
    const PUNCTUATION: &[u8] = b",:;()[]\">";
    // Curly quotes from a word processor would otherwise pass as two more placeholder characters.
    let is_curly_quote = matches!(rest, [0xe2, 0x80, 0x9c | 0x9d, ..]);
    is_curly_quote
        || PUNCTUATION.contains(&rest[0])
        || stops.contains(&rest[0])
        || leading_spaces(rest) > 0
}

/// The length of a quoted string, quotes included.
pub(crate) fn scan_string(bytes: &[u8]) -> Option<usize> {
    if bytes.first() != Some(&b'"') {
        return None;
    }
    // `mdlc` has no escapes and reads `".\"` as two characters, so the last `\"` closes a string if
    // nothing else does.
    let mut last_escaped_quote = None;
    let mut offset = 1;
    while offset < bytes.len() {
        match bytes[offset..] {
            [b'"', ..] => return Some(offset + 1),
            [b'\\', b'"', ..] => {
                offset += 2;
                last_escaped_quote = Some(offset);
            }
            [b'\\', b'\\', ..] => offset += 2,
            _ => offset += 1,
        }
    }
    last_escaped_quote
}

/// Exactly `c(1,2)` and then `joint`, with the length of both and of the spaces after them. `start`
/// is the offset of `bytes` in their line.
#[inline]
pub(crate) fn scan_cell_and_joint(
    bytes: &[u8],
    start: usize,
    joint: u8,
) -> Option<(Coordinate, usize)> {
    let rest = bytes.strip_prefix(b"c(")?;
    let (row, row_length) = scan_number(rest)?;
    let rest = rest[row_length..].strip_prefix(b",")?;
    let (col, col_length) = scan_number(rest)?;
    let rest = rest[col_length..].strip_prefix(b")")?;
    let span = Span::new(start, start + bytes.len() - rest.len());

    let rest = rest[leading_spaces(rest)..].strip_prefix(&[joint])?;
    let length = bytes.len() - rest.len() + leading_spaces(rest);
    Some((Coordinate { row, col, span }, length))
}

pub(crate) struct RowLetters {
    pub count: u32,
    /// Whether there is nothing but lower-case `w` and `p`, without spaces.
    pub plain: bool,
}

/// A row's letters, which may be spaced out, and their length.
pub(crate) fn scan_letters(bytes: &[u8]) -> (RowLetters, usize) {
    let mut length = plain_chunks_length(bytes);
    let mut letters = RowLetters {
        count: length as u32,
        plain: true,
    };
    loop {
        let spaces = leading_spaces(&bytes[length..]);
        match bytes.get(length + spaces) {
            Some(&letter) if letter.is_ascii_alphabetic() => {
                letters.plain &= spaces == 0 && is_plain(letter);
                letters.count += 1;
                length += spaces + 1;
            }
            _ => return (letters, length),
        }
    }
}

/// How many bytes at the start are `w` or `p`, counted in whole chunks.
fn plain_chunks_length(bytes: &[u8]) -> usize {
    const CHUNK: usize = 32;
    let (chunks, _) = bytes.as_chunks::<CHUNK>();
    let mut length = 0;
    for chunk in chunks {
        // Without an early exit inside a chunk, the compiler tests all of its bytes at once.
        let mut all_plain = true;
        for &byte in chunk {
            all_plain &= is_plain(byte);
        }
        if !all_plain {
            break;
        }
        length += CHUNK;
    }
    length
}

#[inline]
fn is_plain(letter: u8) -> bool {
    (letter == b'w') | (letter == b'p')
}
