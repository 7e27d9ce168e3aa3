//! The `KEY=value` lines of a config.

use mdl_syntax::text::is_space;

use crate::piece::{Piece, lines};

/// The lines that are neither blank nor a comment.
pub(super) fn code_lines(text: &str) -> impl Iterator<Item = Piece<'_>> {
    lines(text)
        .map(Piece::trim)
        .filter(|line| !line.uncommented().text.is_empty() && !line.text.starts_with(';'))
}

/// A line's key, and all that follows its `=`.
pub(super) fn entry(line: Piece<'_>) -> Option<(Piece<'_>, Piece<'_>)> {
    let (key, rest) = line
        .text
        .split_once('=')
        .filter(|(key, _)| !key.is_empty())?;
    Some((line.part(key).trim(), line.part(rest).trim()))
}

/// Without its comment and its quotes. In a file name, a comment needs a space before it.
pub(super) fn bare(value: Piece<'_>, is_file_name: bool) -> Piece<'_> {
    let text = value.text;
    let quote = text
        .chars()
        .next()
        .filter(|first| matches!(first, '"' | '\''));
    let quoted = quote
        .and_then(|quote| text[1..].find(quote))
        .map_or(0, |end| end + 2);
    let is_comment =
        |&at: &usize| at >= quoted && (!is_file_name || at == 0 || text[..at].ends_with(is_space));
    let comment = text.match_indices('#').map(|(at, _)| at).find(is_comment);
    value
        .part(&text[..comment.unwrap_or(text.len())])
        .unquoted()
}
