//! Lines as a spreadsheet or a data frame writes them: cells that may be empty or quoted, a header and an index.

use mdl_syntax::text::is_space;

use crate::piece::Piece;

/// As many as a spreadsheet has.
pub const MOST_COLUMNS: usize = 1 << 14;

/// What splits the line, unless spaces do.
pub fn separator(line: Piece) -> Option<char> {
    let is_used = |&separator: &char| line.text.split('"').step_by(2).any(|unquoted| unquoted.contains(separator));
    [';', '\t', ','].into_iter().find(is_used)
}

/// Empty cells keep their place. Those past [`MOST_COLUMNS`] are not looked at.
pub fn cells(line: Piece<'_>) -> Vec<Piece<'_>> {
    let cell = |text| line.part(text).unquoted();
    match separator(line) {
        Some(separator) => line.text.split(outside_quotes(separator)).take(MOST_COLUMNS).map(cell).collect(),
        None => line.text.split(is_space).filter(|text| !text.is_empty()).take(MOST_COLUMNS).map(cell).collect(),
    }
}

/// The first cell, and the line without it.
pub fn split_first(line: Piece<'_>, separator: char) -> (Piece<'_>, Piece<'_>) {
    let (first, rest) = line.text.split_once(outside_quotes(separator)).unwrap_or(line.text.split_at(line.text.len()));
    (line.part(first).unquoted(), line.part(rest))
}

fn outside_quotes(separator: char) -> impl FnMut(char) -> bool {
    let mut is_quoted = false;
    move |character| {
        is_quoted ^= character == '"';
        character == separator && !is_quoted
    }
}

/// The names of the other columns, if the first is an index: pandas and R leave the header's cell above it empty.
pub fn names_beside_index<'a>(header: Piece<'a>, below: Piece) -> Option<Vec<Piece<'a>>> {
    let is_filled = |cell: &Piece| !cell.text.is_empty();
    let (header, below) = (cells(header), cells(below));
    let (corner, names) = header.split_first()?;
    let is_index = !is_filled(corner) && below.first().is_some_and(is_filled);
    (is_index && header.len() == below.len() && names.iter().all(is_filled)).then(|| names.to_vec())
}

/// Whether the labels are `from`, `from + 1` and so on. R puts a `V` before those of columns.
pub fn counts_from<'a>(from: i64, labels: impl IntoIterator<Item = Piece<'a>>) -> bool {
    labels.into_iter().zip(from..).all(|(label, number)| label.text.trim_start_matches('V').parse() == Ok(number))
}

/// Whether the labels only number their rows or columns, as pandas does from 0 and R from 1.
pub fn is_numbering<'a>(labels: impl IntoIterator<Item = Piece<'a>> + Clone) -> bool {
    counts_from(0, labels.clone()) || counts_from(1, labels)
}
