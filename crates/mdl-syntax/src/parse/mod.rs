//! From a line's text to its [`Item`].

mod grammar;
mod token;

use std::sync::Arc;

use chumsky::Parser;

pub(crate) use self::token::scan_number;
use self::token::{Expected, scan_string};
use crate::tree::{Item, Paint, SyntaxError};
use crate::{Line, Span, text, value};

pub(crate) fn lines<'a>(lines: impl Iterator<Item = (&'a str, &'static str)>) -> Vec<Arc<Line>> {
    let parser = grammar::item();
    let mut parsed: Vec<Arc<Line>> = Vec::new();
    for (text, ending) in lines {
        // Sharing a repeated line keeps a file of a hundred million blank or junk lines within memory.
        if let Some(same) = parsed
            .last()
            .filter(|last| *last.text == *text && last.ending == ending)
        {
            parsed.push(Arc::clone(same));
            continue;
        }
        let code = code_span(text);
        let mut line = Line {
            text: text.into(),
            ending,
            code,
            item: Item::Blank,
            error: None,
        };
        if !code.is_empty() {
            let (item, errors) = parser
                .parse(&text.as_bytes()[..code.end as usize])
                .into_output_errors();
            line.item = item.unwrap_or(Item::Unknown);
            line.error = errors
                .first()
                .map(|first| Box::new(syntax_error(first, errors.len(), &line)));
            read_values(&mut line);
        }
        parsed.push(Arc::new(line));
    }
    parsed
}

/// The line without its comment and the spaces at either end.
fn code_span(line: &str) -> Span {
    let bytes = line.as_bytes();
    let start = text::leading_spaces(bytes);
    let mut end = if bytes.get(start) == Some(&b'#') {
        start
    } else {
        bytes.len()
    };
    let mut offset = start;
    while let Some(found) = memchr::memchr2(b'/', b'"', &bytes[offset..end]) {
        offset += found;
        match bytes[offset..] {
            [b'/', b'/', ..] => end = offset,
            [b'"', ..] => {
                offset = scan_string(&bytes[offset..]).map_or(end, |length| offset + length)
            }
            _ => offset += 1,
        }
    }
    Span::new(
        start,
        start + line[start..end].trim_end_matches(text::is_space).len(),
    )
}

fn syntax_error(first: &Expected, count: usize, line: &Line) -> SyntaxError {
    let code = &line.text[..line.code.end as usize];
    let start = code.floor_char_boundary(first.offset);
    let length = code[start..].chars().next().map_or(0, char::len_utf8);
    let mut error = SyntaxError {
        span: Span::new(start, start + length),
        expected: first.what,
        missing_closer: None,
        has_extra_closers: false,
    };
    if count == 1
        && let Some(closer) = first.closer
    {
        let (understood, rest) = code.split_at(start);
        if rest.is_empty() {
            error.missing_closer = Some(closer);
        } else {
            error.has_extra_closers = are_extra_closers(understood, rest, closer);
        }
    }
    error
}

/// Whether `rest` adds nothing to a line but closers, and the line has its own `closer`.
fn are_extra_closers(understood: &str, rest: &str, closer: char) -> bool {
    if !rest.chars().all(text::is_closer_or_space) {
        return false;
    }
    let understood = understood.trim_end_matches(text::is_space);
    if understood.ends_with(closer) {
        return true;
    }
    // As in `[exit:c3,5)]`, where a `(` is missing.
    let is_unopened = rest.starts_with(')') && !understood.ends_with(')');
    rest.contains(closer) && !is_unopened
}

/// Gives atoms their meaning, which is a matter of the settings table and not of the grammar.
fn read_values(line: &mut Line) {
    let whole = line.is_whole();
    let broken_at = line
        .error
        .as_ref()
        .filter(|_| !whole)
        .map_or(u32::MAX, |error| error.span.start);
    let read_color = |paint: &mut Option<Paint>, is_shade| {
        paint.take_if(|paint| paint.atom.span.end >= broken_at);
        if let Some(paint) = paint {
            paint.color = value::color(&line.text, &paint.atom);
            if whole {
                paint.style = value::style(&line.text, &paint.words, is_shade);
            }
        }
    };
    match &mut line.item {
        Item::Setting(setting) => {
            setting.key = crate::settings::Key::from_name(&line.text[setting.name.range()]);
            setting.value = setting
                .key
                .filter(|_| whole)
                .map(|key| value::read(key, &line.text, setting));
        }
        Item::Trail(trail) => read_color(&mut trail.paint, false),
        Item::Chain(chain) => read_color(&mut chain.paint, chain.is_shade),
        _ => {}
    }
}
