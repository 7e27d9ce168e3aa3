//! The grammar's leaves, and its recovery.
//!
//! Each token skips the spaces after it. The scanners in [`crate::scan`] read the bytes inside
//! `custom`, which is several times as fast as combinators on rows and numbers.

use chumsky::error::{Error, LabelError};
use chumsky::prelude::*;
use chumsky::util::MaybeRef;

use crate::Span;
use crate::moves::Moves;
use crate::scan::{scan_cell_and_joint, scan_letters, scan_number, scan_string, scan_word};
use crate::steps::Steps;
use crate::text::leading_spaces;
use crate::tree::{Cells, Coordinate, Number};

pub(super) type Input<'a> = &'a [u8];
pub(super) type Extra = extra::Err<Expected>;

/// A parser of one line's code.
pub(super) trait Part<'a, O>: Parser<'a, Input<'a>, O, Extra> + Clone {}
impl<'a, O, P: Parser<'a, Input<'a>, O, Extra> + Clone> Part<'a, O> for P {}

/// What should have stood at an offset. Only [`required`] and [`closer`] report one, so the default
/// is never seen.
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

/// Recovers from a missing part: says what was expected and drops the rest of the line. The parts
/// after it then come out as `None` too, and the item keeps all that came before.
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

/// Reports what was expected here, and skips the rest of the line.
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

/// A token that has no value. `scan` gives its length.
fn span_token<'a>(scan: impl Fn(&[u8]) -> Option<usize> + Clone) -> impl Part<'a, Span> {
    token(move |rest| Some(((), scan(rest)?))).map(|((), span)| span)
}

pub(super) fn spaces<'a>() -> impl Part<'a, ()> {
    span_token(|_| Some(0)).ignored()
}

/// A letter in either case, or a punctuation mark.
pub(super) fn symbol<'a>(symbol: u8) -> impl Part<'a, Span> {
    span_token(move |rest| {
        let first = rest.first()?.to_ascii_lowercase();
        if first == symbol { Some(1) } else { None }
    })
}

pub(super) fn keyword<'a>(word: &'static str) -> impl Part<'a, Span> {
    span_token(move |rest| {
        let start = rest.get(..word.len())?;
        if start.eq_ignore_ascii_case(word.as_bytes()) {
            Some(word.len())
        } else {
            None
        }
    })
}

pub(super) fn number<'a>() -> impl Part<'a, Number> {
    token(scan_number).map(|(value, span)| Number { value, span })
}

/// Anything up to a space or a punctuation mark of the language.
pub(super) fn word<'a>() -> impl Part<'a, Span> {
    span_token(|rest| scan_word(rest, b""))
}

/// A setting's name. It ends at `=`, so that the error in `[unit=3]` is at that character.
pub(super) fn name<'a>() -> impl Part<'a, Span> {
    span_token(|rest| scan_word(rest, b"="))
}

pub(super) fn string<'a>() -> impl Part<'a, Span> {
    span_token(scan_string)
}

/// Any number of whole moves.
pub(super) fn moves<'a>() -> impl Part<'a, (Option<Steps>, Span)> {
    token(|rest| {
        let mut moves = Moves::new(rest, 0);
        let steps = Steps::pack(&mut moves);
        // Packing stops early in a long path, so read on to its end.
        while moves.next().is_some() {}
        Some((steps, moves.offset()))
    })
}

/// Any number of `c(1,2)`, each with its joint after it: the bulk of a long trail. The grammar
/// reads other spellings.
pub(super) fn plain_cells<'a>(joint: u8) -> impl Part<'a, Vec<Coordinate>> {
    let scan = move |rest: &[u8], start: usize| {
        let mut cells = Vec::new();
        let mut length = 0;
        while let Some((cell, taken)) = scan_cell_and_joint(&rest[length..], start + length, joint)
        {
            cells.push(cell);
            length += taken;
        }
        Some((cells, length))
    };
    placed_token(scan).map(|(cells, _)| cells)
}

/// Any number of row letters.
pub(super) fn cells<'a>() -> impl Part<'a, Cells> {
    token(|rest| Some(scan_letters(rest))).map(|(letters, span)| Cells {
        span,
        count: letters.count,
        plain: letters.plain,
    })
}
