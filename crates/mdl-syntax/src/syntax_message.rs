//! Puts a syntax error in words.

use crate::settings::Key;
use crate::text::quote;
use crate::tree::{Item, SyntaxError};
use crate::{Draft, Line, Span};

const CURLY_QUOTES: [char; 2] = ['\u{201c}', '\u{201d}'];

/// The text to underline. An empty span at the end of the line would be hard to see in an editor,
/// so the last character stands in for it.
pub(crate) fn visible_span(error: &SyntaxError, line: &Line) -> Span {
    if !error.span.is_empty() {
        return error.span;
    }
    let end = line.code.end as usize;
    Span::new(line.text.floor_char_boundary(end - 1), end)
}

pub(crate) fn describe(error: &SyntaxError, line: &Line) -> Draft {
    if is_setting_without_brackets(line) {
        return Draft::new("expected `[`")
            .help("write a setting in square brackets: `[name:value]`".to_owned());
    }
    if let Some(closer) = error.missing_closer {
        return Draft::new(format!("expected `{closer}` at the end of the line"));
    }

    let expected = error.expected;
    let found = line.slice(error.span);
    if found.is_empty() {
        return Draft::new(format!("expected {expected}, but the line ends"));
    }
    // A string that is never closed is reported at its opening quote.
    if found == "\"" && expected.contains(found) {
        return Draft::new(format!("expected {expected}"));
    }
    Draft::new(format!("expected {expected}, found {}", quote(found))).help(help(error, line))
}

/// As in `unit:25`.
fn is_setting_without_brackets(line: &Line) -> bool {
    let code = line.slice(line.code);
    let name = code.split([':', '=']).next().unwrap_or_default();
    line.item == Item::Unknown && Key::from_name(name.trim()).is_some()
}

/// Advice for the common mistakes.
fn help(error: &SyntaxError, line: &Line) -> Option<String> {
    let found = line.slice(error.span);
    let (before, rest) = line.text.split_at(error.span.start as usize);

    if let Item::Path(path) = &line.item
        && !path.moves.is_empty()
        && path.moves.end == error.span.start
        && found.parse::<u8>().is_ok()
    {
        const MOST_DIGITS: usize = 10;
        let digits = rest.chars().take_while(char::is_ascii_digit);
        let count: String = digits.take(MOST_DIGITS).collect();
        let letter = before
            .chars()
            .rfind(char::is_ascii_alphabetic)
            .unwrap_or('r');
        return Some(format!(
            "write the count in parentheses: `{letter}({count})`"
        ));
    }
    if found == ";" && matches!(line.item, Item::Setting(_)) && before.ends_with(']') {
        return Some("a setting needs no `;`".to_owned());
    }
    if found == "#" {
        return Some("a comment after a setting or statement starts with `//`".to_owned());
    }
    if line.slice(line.code).contains(CURLY_QUOTES) {
        return Some("use straight quotes: `\"`".to_owned());
    }
    None
}
