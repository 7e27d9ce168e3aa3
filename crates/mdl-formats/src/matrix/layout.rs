//! Which part of a text is the matrix: not its title, its header or its index.

use mdl_syntax::text::is_space;

use crate::piece::{self, Piece, Pieces};
use crate::sheet::{self, Separator};

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    text: &'a str,
    pub has_title: bool,
    /// What follows the index in each row, if there is one.
    index_end: Option<Separator>,
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut top = lines(text);
        let (index_end, has_title) = (
            index_end(text),
            top.next().zip(top.next()).is_some_and(is_title),
        );
        Self {
            text,
            has_title: has_title || index_end.is_some(),
            index_end,
        }
    }

    pub fn rows(self) -> impl Pieces<'a> {
        self.rows_with_tabs().map(Piece::trim)
    }

    /// With the tabs at their ends, which may stand for empty cells.
    pub fn rows_with_tabs(self) -> impl Pieces<'a> {
        let rows = lines(self.text).skip(self.has_title.into());
        rows.map(move |row| {
            self.index_end
                .map_or(row, |separator| sheet::split_first(row, separator).1)
        })
    }
}

pub fn width(row: Piece) -> usize {
    row.fields().count()
}

pub fn numbers(row: Piece) -> usize {
    row.fields()
        .filter(|field| field.integer().is_some())
        .count()
}

pub fn starts_with_number(row: Piece) -> bool {
    row.fields().next().and_then(Piece::integer).is_some()
}

/// Without the rows of bare commas that a spreadsheet makes of blank lines.
fn lines(text: &str) -> impl Pieces<'_> {
    let lines = piece::lines(text)
        .map(Piece::uncommented)
        .filter(|line| line.trim().fields().next().is_some());
    lines.map(|line| line.part(line.text.trim_matches(|c| c != '\t' && is_space(c))))
}

/// Neither `nan` nor `#N/A`, which stand for values.
fn is_name(field: Piece) -> bool {
    field.text.contains(char::is_alphabetic)
        && !field.text.starts_with('#')
        && field.text.parse::<f64>().is_err()
}

/// A first row that is mostly numbers is a row with a slip. So is one as wide as the next, unless it names the columns.
fn is_title((first, second): (Piece, Piece)) -> bool {
    !starts_with_number(first)
        && if width(first) == width(second) {
            numbers(first) == 0 && first.fields().any(is_name)
        } else {
            2 * numbers(first) <= width(first)
        }
}

fn index_end(text: &str) -> Option<Separator> {
    let mut lines = lines(text);
    let header = lines.next()?;
    let separator = Separator::of(header);
    if separator == Separator::Spaces {
        return None;
    }
    let below = lines.clone().next()?;
    let names = sheet::names_beside_index(
        &sheet::cells(header, separator),
        &sheet::cells(below, separator),
    )?;
    let index = lines.map(|row| sheet::split_first(row, separator).0);
    // One name may be a title, and numbers a row that lacks its first cell. Then the index must look like one too.
    let is_named = names.iter().copied().all(is_name);
    let counts = || index.clone().nth(1).is_some() && sheet::is_numbering(index.clone());
    let is_index = || counts() || index.clone().all(is_name);
    let is_sure =
        (is_named && names.len() > 1) || ((is_named || sheet::is_numbering(names)) && is_index());
    is_sure.then_some(separator)
}
