//! A cell a line, as a script or a spreadsheet writes it.

use super::columns::{self, Columns};
use super::entry::Entry;
use super::records::{self, Record, is_data, is_surely_comment, names, starts_with_quote};
use crate::line_slice::{self, LineSlice};
use crate::reporter::Reporter;
use crate::sheet::{self, Separator};

/// A run has a few columns. A wider table with `i` and `j` or `x` and `y` among them is a matrix
/// under the alphabet.
const MOST_NAMED: usize = 8;

/// The lines that decide a file's separator.
const SAMPLE_LINES: usize = 100;

/// The lines that are searched for a header, to recognise a run.
const HEADER_LINES: usize = 20;

pub struct Table {
    pub entries: Vec<Entry>,
    /// The lines, from 0, that were taken for comments, but would be rows if their `#` were part of
    /// a value.
    pub doubtful_lines: Vec<u32>,
}

/// Whether a header shows a run beyond doubt. A title such as `3 rows, 2 columns` does not.
pub fn recognises(text: &str) -> bool {
    let lines = line_slice::lines(text)
        .filter(|line| !line.trim().text.is_empty())
        .take(HEADER_LINES);
    for (header, below) in lines.clone().zip(lines.skip(1)) {
        let uncommented = header.uncommented();
        if is_data(&sheet::cells(uncommented, Separator::of(uncommented))) {
            return false;
        }
        if is_header_over(header, below) {
            return true;
        }
    }
    false
}

fn is_header_over(header: LineSlice, below: LineSlice) -> bool {
    let separator = Separator::of(header);
    let names = names(header, separator);
    let Some(columns) = Columns::named(&names) else {
        return false;
    };
    let Some(first) = records::all(below.text, separator).next() else {
        return false;
    };
    let is_split_alike = if separator == Separator::Spaces {
        // With only spaces between them, the words of any sentence would pass for names.
        names.len() <= 2 && Separator::of(below.uncommented()) == separator
    } else {
        names.len() <= MOST_NAMED && sheet::fields(below, separator).len() > 1
    };
    let is_word = |place: usize| {
        !names[place]
            .text
            .contains(|c: char| c.is_ascii_digit() || c == ' ')
    };
    // R writes no name for its column of row names.
    let is_as_wide = first.cells.len() == names.len() || first.cells.len() == names.len() + 1;
    is_split_alike
        && is_data(&first.cells)
        && is_as_wide
        && is_word(columns.row)
        && is_word(columns.col)
}

pub fn read(text: &str, reporter: &mut Reporter) -> Option<Table> {
    let separator = choose_separator(text);
    let records = records::all(text, separator);
    let Some(mut first) = first_row(records.clone(), separator) else {
        let last_line = line_slice::content_lines(text).last().unwrap_or_default();
        return reporter.expected("a line with a row and a column, such as `3,12`", last_line);
    };
    // The header that pandas writes is made of numbers too.
    let mut below = records
        .clone()
        .filter(|record| record.line_number() > first.line_number());
    if let Some(next) = below.find(Record::is_filled)
        && columns::is_numbered_header(&first, &next)
    {
        first = next;
    }
    let is_above = |record: &Record| record.line_number() < first.line_number();
    let above = records.clone().take_while(is_above);
    let columns = columns::choose(above, &first, separator, reporter)?;
    read_rows(records.skip_while(is_above), columns, reporter)
}

/// How well a separator suits a file. The earlier field counts for more.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Suitability {
    splits_header: bool,
    rows: usize,
}

/// The one that splits a header into its names, or else makes rows of the most lines.
fn choose_separator(text: &str) -> Separator {
    // Of several that are as good, `max_by_key` takes the last, and the first is wanted.
    let separators = Separator::ALL.into_iter().rev();
    separators
        .max_by_key(|&separator| suitability(text, separator))
        .unwrap_or(Separator::Comma)
}

fn suitability(text: &str, separator: Separator) -> Suitability {
    let mut has_header = false;
    let mut rows = 0;
    let lines = line_slice::lines(text).filter(|&line| !is_surely_comment(line));
    for line in lines.take(SAMPLE_LINES) {
        // Spaces split any sentence, so a header shows nothing about them.
        let may_be_header = rows == 0 && separator != Separator::Spaces;
        if may_be_header && Columns::named(&sheet::cells(line, separator)).is_some() {
            has_header = true;
        }
        if is_row_with(line, separator) {
            rows += 1;
        }
    }
    Suitability {
        splits_header: has_header && rows > 0,
        rows,
    }
}

fn is_row_with(line: LineSlice, separator: Separator) -> bool {
    let splits = |separator| {
        is_data(&sheet::cells(line, separator))
            || is_data(&sheet::cells(line.uncommented(), separator))
    };
    // Spaces around another separator are only padding.
    let is_padding = separator == Separator::Spaces
        && Separator::ALL
            .into_iter()
            .any(|other| other != separator && splits(other));
    splits(separator) && !is_padding
}

fn first_row<'a>(
    records: impl Iterator<Item = Record<'a>>,
    separator: Separator,
) -> Option<Record<'a>> {
    let mut named: Option<Columns> = None;
    for record in records {
        if is_data(&record.cells)
            || named.is_some_and(|columns| columns.entry_past_mark(&record).is_some())
        {
            return Some(record);
        }
        if let Some(columns) = Columns::named(&names(record.line, separator)) {
            named = Some(columns);
        }
    }
    None
}

fn read_rows<'a>(
    records: impl Iterator<Item = Record<'a>>,
    columns: Columns,
    reporter: &mut Reporter,
) -> Option<Table> {
    let mut entries = Vec::new();
    let mut doubtful_lines = Vec::new();
    let mut has_marked_row = false;
    for record in records {
        if let Some(entry) = columns.entry(&record.cells, record.line) {
            if record.line.trim().text.starts_with('#') {
                has_marked_row = true;
            }
            entries.push(entry);
        } else if let Some(entry) = columns.entry_past_mark(&record) {
            if !record.is_filled() && !starts_with_quote(record.line) {
                doubtful_lines.push(record.line_number());
            }
            entries.push(entry);
        } else if record.is_filled() {
            return columns.report_missing(&record, reporter);
        }
    }
    // `#red,0,1` is a row among others that start with `#`, and else may be one that is commented
    // out.
    if has_marked_row || doubtful_lines.len() == entries.len() {
        doubtful_lines.clear();
    }
    entries.retain(|entry| doubtful_lines.binary_search(&entry.at.line).is_err());
    Some(Table {
        entries,
        doubtful_lines,
    })
}
