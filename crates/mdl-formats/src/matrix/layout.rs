//! Which part of a text is the matrix: not its title, its header or its index.

use mdl_syntax::text::is_space;

use crate::line_slice::{self, LineSlice, LineSlices};
use crate::sheet::{self, Separator};

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    text: &'a str,
    pub has_title: bool,
    /// What follows the index in each row, if there is one.
    index_separator: Option<Separator>,
}

impl<'a> Layout<'a> {
    pub fn of(text: &'a str) -> Self {
        let index_separator = index_separator(text);
        Self {
            text,
            // An index has a header above it.
            has_title: index_separator.is_some() || starts_with_title(text),
            index_separator,
        }
    }

    pub fn rows(self) -> impl LineSlices<'a> {
        self.rows_with_tabs().map(LineSlice::trim)
    }

    /// With the tabs at their ends, which may stand for empty cells.
    pub fn rows_with_tabs(self) -> impl LineSlices<'a> {
        let title_lines = usize::from(self.has_title);
        lines(self.text)
            .skip(title_lines)
            .map(move |row| match self.index_separator {
                Some(separator) => sheet::without_first_cell(row, separator),
                None => row,
            })
    }
}

pub fn width(row: LineSlice) -> usize {
    row.fields().count()
}

pub fn number_count(row: LineSlice) -> usize {
    row.fields()
        .filter(|field| field.integer().is_some())
        .count()
}

pub fn starts_with_number(row: LineSlice) -> bool {
    row.fields().next().and_then(LineSlice::integer).is_some()
}

/// Without the rows of bare commas that a spreadsheet makes of blank lines.
fn lines(text: &str) -> impl LineSlices<'_> {
    let is_padding = |character| character != '\t' && is_space(character);
    line_slice::lines(text)
        .map(LineSlice::uncommented)
        .filter(|line| line.trim().fields().next().is_some())
        .map(move |line| line.part(line.text.trim_matches(is_padding)))
}

/// Neither `nan` nor `#N/A`, which stand for values.
fn is_name(field: LineSlice) -> bool {
    field.text.contains(char::is_alphabetic)
        && !field.text.starts_with('#')
        && field.text.parse::<f64>().is_err()
}

fn starts_with_title(text: &str) -> bool {
    let mut lines = lines(text);
    let (Some(first), Some(second)) = (lines.next(), lines.next()) else {
        return false;
    };
    if starts_with_number(first) {
        return false;
    }
    // A line as wide as the next is a row with a mistake, unless it names the columns.
    if width(first) == width(second) {
        return number_count(first) == 0 && first.fields().any(is_name);
    }
    // So is one that is mostly numbers.
    2 * number_count(first) <= width(first)
}

/// What splits the table, if its first column is an index as pandas and R write it.
fn index_separator(text: &str) -> Option<Separator> {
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
    let are_names = names.iter().copied().all(is_name);
    if are_names && names.len() > 1 {
        return Some(separator);
    }
    if !are_names && !sheet::is_numbering(names) {
        return None;
    }
    // One name may be a title, and numbers may be a row that lacks its first cell. So the index
    // must look like one too.
    let mut index = lines.map(|row| sheet::first_cell(row, separator));
    let counts_rows = index.clone().nth(1).is_some() && sheet::is_numbering(index.clone());
    if counts_rows || index.all(is_name) {
        Some(separator)
    } else {
        None
    }
}
