//! Finds empty cells and decimal commas. Several separators in a row count as one, so these would
//! silently move a matrix's cells.

use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::text::quote;

use crate::line_slice::{self, LineSlice, LineSlices, MINUS_SIGNS, is_separator};
use crate::reporter::Reporter;
use crate::sheet::MOST_COLUMNS;

const COMMAS: &[char] = &[',', ';'];
const TAB: &[char] = &['\t'];

#[derive(Clone, Copy)]
struct EmptyCell<'a> {
    /// Counted from 0.
    col: usize,
    text: LineSlice<'a>,
}

pub fn check<'a>(text: &str, rows: impl LineSlices<'a>, reporter: &mut Reporter) -> Option<()> {
    let first = rows.clone().next().unwrap_or_default();
    let separators = if is_table_of_tabs(first, rows.clone()) {
        TAB
    } else {
        COMMAS
    };

    // Each row must have the same empty cells as the first.
    let empty_columns: Vec<_> = empty_cells(first, separators).take(MOST_COLUMNS).collect();
    let mut last = first;
    for row in rows {
        if let Some(cell) = decimal_comma(row.trim()) {
            return reporter.fail(Code::UnknownCell, cell.at(), || {
                let found = quote(cell.text);
                format!("a cell is a whole number without a decimal comma, not {found}")
            });
        }
        if let Some(empty) = first_unmatched(&empty_columns, empty_cells(row, separators)) {
            return reporter.fail(Code::UnknownCell, empty.text.at(), || {
                let number = empty.col + 1;
                format!("cell {number} of this row is empty: write `0` for an open cell")
            });
        }
        last = row;
    }

    // Whole columns may only be empty as a margin. Several tabs in every gap are just wide spacing.
    if let Some(empty) = first_after_margin(&empty_columns)
        && (separators == COMMAS || has_lone_tab(first))
    {
        return reporter.fail(Code::UnknownCell, empty.text.at(), || {
            let number = empty.col + 1;
            format!("column {number} is empty: write `0` for its open cells, or delete it")
        });
    }

    // An empty row is only a warning: it is also what a spreadsheet makes of a blank line.
    let between = line_slice::lines(text)
        .take(last.line as usize)
        .skip(first.line as usize);
    for line in between.map(LineSlice::uncommented) {
        if line.trim().fields().next().is_some() {
            continue;
        }
        if line.text.contains(COMMAS) || (separators == TAB && tabs(line) == tabs(first)) {
            reporter.warn(Code::DoubtfulMatrix, line.at(), || {
                Draft::new(
                    "this row is empty, so it is left out: \
                     write `0` for its open cells, or delete it",
                )
            });
        }
    }
    Some(())
}

/// The leftmost cell that is empty in only one of two rows.
fn first_unmatched<'a>(
    upper: &[EmptyCell<'a>],
    lower: impl Iterator<Item = EmptyCell<'a>>,
) -> Option<EmptyCell<'a>> {
    let mut upper = upper.iter().copied();
    for below in lower {
        match upper.next() {
            Some(above) if above.col == below.col => {}
            Some(above) if above.col < below.col => return Some(above),
            _ => return Some(below),
        }
    }
    upper.next()
}

/// The first of a row's empty cells that has a filled one before it.
fn first_after_margin<'a>(empty_cells: &[EmptyCell<'a>]) -> Option<EmptyCell<'a>> {
    for (empty_before, &cell) in empty_cells.iter().enumerate() {
        if cell.col > empty_before {
            return Some(cell);
        }
    }
    None
}

/// A spreadsheet writes as many tabs in every row. Where their number varies, they only line the
/// cells up.
fn is_table_of_tabs<'a>(first: LineSlice, mut rows: impl LineSlices<'a>) -> bool {
    let count = tabs(first);
    count > 0 && rows.all(|row| tabs(row) == count && !has_other_separators(row))
}

/// Whether anything but a tab stands between two of the row's numbers.
fn has_other_separators(row: LineSlice) -> bool {
    let has_several_fields = |cell| row.part(cell).fields().nth(1).is_some();
    row.text.trim_end_matches(is_separator).contains(COMMAS)
        || row.text.split(TAB).any(has_several_fields)
}

fn tabs(row: LineSlice) -> usize {
    memchr::memchr_iter(b'\t', row.text.as_bytes()).count()
}

/// Whether two of the row's numbers have just one tab between them.
fn has_lone_tab(row: LineSlice) -> bool {
    let cells = row.text.split(TAB);
    let mut neighbours = cells.clone().zip(cells.skip(1));
    neighbours.any(|(left, right)| !is_empty(left) && !is_empty(right))
}

fn is_empty(cell: &str) -> bool {
    cell.chars().all(is_separator)
}

/// The cells left empty before a row's last number.
fn empty_cells<'a>(
    row: LineSlice<'a>,
    separators: &'static [char],
) -> impl Iterator<Item = EmptyCell<'a>> {
    let cells = row.text.trim_end_matches(is_separator).split(separators);
    cells
        .enumerate()
        .filter(|(_, cell)| is_empty(cell))
        .map(move |(col, cell)| EmptyCell {
            col,
            text: row.part(cell),
        })
}

/// A number with a comma in it, in a row that is split by something else.
fn decimal_comma(row: LineSlice<'_>) -> Option<LineSlice<'_>> {
    let text = row.text.trim_end_matches(is_separator);
    let separator = separator_besides_comma(text)?;
    text.split(separator)
        .map(|cell| row.part(cell).unquoted())
        .find(|cell| has_decimal_comma(cell.text))
}

fn separator_besides_comma(row: &str) -> Option<char> {
    if row.contains(';') {
        Some(';')
    } else if row.contains('\t') && !has_tab_beside_comma(row) {
        Some('\t')
    } else if row.trim_start_matches('"').contains('"') {
        Some('"')
    } else {
        None
    }
}

/// Such a tab is only padding.
fn has_tab_beside_comma(row: &str) -> bool {
    row.split(TAB)
        .map(str::trim)
        .any(|cell| cell.starts_with(',') || cell.ends_with(','))
}

fn has_decimal_comma(cell: &str) -> bool {
    let Some((whole, fraction)) = cell.split_once(',') else {
        return false;
    };
    whole.trim_start_matches(MINUS_SIGNS).parse::<i64>().is_ok() && fraction.parse::<u64>().is_ok()
}
