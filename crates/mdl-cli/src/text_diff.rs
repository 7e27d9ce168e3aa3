//! How a text would change, for `--diff`.

use std::time::Duration;

use mdl_syntax::encoding::Encoding;
use mdl_workspace::Text;
use similar::TextDiff;

use crate::terminal::{self, Stream};

/// In a pipe it matches the file's bytes, for `patch`, unless those are UTF-16.
pub fn diff(name: &str, old: &Text, new_text: &str) -> Vec<u8> {
    if Stream::Stdout.is_terminal() {
        return in_colour(&unified_diff(name, &old.text, new_text)).into();
    }
    match old.encoding {
        Encoding::Utf8WithBom => unified_diff(
            name,
            &format!("\u{feff}{}", old.text),
            &format!("\u{feff}{new_text}"),
        )
        .into(),
        Encoding::Windows1252 => old.encoding.encode(unified_diff(name, &old.text, new_text)),
        _ => unified_diff(name, &old.text, new_text).into(),
    }
}

fn unified_diff(name: &str, old: &str, new: &str) -> String {
    let name = terminal::escape(name);
    // The shortest diff of two huge texts can take hours; past the timeout a longer one is taken.
    let diff = TextDiff::configure()
        .timeout(Duration::from_secs(1))
        .diff_lines(old, new);
    diff.unified_diff().header(&name, &name).to_string()
}

fn in_colour(diff: &str) -> String {
    let mut painted = String::new();
    for line in terminal::escape_lines(diff).lines() {
        painted += &match line.chars().next() {
            Some('+') => Stream::Stdout.paint(terminal::ADDED, line),
            Some('-') => Stream::Stdout.paint(terminal::REMOVED, line),
            Some('@') => Stream::Stdout.paint(terminal::NOTE, line),
            _ => line.into(),
        };
        painted.push('\n');
    }
    painted
}
