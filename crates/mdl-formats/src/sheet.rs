//! Lines as a spreadsheet or a data frame writes them: cells that may be empty or quoted, a header and an index.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use mdl_syntax::text::is_space;

use crate::piece::Piece;

/// As many as a spreadsheet has.
pub const MOST_COLUMNS: usize = 1 << 14;

/// What stands between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    Semicolon,
    Tab,
    Comma,
    /// Any number of them.
    Spaces,
}

impl Separator {
    /// Those that are least likely to stand inside a cell come first.
    pub const ALL: [Self; 4] = [Self::Semicolon, Self::Tab, Self::Comma, Self::Spaces];

    /// What splits the line, to judge by it alone.
    pub fn of(line: Piece) -> Self {
        let is_used = |separator: &Self| {
            line.text
                .split('"')
                .step_by(2)
                .any(|unquoted| unquoted.as_bytes().contains(&separator.byte()))
        };
        Self::ALL.into_iter().find(is_used).unwrap_or(Self::Spaces)
    }

    fn byte(self) -> u8 {
        match self {
            Self::Semicolon => b';',
            Self::Tab => b'\t',
            Self::Comma => b',',
            Self::Spaces => b' ',
        }
    }

    fn is_padding(self, character: char) -> bool {
        is_space(character) && !(self == Self::Tab && character == '\t')
    }
}

thread_local! {
    /// One for each separator, since building a parser takes far longer than reading a line. It is the `csv` crate's
    /// own parser, which unlike that crate's reader says where each field ends, so that a field can be blamed.
    static PARSERS: RefCell<[Reader; 4]> =
        RefCell::new(Separator::ALL.map(|separator| ReaderBuilder::new().delimiter(separator.byte()).build()));
}

/// The bytes of the field that `text` starts with, quotes included. Inside quotes it may hold line breaks.
pub fn field_length(text: &str, separator: Separator) -> usize {
    if separator == Separator::Spaces && !text.starts_with('"') {
        return text.find(is_space).unwrap_or(text.len());
    }
    PARSERS.with_borrow_mut(|parsers| {
        let parser = &mut parsers[separator as usize];
        parser.reset();
        let mut unquoted = [0; 64];
        let mut length = 0;
        while length < text.len() {
            let (result, read, _) = parser.read_field(&text.as_bytes()[length..], &mut unquoted);
            length += read;
            if let ReadFieldResult::Field { .. } = result {
                return length.saturating_sub(1);
            }
        }
        length
    })
}

/// The first field as it is written, and what follows its separator, if it has one.
fn first_field(line: Piece<'_>, separator: Separator) -> (Piece<'_>, Option<Piece<'_>>) {
    let text = line
        .text
        .trim_start_matches(|character| separator.is_padding(character));
    let (field, rest) = text.split_at(text.floor_char_boundary(field_length(text, separator)));
    let mut rest = rest.chars();
    let after_separator = rest.next().map(|_| line.part(rest.as_str()));
    (line.part(field), after_separator)
}

/// The fields as they are written. Empty ones keep their place. Those past [`MOST_COLUMNS`] are not looked at.
pub fn fields(line: Piece<'_>, separator: Separator) -> Vec<Piece<'_>> {
    let mut fields = Vec::new();
    let mut rest = Some(line);
    while let Some(text) = rest
        && fields.len() < MOST_COLUMNS
    {
        let (field, after) = first_field(text, separator);
        if separator != Separator::Spaces || !field.text.is_empty() {
            fields.push(field);
        }
        rest = after;
    }
    fields
}

/// The fields without their quotes.
pub fn cells(line: Piece<'_>, separator: Separator) -> Vec<Piece<'_>> {
    fields(line, separator)
        .into_iter()
        .map(Piece::unquoted)
        .collect()
}

/// The first cell, and the line without it.
pub fn split_first(line: Piece<'_>, separator: Separator) -> (Piece<'_>, Piece<'_>) {
    let (first, rest) = first_field(line, separator);
    (
        first.unquoted(),
        rest.unwrap_or(line.part(&line.text[line.text.len()..])),
    )
}

/// The names of the other columns, if the first is an index: pandas and R leave the header's cell above it empty.
pub fn names_beside_index<'a>(header: &[Piece<'a>], below: &[Piece]) -> Option<Vec<Piece<'a>>> {
    let is_filled = |cell: &Piece| !cell.text.is_empty();
    let (corner, names) = header.split_first()?;
    let is_index = !is_filled(corner) && below.first().is_some_and(is_filled);
    (is_index && header.len() == below.len() && names.iter().all(is_filled)).then(|| names.to_vec())
}

/// Whether the labels are `from`, `from + 1` and so on. R puts a `V` before those of columns.
pub fn counts_from<'a>(from: i64, labels: impl IntoIterator<Item = Piece<'a>>) -> bool {
    labels
        .into_iter()
        .zip(from..)
        .all(|(label, number)| label.text.trim_start_matches('V').parse() == Ok(number))
}

/// Whether the labels only number their rows or columns, as pandas does from 0 and R from 1.
pub fn is_numbering<'a>(labels: impl IntoIterator<Item = Piece<'a>> + Clone) -> bool {
    counts_from(0, labels.clone()) || counts_from(1, labels)
}
