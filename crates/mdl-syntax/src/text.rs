//! What counts as a space or a line, and helpers for the wording of messages.

use std::fmt::Display;

/// The characters that mean nothing between tokens. A stray byte order mark is as invisible as the
/// others.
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
    // These are `SPACES` in UTF-8.
    while let [b' ' | b'\t', after @ ..]
    | [0xc2, 0xa0, after @ ..]
    | [0xef, 0xbb, 0xbf, after @ ..] = rest
    {
        rest = after;
    }
    bytes.len() - rest.len()
}

/// Each line with its ending: LF, CRLF or CR. The last has none, and is empty after a final
/// newline.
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

/// A piece of the user's text for a message: in backticks, cut if long, with invisible characters
/// spelled out.
pub fn quote(text: &str) -> String {
    const LONGEST: usize = 60;
    let mut quoted = String::from("`");
    for (count, character) in text.chars().enumerate() {
        if count == LONGEST {
            return quoted + "...`";
        }
        if is_invisible(character) {
            quoted.extend(character.escape_unicode());
        } else {
            quoted.push(character);
        }
    }
    quoted + "`"
}

/// Whether showing the character as it is would show nothing, or act on the terminal or the text
/// around it.
pub fn is_invisible(character: char) -> bool {
    let is_zero_width = matches!(character, '\u{200b}' | '\u{2060}'..='\u{2065}');
    let is_separator = matches!(character, '\u{2028}' | '\u{2029}');
    let marks_direction = matches!(character, '\u{200e}' | '\u{200f}');
    let sets_direction = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    character.is_control() || is_zero_width || is_separator || marks_direction || sets_direction
}

/// `1 step`, `3 steps`.
pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// `a, b or c`, where `conjunction` is "or". A long list ends in "or 5 more".
pub fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    const MOST_SHOWN: usize = 16;
    let mut items = items.into_iter();
    let mut shown: Vec<String> = items
        .by_ref()
        .take(MOST_SHOWN)
        .map(|item| item.to_string())
        .collect();
    let left_out = items.count();
    if left_out > 0 {
        shown.push(format!("{left_out} more"));
    }
    let last = shown.pop().unwrap_or_default();
    if shown.is_empty() {
        return last;
    }
    format!("{} {conjunction} {last}", shown.join(", "))
}

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST_WORD: usize = 40;
    if word.len() > LONGEST_WORD {
        return None;
    }
    let word = word.to_lowercase();
    // One letter in three may be wrong.
    let tolerance = word.len().div_ceil(3);
    let mut best = None;
    let mut best_distance = tolerance + 1;
    for candidate in candidates {
        if candidate.len().abs_diff(word.len()) > tolerance {
            continue;
        }
        let distance = strsim::osa_distance(&word, candidate);
        if distance < best_distance {
            best = Some(candidate);
            best_distance = distance;
        }
    }
    best
}

/// With a capital as its first letter.
pub fn capitalized(words: &str) -> String {
    let (first, rest) = words.split_at(words.ceil_char_boundary(1));
    first.to_uppercase() + rest
}
