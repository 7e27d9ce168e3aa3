//! The `KEY=value` lines of a config.

use mdl_syntax::Location;
use mdl_syntax::text::is_space;

use crate::line_slice::{LineSlice, lines};

/// The lines that are neither blank nor a comment.
pub(super) fn code_lines(text: &str) -> impl Iterator<Item = LineSlice<'_>> {
    lines(text)
        .map(LineSlice::trim)
        .filter(|line| !line.uncommented().text.is_empty() && !line.text.starts_with(';'))
}

#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    /// The key as it is written.
    pub name: LineSlice<'a>,
    /// Without its comment and its quotes.
    pub value: LineSlice<'a>,
}

impl<'a> Entry<'a> {
    pub fn of(line: LineSlice<'a>) -> Option<Self> {
        let (name, rest) = line.text.split_once('=')?;
        if name.is_empty() {
            return None;
        }
        let name = line.part(name).trim();
        let rest = line.part(rest).trim();
        let value = line.part(before_comment(name.text, rest.text)).unquoted();
        Some(Self { name, value })
    }

    /// Where the value is, or the key if the value is empty.
    pub fn at(self) -> Location {
        if self.value.text.is_empty() {
            self.name.at()
        } else {
            self.value.at()
        }
    }
}

fn before_comment<'a>(key: &str, value: &'a str) -> &'a str {
    let is_file_name = key.eq_ignore_ascii_case("OUTPUT_FILE");
    let quoted = quoted_length(value);
    for (offset, _) in value.match_indices('#') {
        let before = &value[..offset];
        // In a file name, a comment needs a space before it.
        let is_part_of_name = is_file_name && offset > 0 && !before.ends_with(is_space);
        if offset >= quoted && !is_part_of_name {
            return before;
        }
    }
    value
}

/// The bytes of the quoted string that the text starts with, or 0.
fn quoted_length(text: &str) -> usize {
    for quote in ['"', '\''] {
        if let Some(rest) = text.strip_prefix(quote)
            && let Some(inside) = rest.find(quote)
        {
            return inside + 2 * quote.len_utf8();
        }
    }
    0
}
