//! From a line's text to its [`Item`].

mod grammar;
mod paint;
mod setting;
mod token;

use std::sync::Arc;

use self::paint::{Drawing, read_color, read_style};
use self::setting::read_value;
use self::token::{Expected, Part};
use crate::scan::scan_string;
use crate::settings::Key;
use crate::tree::{Item, SyntaxError};
use crate::{Line, Span, text};

/// Parses each line, which comes with its ending.
/// A line that `earlier` has at the same place is not parsed again.
pub(crate) fn lines<'a>(
    lines: impl Iterator<Item = (&'a str, &'static str)>,
    earlier: &[Arc<Line>],
) -> Vec<Arc<Line>> {
    let parser = grammar::item();
    let mut parsed: Vec<Arc<Line>> = Vec::new();
    for (text, ending) in lines {
        let is_same = |line: &&Arc<Line>| *line.text == *text && line.ending == ending;
        // Sharing a repeated line keeps a file of a hundred million blank or junk lines within
        // memory.
        let mut known = parsed.last().into_iter().chain(earlier.get(parsed.len()));
        let line = match known.find(is_same) {
            Some(line) => Arc::clone(line),
            None => Arc::new(parse_line(&parser, text, ending)),
        };
        parsed.push(line);
    }
    parsed
}

fn parse_line<'a>(parser: &impl Part<'a, Item>, text: &'a str, ending: &'static str) -> Line {
    let code = code_span(text);
    let mut line = Line {
        text: text.into(),
        ending,
        code,
        item: Item::Blank,
        error: None,
    };
    if code.is_empty() {
        return line;
    }
    let bytes = &text.as_bytes()[..code.end as usize];
    let (item, errors) = parser.parse(bytes).into_output_errors();
    line.item = item.unwrap_or(Item::Unknown);
    if let Some(first) = errors.first() {
        line.error = Some(Box::new(syntax_error(first, errors.len(), &line)));
    }
    read_setting(&mut line);
    read_paint(&mut line);
    line
}

/// The line without its comment and the spaces at either end.
fn code_span(line: &str) -> Span {
    let start = text::leading_spaces(line.as_bytes());
    let rest = &line[start..];
    if rest.starts_with('#') {
        return Span::new(start, start);
    }
    let code = &rest[..comment_start(rest.as_bytes())];
    Span::new(start, start + code.trim_end_matches(text::is_space).len())
}

/// The offset of the first `//` outside a string, or else of the end.
fn comment_start(bytes: &[u8]) -> usize {
    let mut offset = 0;
    while let Some(found) = memchr::memchr2(b'/', b'"', &bytes[offset..]) {
        offset += found;
        match bytes[offset..] {
            [b'/', b'/', ..] => return offset,
            [b'"', ..] => match scan_string(&bytes[offset..]) {
                Some(length) => offset += length,
                None => break,
            },
            _ => offset += 1,
        }
    }
    bytes.len()
}

/// The first of the errors that the grammar reported. If it is the only one and is at the closer,
/// the line can still be understood.
fn syntax_error(first: &Expected, error_count: usize, line: &Line) -> SyntaxError {
    let code = &line.text[..line.code.end as usize];
    let start = code.floor_char_boundary(first.offset);
    let length = code[start..].chars().next().map_or(0, char::len_utf8);
    let mut error = SyntaxError {
        span: Span::new(start, start + length),
        expected: first.what,
        missing_closer: None,
        has_extra_closers: false,
    };
    if error_count == 1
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

/// Gives a setting its meaning, which depends on the table of settings and not on the grammar.
fn read_setting(line: &mut Line) {
    let is_whole = line.is_whole();
    let Item::Setting(setting) = &mut line.item else {
        return;
    };
    setting.key = Key::from_name(&line.text[setting.name.range()]);
    if is_whole && let Some(key) = setting.key {
        setting.value = Some(read_value(key, &line.text, setting));
    }
}

/// Gives the colour and the style of a trail or a shade their meaning.
fn read_paint(line: &mut Line) {
    let is_whole = line.is_whole();
    let (slot, drawing) = match &mut line.item {
        Item::Trail(trail) => (&mut trail.paint, Drawing::Trail),
        Item::Chain(chain) => {
            let drawing = if chain.is_shade {
                Drawing::Shade
            } else {
                Drawing::Trail
            };
            (&mut chain.paint, drawing)
        }
        _ => return,
    };
    let Some(paint) = slot else { return };

    // A colour that runs into the syntax error may be only half typed.
    if !is_whole
        && let Some(error) = &line.error
        && paint.atom.span.end >= error.span.start
    {
        *slot = None;
        return;
    }
    paint.color = read_color(&line.text, &paint.atom);
    if is_whole {
        paint.style = read_style(&line.text, &paint.words, drawing);
    }
}
