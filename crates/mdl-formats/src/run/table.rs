//! A cell a line, as a script or a spreadsheet writes it.

use mdl_syntax::code::Code;

use super::Entry;
use super::records::{
    self, Record, is_data, is_filled, is_surely_comment, names, starts_with_quote,
};
use crate::log::Log;
use crate::piece::{self, Piece};
use crate::sheet::{self, Separator};

/// The names of the row's column and of the column's, the most telling first.
const NAMES: [(&[&str], &[&str]); 4] = [
    (&["row", "rows"], &["col", "cols", "column", "columns"]),
    (&["y"], &["x"]),
    (&["r"], &["c"]),
    (&["i"], &["j"]),
];

/// A run has a few columns. A wider table with `i` and `j` or `x` and `y` among them is a matrix under the alphabet.
const MOST_NAMED: usize = 8;

/// The lines that decide a file's separator.
const SAMPLE_LINES: usize = 100;

#[derive(Default)]
pub(super) struct Table {
    pub entries: Vec<Entry>,
    /// The lines, from 0, that were taken for comments, but would be rows if their `#` were part of a value.
    pub doubtful_lines: Vec<u32>,
}

/// Which fields hold the row and the column.
#[derive(Clone, Copy)]
struct Places {
    row: usize,
    col: usize,
}

impl Places {
    fn shifted(self) -> Self {
        Self {
            row: self.row + 1,
            col: self.col + 1,
        }
    }

    fn entry(self, cells: &[Piece], line: Piece) -> Option<Entry> {
        Some(Entry {
            row: cells.get(self.row)?.integer()?,
            col: cells.get(self.col)?.integer()?,
            at: line.trim().at(),
        })
    }

    /// The record's entry if a `#` or `//` in an earlier cell is part of that cell, as in `C#` or a URL.
    fn entry_past_mark(self, record: &Record) -> Option<Entry> {
        if is_surely_comment(record.line) {
            return None;
        }
        let mut cells = record.raw_cells.clone();
        let last = cells.get_mut(self.row.max(self.col))?;
        *last = last.uncommented().unquoted();
        self.entry(&cells, record.line)
    }

    fn blame<T>(self, record: &Record, log: &mut Log) -> Option<T> {
        let has_row = record
            .cells
            .get(self.row)
            .is_some_and(|cell| cell.integer().is_some());
        let (place, what) = if has_row {
            (self.col, "a column")
        } else {
            (self.row, "a row")
        };
        match record.cells.get(place) {
            Some(&cell) if !cell.text.is_empty() => log.expected(what, cell),
            _ => log.expected(what, record.line.trim()),
        }
    }
}

/// Whether a header shows a run beyond doubt. A title such as `3 rows, 2 columns` does not.
pub fn recognises(text: &str) -> bool {
    let lines = piece::lines(text)
        .filter(|line| !line.trim().text.is_empty())
        .take(20);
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

fn is_header_over(header: Piece, below: Piece) -> bool {
    let separator = Separator::of(header);
    let names = names(header, separator);
    let Some(places) = named_places(&names) else {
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
    is_split_alike
        && is_data(&first.cells)
        && matches!(first.cells.len().checked_sub(names.len()), Some(0 | 1))
        && is_word(places.row)
        && is_word(places.col)
}

pub(super) fn read(text: &str, log: &mut Log) -> Option<Table> {
    let separator = choose_separator(text);
    let records = records::all(text, separator);
    let Some(mut first) = first_row(records.clone(), separator) else {
        let last_line = piece::content(text).last().unwrap_or_default();
        return log.expected("a line with a row and a column, such as `3,12`", last_line);
    };
    // The header that pandas writes is made of numbers too.
    if let Some(next) = records
        .clone()
        .find(|record| record.line.line > first.line.line && record.is_filled())
        && numbers_columns(&first, &next)
    {
        first = next;
    }
    let above = records
        .clone()
        .take_while(|record| record.line.line < first.line.line);
    let places = columns(above, &first, separator, log)?;
    rows(
        records.skip_while(|record| record.line.line < first.line.line),
        places,
        log,
    )
}

/// The one that splits a header into its names, or else makes rows of the most lines.
fn choose_separator(text: &str) -> Separator {
    let evidence = |&separator: &Separator| {
        let mut splits_header = false;
        let mut rows = 0;
        for line in piece::lines(text)
            .filter(|&line| !is_surely_comment(line))
            .take(SAMPLE_LINES)
        {
            let cells = sheet::cells(line, separator);
            // Spaces split any sentence.
            splits_header |=
                rows == 0 && separator != Separator::Spaces && named_places(&cells).is_some();
            rows += usize::from(is_row_with(line, separator));
        }
        (splits_header && rows > 0, rows)
    };
    // Of several that are as good, this takes the last that it sees.
    Separator::ALL
        .into_iter()
        .rev()
        .max_by_key(evidence)
        .unwrap_or(Separator::Comma)
}

fn is_row_with(line: Piece, separator: Separator) -> bool {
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
    let mut named: Option<Places> = None;
    for record in records {
        if is_data(&record.cells)
            || named.is_some_and(|places| places.entry_past_mark(&record).is_some())
        {
            return Some(record);
        }
        named = named_places(&names(record.line, separator)).or(named);
    }
    None
}

fn rows<'a>(
    records: impl Iterator<Item = Record<'a>>,
    places: Places,
    log: &mut Log,
) -> Option<Table> {
    let mut entries = Vec::new();
    let mut doubtful_lines = Vec::new();
    let mut has_marked_row = false;
    for record in records {
        if let Some(entry) = places.entry(&record.cells, record.line) {
            has_marked_row |= record.line.trim().text.starts_with('#');
            entries.push(entry);
        } else if let Some(entry) = places.entry_past_mark(&record) {
            if !record.is_filled() && !starts_with_quote(record.line) {
                doubtful_lines.push(record.line.line);
            }
            entries.push(entry);
        } else if record.is_filled() {
            return places.blame(&record, log);
        }
    }
    // `#red,0,1` is a row among others that start with `#`, and else may be one that is commented out.
    if has_marked_row || doubtful_lines.len() == entries.len() {
        doubtful_lines.clear();
    }
    entries.retain(|entry| doubtful_lines.binary_search(&entry.at.line).is_err());
    Some(Table {
        entries,
        doubtful_lines,
    })
}

/// Whether the header stands over an index, and only numbers the other columns.
fn numbers_columns(header: &Record, below: &Record) -> bool {
    sheet::names_beside_index(&header.cells, &below.cells).is_some_and(sheet::is_numbering)
}

/// Which of the names are the row's and the column's.
fn named_places(names: &[Piece]) -> Option<Places> {
    let find = |wanted: &[&str]| {
        let is_name = |word: &str| wanted.iter().any(|name| name.eq_ignore_ascii_case(word));
        let has_name = |cell: &Piece| cell.text.split(|c: char| !c.is_alphanumeric()).any(is_name);
        names
            .iter()
            .position(|cell| is_name(cell.text))
            .or(names.iter().position(has_name))
    };
    NAMES.iter().find_map(|(rows, cols)| {
        let places = Places {
            row: find(rows)?,
            col: find(cols)?,
        };
        if places.row == places.col {
            None
        } else {
            Some(places)
        }
    })
}

/// Where the row and the column stand, to judge by the lines above the first row.
fn columns<'a>(
    above: impl Iterator<Item = Record<'a>>,
    first: &Record,
    separator: Separator,
    log: &mut Log,
) -> Option<Places> {
    let mut named = None;
    let mut broken = None;
    let mut last = None;
    for record in above {
        let names = names(record.line, separator);
        if let Some(places) = named_places(&names) {
            // R writes no name for its column of row names.
            let has_row_names =
                first.cells.len() == names.len() + 1 && is_filled(&first.cells[names.len()..]);
            named = Some(if has_row_names {
                places.shifted()
            } else {
                places
            });
            broken = None;
        } else if record.is_filled() {
            broken.get_or_insert(record.line.trim());
            last = Some(record);
        }
    }
    match (named, broken) {
        (Some(_), Some(broken)) => log.expected("a row and a column", broken),
        (Some(places), None) => Some(places),
        (None, _) => unnamed_columns(last.as_ref(), first, log),
    }
}

/// Without names, the row and the column must be all there is, but for an index. `above` is the last filled record.
fn unnamed_columns(above: Option<&Record>, first: &Record, log: &mut Log) -> Option<Places> {
    let mut places = filled_places(first);
    if let Some(above) = above {
        if numbers_columns(above, first) {
            places.retain(|&place| place > 0);
        } else if !is_title(above) {
            let what = "a row and a column, or a header that names them `row,col` or `x,y`";
            return log.expected(what, above.line.uncommented().trim());
        }
    }
    if let [row, col] = places[..] {
        return Some(Places { row, col });
    }
    log.fail(Code::Syntax, first.line.uncommented().trim().at(), || {
        let count = places.len();
        format!("there are {count} columns: add a header that names two of them `row` and `col`, or `x` and `y`")
    })
}

fn filled_places(record: &Record) -> Vec<usize> {
    (0..record.cells.len())
        .filter(|&place| !record.cells[place].text.is_empty())
        .collect()
}

/// A title is one field. More are a header that says something else, or a broken first cell.
fn is_title(record: &Record) -> bool {
    let line = record.line.uncommented();
    let has_several_fields =
        line.text.contains([',', ';', '\t']) && filled_places(record).len() > 1;
    !has_several_fields && line.fields().next().and_then(Piece::integer).is_none()
}
