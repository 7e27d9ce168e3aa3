//! Which columns of a run's table hold the row and the column of a cell.

use mdl_syntax::code::Code;

use super::entry::Entry;
use super::records::{Record, is_filled, is_surely_comment, names};
use crate::line_slice::LineSlice;
use crate::reporter::Reporter;
use crate::sheet::{self, Separator};

/// The names of the row's column and of the column's, the most telling first.
const NAMES: [(&[&str], &[&str]); 4] = [
    (&["row", "rows"], &["col", "cols", "column", "columns"]),
    (&["y"], &["x"]),
    (&["r"], &["c"]),
    (&["i"], &["j"]),
];

/// The indices of the fields that hold the row and the column.
#[derive(Clone, Copy)]
pub struct Columns {
    pub row: usize,
    pub col: usize,
}

impl Columns {
    /// Which of a header's names are the row's and the column's.
    pub fn named(names: &[LineSlice]) -> Option<Self> {
        for (row_names, col_names) in NAMES {
            if let Some(row) = find_name(names, row_names)
                && let Some(col) = find_name(names, col_names)
                && row != col
            {
                return Some(Self { row, col });
            }
        }
        None
    }

    fn shifted_right(self) -> Self {
        Self {
            row: self.row + 1,
            col: self.col + 1,
        }
    }

    pub fn entry(self, cells: &[LineSlice], line: LineSlice) -> Option<Entry> {
        Some(Entry {
            row: cells.get(self.row)?.integer()?,
            col: cells.get(self.col)?.integer()?,
            at: line.trim().at(),
        })
    }

    /// The record's entry if a `#` or `//` in an earlier cell is part of that cell, as in `C#` or a
    /// URL.
    pub fn entry_past_mark(self, record: &Record) -> Option<Entry> {
        if is_surely_comment(record.line) {
            return None;
        }
        let mut cells = record.raw_cells.clone();
        let last = cells.get_mut(self.row.max(self.col))?;
        *last = last.uncommented().unquoted();
        self.entry(&cells, record.line)
    }

    /// Says which of the two numbers the record lacks.
    pub fn report_missing<T>(self, record: &Record, reporter: &mut Reporter) -> Option<T> {
        let has_row = record
            .cells
            .get(self.row)
            .is_some_and(|cell| cell.integer().is_some());
        let (index, what) = if has_row {
            (self.col, "a column")
        } else {
            (self.row, "a row")
        };
        match record.cells.get(index) {
            Some(&cell) if !cell.text.is_empty() => reporter.expected(what, cell),
            _ => reporter.expected(what, record.line.trim()),
        }
    }
}

/// Whether the header stands over an index, and only numbers the other columns.
pub fn is_numbered_header(header: &Record, below: &Record) -> bool {
    sheet::names_beside_index(&header.cells, &below.cells).is_some_and(sheet::is_numbering)
}

/// The cell that is one of the wanted names, or else has one among its words.
fn find_name(header: &[LineSlice], wanted: &[&str]) -> Option<usize> {
    let is_wanted = |word: &str| wanted.iter().any(|name| name.eq_ignore_ascii_case(word));
    if let Some(index) = header.iter().position(|cell| is_wanted(cell.text)) {
        return Some(index);
    }
    header.iter().position(|cell| {
        let mut words = cell.text.split(|symbol: char| !symbol.is_alphanumeric());
        words.any(is_wanted)
    })
}

/// Where the row and the column stand, to judge by the lines above the first row.
pub fn choose<'a>(
    above: impl Iterator<Item = Record<'a>>,
    first: &Record,
    separator: Separator,
    reporter: &mut Reporter,
) -> Option<Columns> {
    let mut named = None;
    // The first line below the header that is neither a header nor a row.
    let mut broken_row = None;
    let mut last_filled = None;
    for record in above {
        let names = names(record.line, separator);
        if let Some(mut columns) = Columns::named(&names) {
            // R writes no name for its column of row names.
            let has_row_names =
                first.cells.len() == names.len() + 1 && is_filled(&first.cells[names.len()..]);
            if has_row_names {
                columns = columns.shifted_right();
            }
            named = Some(columns);
            broken_row = None;
        } else if record.is_filled() {
            broken_row.get_or_insert(record.line.trim());
            last_filled = Some(record);
        }
    }
    let Some(columns) = named else {
        return unnamed_columns(last_filled.as_ref(), first, reporter);
    };
    if let Some(line) = broken_row {
        return reporter.expected("a row and a column", line);
    }
    Some(columns)
}

/// Without names, the row and the column must be all there is, but for an index. `above` is the
/// last filled record.
fn unnamed_columns(
    above: Option<&Record>,
    first: &Record,
    reporter: &mut Reporter,
) -> Option<Columns> {
    let mut filled = filled_columns(first);
    if let Some(above) = above {
        if is_numbered_header(above, first) {
            filled.retain(|&index| index > 0);
        } else if !is_title(above) {
            let what = "a row and a column, or a header that names them `row,col` or `x,y`";
            return reporter.expected(what, above.line.uncommented().trim());
        }
    }
    if let [row, col] = filled[..] {
        return Some(Columns { row, col });
    }
    reporter.fail(Code::Syntax, first.line.uncommented().trim().at(), || {
        let count = filled.len();
        format!(
            "there are {count} columns: add a header that names two of them `row` and `col`, \
             or `x` and `y`"
        )
    })
}

fn filled_columns(record: &Record) -> Vec<usize> {
    (0..record.cells.len())
        .filter(|&index| !record.cells[index].text.is_empty())
        .collect()
}

/// A title is one field. More are a header that says something else, or a broken first cell.
fn is_title(record: &Record) -> bool {
    let line = record.line.uncommented();
    let has_several_fields =
        line.text.contains([',', ';', '\t']) && filled_columns(record).len() > 1;
    !has_several_fields && line.fields().next().and_then(LineSlice::integer).is_none()
}
