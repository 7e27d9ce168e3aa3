//! The `KEY=value` lines of a config.

use mdl_syntax::text::{is_space, lines};
use mdl_syntax::{Location, Span};

/// A piece of a line, without the spaces around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece<'a> {
    pub text: &'a str,
    line: u32,
    start: usize,
}

impl Piece<'_> {
    pub fn at(self) -> Location {
        Span::new(self.start, self.start + self.text.len()).on(self.line)
    }

    fn part(self, from: usize, to: usize) -> Self {
        let text = self.text[from..to].trim_start_matches(is_space);
        Self { text: text.trim_end_matches(is_space), start: self.start + to - text.len(), ..self }
    }

    pub fn split(self, separator: char) -> Option<(Self, Self)> {
        let at = self.text.find(separator)?;
        Some((self.part(0, at), self.part(at + separator.len_utf8(), self.text.len())))
    }

    /// Without the pair of characters, each of one byte, that encloses it, if one does.
    pub fn inside(self, pairs: &[(char, char)]) -> Self {
        let encloses = |&(open, close)| self.text.strip_prefix(open).is_some_and(|rest: &str| rest.ends_with(close));
        if pairs.iter().any(encloses) { self.part(1, self.text.len() - 1) } else { self }
    }

    /// As a value: without its comment and its quotes. In a file name, a comment needs a space before it.
    pub fn value(self, is_file_name: bool) -> Self {
        let quote = self.text.chars().next().filter(|first| matches!(first, '"' | '\''));
        let quoted = quote.and_then(|quote| self.text[1..].find(quote)).map_or(0, |end| end + 2);
        let is_comment =
            |&at: &usize| at >= quoted && (!is_file_name || at == 0 || self.text[..at].ends_with(is_space));
        let comment = self.text.match_indices('#').map(|(at, _)| at).find(is_comment);
        self.part(0, comment.unwrap_or(self.text.len())).inside(&[('"', '"'), ('\'', '\'')])
    }
}

/// The lines that are neither blank nor a comment.
pub(super) fn code_lines(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let pieces = lines(text).zip(0..).map(|((text, _), line)| Piece { text, line, start: 0 }.part(0, text.len()));
    pieces
        .filter(|piece| !piece.text.is_empty() && !piece.text.starts_with(['#', ';']) && !piece.text.starts_with("//"))
}
