//! The grammar's leaves, and its recovery.
//!
//! Each token skips the spaces after it. Runs of bytes are scanned by hand inside `custom`, which is several times
//! as fast as combinators on rows and numbers.

use chumsky::error::{Error, LabelError};
use chumsky::prelude::*;
use chumsky::util::MaybeRef;

use crate::Span;
use crate::moves::Moves;
use crate::steps::Steps;
use crate::text::leading_spaces;
use crate::tree::{Cells, Coordinate, Number};

pub(super) type Input<'a> = &'a [u8];
pub(super) type Extra = extra::Err<Expected>;

/// A parser of one line's code.
pub(super) trait Part<'a, O>: Parser<'a, Input<'a>, O, Extra> + Clone {}
impl<'a, O, P: Parser<'a, Input<'a>, O, Extra> + Clone> Part<'a, O> for P {}

/// What should have stood at an offset. Only [`required`] and [`closer`] report one, so the default is never seen.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Expected {
    pub offset: usize,
    pub what: &'static str,
    /// What ends this kind of line, if all before its end was there.
    pub closer: Option<char>,
}

impl<'a> Error<'a, Input<'a>> for Expected {}

impl<'a, L> LabelError<'a, Input<'a>, L> for Expected {
    fn expected_found<E: IntoIterator<Item = L>>(
        _: E,
        _: Option<MaybeRef<'a, u8>>,
        span: SimpleSpan,
    ) -> Self {
        Self {
            offset: span.start,
            ..Self::default()
        }
    }
}

/// Recovers from a missing part: says what was expected and drops the rest of the line. The parts after it then
/// come out as `None` too, and the item keeps all that came before.
pub(super) fn required<'a, O>(
    part: impl Part<'a, O>,
    what: &'static str,
) -> impl Part<'a, Option<O>> {
    part.map(Some).or(give_up(what, None).map(|()| None))
}

/// The `;` or `]` that ends a line, with nothing after it.
pub(super) fn closer<'a>(closer: u8, what: &'static str) -> impl Part<'a, ()> {
    let too_much = give_up(
        "the end of the line (one setting or statement a line)",
        Some(closer.into()),
    );
    symbol(closer)
        .ignore_then(end().or(too_much))
        .or(give_up(what, Some(closer.into())))
}

fn give_up<'a>(what: &'static str, closer: Option<char>) -> impl Part<'a, ()> {
    any().repeated().validate(move |(), extra, errors| {
        let span: SimpleSpan = extra.span();
        errors.emit(Expected {
            offset: span.start,
            what,
            closer,
        });
    })
}

/// A token that `scan` finds at the start of the remaining bytes, as its value and its length.
fn token<'a, O>(scan: impl Fn(&[u8]) -> Option<(O, usize)> + Clone) -> impl Part<'a, (O, Span)> {
    placed_token(move |rest, _| scan(rest))
}

/// The same, for a `scan` that needs to know the offset of those bytes.
fn placed_token<'a, O>(
    scan: impl Fn(&[u8], usize) -> Option<(O, usize)> + Clone,
) -> impl Part<'a, (O, Span)> {
    custom(move |input| {
        let cursor = input.cursor();
        let start = *cursor.inner();
        let rest: &[u8] = input.slice_from(&cursor..);
        let (value, length) = scan(rest, start).ok_or_else(Expected::default)?;
        for _ in 0..length + leading_spaces(&rest[length..]) {
            input.skip();
        }
        Ok((value, Span::new(start, start + length)))
    })
}

pub(super) fn spaces<'a>() -> impl Part<'a, ()> {
    token(|_| Some(((), 0))).ignored()
}

/// A letter in either case, or a punctuation mark.
pub(super) fn symbol<'a>(symbol: u8) -> impl Part<'a, Span> {
    token(move |rest| (rest.first()?.to_ascii_lowercase() == symbol).then_some(((), 1)))
        .map(|(_, span)| span)
}

pub(super) fn keyword<'a>(word: &'static str) -> impl Part<'a, Span> {
    let matches = move |rest: &[u8]| {
        rest.get(..word.len())
            .is_some_and(|it| it.eq_ignore_ascii_case(word.as_bytes()))
    };
    token(move |rest| matches(rest).then_some(((), word.len()))).map(|(_, span)| span)
}

pub(super) fn number<'a>() -> impl Part<'a, Number> {
    token(scan_number).map(|(value, span)| Number { value, span })
}

/// An integer that saturates, and its length.
#[inline]
pub(crate) fn scan_number(bytes: &[u8]) -> Option<(i64, usize)> {
    let sign = usize::from(matches!(bytes.first()?, b'-' | b'+'));
    let (mut value, mut length) = (0_i64, sign);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        value = value
            .saturating_mul(10)
            .saturating_add(i64::from(digit - b'0'));
        length += 1;
    }
    (length > sign).then_some((if bytes[0] == b'-' { -value } else { value }, length))
}

/// Anything up to a space or a punctuation mark of the language.
pub(super) fn word<'a>() -> impl Part<'a, Span> {
    word_before(b"")
}

/// A setting's name. It ends at `=`, so that the error in `[unit=3]` is at that character.
pub(super) fn name<'a>() -> impl Part<'a, Span> {
    word_before(b"=")
}

fn word_before<'a>(stops: &'static [u8]) -> impl Part<'a, Span> {
    let scan = move |rest: &[u8]| {
        let ends_at = |at: usize| match &rest[at..] {
            // Curly quotes from a word processor would otherwise pass as two more placeholder characters.
            [0xe2, 0x80, 0x9c | 0x9d, ..] => true,
            rest => {
                b",:;()[]\">".contains(&rest[0])
                    || stops.contains(&rest[0])
                    || leading_spaces(rest) > 0
            }
        };
        let length = (0..rest.len())
            .find(|&at| ends_at(at))
            .unwrap_or(rest.len());
        (length > 0).then_some(((), length))
    };
    token(scan).map(|(_, span)| span)
}

pub(super) fn string<'a>() -> impl Part<'a, Span> {
    token(|rest| Some(((), scan_string(rest)?))).map(|(_, span)| span)
}

/// The length of a quoted string, quotes included.
pub(super) fn scan_string(bytes: &[u8]) -> Option<usize> {
    if bytes.first() != Some(&b'"') {
        return None;
    }
    // `mdlc` has no escapes and reads `".\"` as two characters, so the last `\"` closes a string if nothing else does.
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

/// Any number of whole moves.
pub(super) fn moves<'a>() -> impl Part<'a, (Option<Steps>, Span)> {
    token(|rest| {
        let mut length = 0;
        let mut moves = Moves::new(rest, 0).inspect(|written| length = written.span.end as usize);
        let steps = Steps::pack(&mut moves);
        moves.for_each(drop);
        Some((steps, length))
    })
}

/// Any number of `c(1,2)`, each with its joint after it: the bulk of a long trail. The grammar reads other spellings.
pub(super) fn plain_cells<'a>(joint: u8) -> impl Part<'a, Vec<Coordinate>> {
    let next = move |rest: &[u8], start: usize| {
        let number_before = |at: usize, end: u8| {
            let (value, length) = scan_number(&rest[at..])?;
            (*rest.get(at + length)? == end).then_some((value, at + length + 1))
        };
        rest.starts_with(b"c(").then_some(())?;
        let (row, comma) = number_before(2, b',')?;
        let (col, end) = number_before(comma, b')')?;
        let at = end + leading_spaces(&rest[end..]);
        let coordinate = Coordinate {
            row,
            col,
            span: Span::new(start, start + end),
        };
        (*rest.get(at)? == joint).then(|| (coordinate, at + 1 + leading_spaces(&rest[at + 1..])))
    };
    let scan = move |rest: &[u8], start: usize| {
        let (mut cells, mut length) = (Vec::new(), 0);
        while let Some((cell, taken)) = next(&rest[length..], start + length) {
            cells.push(cell);
            length += taken;
        }
        Some((cells, length))
    };
    placed_token(scan).map(|(cells, _)| cells)
}

/// Any number of row letters.
pub(super) fn cells<'a>() -> impl Part<'a, Cells> {
    token(|rest| Some(scan_cells(rest))).map(|((count, plain), span)| Cells { span, count, plain })
}

fn scan_cells(bytes: &[u8]) -> ((u32, bool), usize) {
    let is_plain = |byte: u8| (byte == b'w') | (byte == b'p');
    // Without an early exit inside a chunk, the compiler tests all of its bytes at once.
    let (chunks, _) = bytes.as_chunks::<32>();
    let plain_chunks = chunks
        .iter()
        .take_while(|chunk| chunk.iter().fold(true, |all, &byte| all & is_plain(byte)));
    let mut length = plain_chunks.count() * 32;
    let (mut count, mut plain) = (length, true);
    loop {
        let next = length + leading_spaces(&bytes[length..]);
        let Some(&letter) = bytes.get(next).filter(|byte| byte.is_ascii_alphabetic()) else {
            return ((count as u32, plain), length);
        };
        plain &= next == length && is_plain(letter);
        count += 1;
        length = next + 1;
    }
}
