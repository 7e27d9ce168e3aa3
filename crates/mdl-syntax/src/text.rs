//! What counts as a space or a line, and helpers for the wording of messages.

use std::fmt::Display;

/// The characters that mean nothing between tokens. A stray byte order mark is as invisible as the others.
const SPACES: [char; 4] = [' ', '\t', '\u{a0}', '\u{feff}'];

pub fn is_space(character: char) -> bool {
    SPACES.contains(&character)
}

pub fn is_closer_or_space(character: char) -> bool {
    matches!(character, ')' | ']' | ';') || is_space(character)
}

/// How many bytes of spaces `bytes` starts with.
#[inline]
pub(crate) fn leading_spaces(bytes: &[u8]) -> usize {
    let mut rest = bytes;
    while let [b' ' | b'\t', after @ ..]
    | [0xc2, 0xa0, after @ ..]
    | [0xef, 0xbb, 0xbf, after @ ..] = rest
    {
        rest = after;
    }
    bytes.len() - rest.len()
}

/// Each line with its ending: LF, CRLF or CR. The last has none, and is empty after a final newline.
pub fn lines(text: &str) -> impl Iterator<Item = (&str, &'static str)> + Clone {
    let mut rest = Some(text);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        let Some(end) = memchr::memchr2(b'\n', b'\r', text.as_bytes()) else {
            return Some((text, ""));
        };
        let ending = match text.as_bytes()[end..] {
            [b'\r', b'\n', ..] => "\r\n",
            [b'\r', ..] => "\r",
            _ => "\n",
        };
        rest = Some(&text[end + ending.len()..]);
        Some((&text[..end], ending))
    })
}

/// A piece of the user's text for a message: in backticks, cut if long, with invisible characters spelled out.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut quoted = String::from("`");
    for (count, character) in text.chars().enumerate() {
        match character {
            _ if count == LONGEST => return quoted + "...`",
            _ if is_invisible(character) => quoted.extend(character.escape_unicode()),
            _ => quoted.push(character),
        }
    }
    quoted + "`"
}

/// Whether showing the character as it is would show nothing, or act on the terminal or the text around it.
pub fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// `1 step`, `3 steps`.
pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `a, b or c`, with `last` as the last joint. Past 16 the rest is counted.
pub fn list(items: impl IntoIterator<Item = impl Display>, last: &str) -> String {
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items
        .by_ref()
        .take(16)
        .map(|item| item.to_string())
        .collect();
    match items.count() {
        0 => {}
        more => shown.push(format!("{more} more")),
    }
    match shown.split_last() {
        Some((end, start)) if !start.is_empty() => format!("{} {last} {end}", start.join(", ")),
        _ => shown.concat(),
    }
}

/// The candidate that `word` is most likely a slip for.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > 40 {
        return None;
    }
    let word = word.to_lowercase();
    let tolerance = word.len().div_ceil(3);
    let close_in_length = candidates
        .into_iter()
        .filter(|candidate| candidate.len().abs_diff(word.len()) <= tolerance);
    let scored =
        close_in_length.map(|candidate| (strsim::osa_distance(&word, candidate), candidate));
    scored
        .filter(|&(distance, _)| distance <= tolerance)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}
