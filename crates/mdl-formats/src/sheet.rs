//! Lines as a spreadsheet or a data frame writes them: cells that may be empty or quoted, a header
//! and an index.

use std::cell::RefCell;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use mdl_syntax::text::is_space;

use crate::line_slice::LineSlice;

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
    pub fn of(line: LineSlice) -> Self {
        for separator in Self::ALL {
            if outside_quotes(line.text).any(|part| part.as_bytes().contains(&separator.byte())) {
                return separator;
            }
        }
        Self::Spaces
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

/// The parts of a line that are not between double quotes.
pub fn outside_quotes(line: &str) -> impl Iterator<Item = &str> {
    line.split('"').step_by(2)
}

thread_local! {
    /// One for each separator, since building a parser takes far longer than reading a line. It is
    /// the `csv` crate's own parser, which unlike that crate's reader says where each field ends,
    /// so that a diagnostic can point at a field.
    static PARSERS: RefCell<[Reader; 4]> = RefCell::new(Separator::ALL.map(parser));
}

fn parser(separator: Separator) -> Reader {
    ReaderBuilder::new().delimiter(separator.byte()).build()
}

/// The bytes of the field that `text` starts with, quotes included. Inside quotes it may hold line
/// breaks.
pub fn field_length(text: &str, separator: Separator) -> usize {
    if separator == Separator::Spaces && !text.starts_with('"') {
        return text.find(is_space).unwrap_or(text.len());
    }
    PARSERS.with_borrow_mut(|parsers| {
        let parser = &mut parsers[separator as usize];
        parser.reset();
        // The parser copies the field here, a part at a time. Only its length is wanted.
        let mut unquoted = [0; 64];
        let mut length = 0;
        while length < text.len() {
            let (result, read, _) = parser.read_field(&text.as_bytes()[length..], &mut unquoted);
            length += read;
            if let ReadFieldResult::Field { .. } = result {
                // The parser has also read the separator.
                return length.saturating_sub(1);
            }
        }
        length
    })
}

struct FirstField<'a> {
    /// As it is written, with its quotes.
    field: LineSlice<'a>,
    /// What follows its separator, if it has one.
    rest: Option<LineSlice<'a>>,
}

fn first_field(line: LineSlice<'_>, separator: Separator) -> FirstField<'_> {
    let text = line
        .text
        .trim_start_matches(|character| separator.is_padding(character));
    let length = text.floor_char_boundary(field_length(text, separator));
    let (field, after) = text.split_at(length);
    let after_separator = after.strip_prefix(|_: char| true);
    FirstField {
        field: line.part(field),
        rest: after_separator.map(|rest| line.part(rest)),
    }
}

/// The fields as they are written. Empty ones keep their place. Those past [`MOST_COLUMNS`] are not
/// looked at.
pub fn fields(line: LineSlice<'_>, separator: Separator) -> Vec<LineSlice<'_>> {
    let mut fields = Vec::new();
    let mut rest = Some(line);
    while let Some(text) = rest
        && fields.len() < MOST_COLUMNS
    {
        let first = first_field(text, separator);
        if separator != Separator::Spaces || !first.field.text.is_empty() {
            fields.push(first.field);
        }
        rest = first.rest;
    }
    fields
}

/// The fields without their quotes.
pub fn cells(line: LineSlice<'_>, separator: Separator) -> Vec<LineSlice<'_>> {
    fields(line, separator)
        .into_iter()
        .map(LineSlice::unquoted)
        .collect()
}

/// The first field, without its quotes.
pub fn first_cell(line: LineSlice<'_>, separator: Separator) -> LineSlice<'_> {
    first_field(line, separator).field.unquoted()
}

pub fn without_first_cell(line: LineSlice<'_>, separator: Separator) -> LineSlice<'_> {
    let end_of_line = line.part(&line.text[line.text.len()..]);
    first_field(line, separator).rest.unwrap_or(end_of_line)
}

/// The names of the other columns, if the first is an index: pandas and R leave the header's cell
/// above it empty.
pub fn names_beside_index<'a>(
    header: &[LineSlice<'a>],
    below: &[LineSlice],
) -> Option<Vec<LineSlice<'a>>> {
    let is_filled = |cell: &LineSlice| !cell.text.is_empty();
    let (corner, names) = header.split_first()?;
    let is_index = !is_filled(corner) && below.first().is_some_and(is_filled);
    if is_index && header.len() == below.len() && names.iter().all(is_filled) {
        Some(names.to_vec())
    } else {
        None
    }
}

/// Whether the labels are `from`, `from + 1` and so on. R puts a `V` before those of columns.
pub fn counts_from<'a>(from: i64, labels: impl IntoIterator<Item = LineSlice<'a>>) -> bool {
    labels
        .into_iter()
        .zip(from..)
        .all(|(label, number)| label.text.trim_start_matches('V').parse() == Ok(number))
}

/// Whether the labels only number their rows or columns, as pandas does from 0 and R from 1.
pub fn is_numbering<'a>(labels: impl IntoIterator<Item = LineSlice<'a>> + Clone) -> bool {
    counts_from(0, labels.clone()) || counts_from(1, labels)
}
