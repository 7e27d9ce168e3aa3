//! A run's table as records: split by the file's one separator, with comments told from cells that
//! hold a `#`.

use crate::line_slice::{self, LineSlice, LineSlices};
use crate::sheet::{self, Separator};

/// A line of the table, or several if a quoted cell spans them.
pub struct Record<'a> {
    /// The first of its lines.
    pub line: LineSlice<'a>,
    /// The cells before any comment.
    pub cells: Vec<LineSlice<'a>>,
    /// The cells if nothing were a comment.
    pub raw_cells: Vec<LineSlice<'a>>,
}

impl Record<'_> {
    /// Counted from 0.
    pub fn line_number(&self) -> u32 {
        self.line.line
    }

    pub fn is_filled(&self) -> bool {
        is_filled(&self.cells)
    }
}

pub fn is_filled(cells: &[LineSlice]) -> bool {
    cells.iter().any(|cell| !cell.text.is_empty())
}

/// Whether the cells have enough whole numbers for a row and a column.
pub fn is_data(cells: &[LineSlice]) -> bool {
    integer_count(cells) >= 2
}

fn integer_count(cells: &[LineSlice]) -> usize {
    cells.iter().filter(|cell| cell.integer().is_some()).count()
}

pub fn starts_with_quote(line: LineSlice) -> bool {
    line.trim().text.starts_with('"')
}

/// Whether the line is a comment whatever follows. One in quotes may be a spreadsheet's comment, or
/// a row's first cell.
pub fn is_surely_comment(line: LineSlice) -> bool {
    is_remark(line) && !starts_with_quote(line)
}

/// Whether the text starts as a comment does, and as no value would.
fn is_remark(text: LineSlice) -> bool {
    ["# ", "#\t", "##", "//"]
        .iter()
        .any(|mark| text.unquoted().text.starts_with(mark))
}

/// `#ff0000` or `#f00`. A short one needs a letter and a digit: `#100` may be a row that is
/// commented out, and `#dead` a word.
fn is_color(cell: LineSlice) -> bool {
    let Some(digits) = cell.text.strip_prefix('#') else {
        return false;
    };
    let is_mixed = digits.contains(char::is_alphabetic) && digits.contains(char::is_numeric);
    digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        && (matches!(digits.len(), 6 | 8) || (matches!(digits.len(), 3 | 4) && is_mixed))
}

pub fn all(text: &str, separator: Separator) -> impl Iterator<Item = Record<'_>> + Clone {
    let mut lines = line_slice::lines(text);
    std::iter::from_fn(move || next_record(text, &mut lines, separator))
}

fn next_record<'a>(
    text: &str,
    lines: &mut impl LineSlices<'a>,
    separator: Separator,
) -> Option<Record<'a>> {
    let first_line = lines.next()?;
    let mut fields = sheet::fields(first_line, separator);
    // While the last field goes on in a later line, add the fields that follow it there.
    let mut line = first_line;
    while fields.len() < sheet::MOST_COLUMNS
        && let Some(&last_field) = fields.last()
        && let Some(end) = end_on_later_line(text, line, last_field, separator)
    {
        line = lines.find(|&later| offset(text, later) + later.text.len() >= end)?;
        let rest = line.part(&line.text[end - offset(text, line)..]);
        let mut more = sheet::fields(rest, separator);
        // The rest starts with the separator, which makes an empty field unless it is a space.
        if separator != Separator::Spaces && !more.is_empty() {
            more.remove(0);
        }
        if more.is_empty() {
            break;
        }
        fields.extend(more);
    }
    Some(record(first_line, &fields, separator))
}

/// In bytes from the start of the text.
fn offset(text: &str, slice: LineSlice) -> usize {
    slice.text.as_ptr().addr() - text.as_ptr().addr()
}

/// Where in the text a line's last field ends, if it is quoted and its closing quote is on a later
/// line. A ditto mark, a quote in a comment and one that never closes take no lines along.
fn end_on_later_line(
    text: &str,
    line: LineSlice,
    field: LineSlice,
    separator: Separator,
) -> Option<usize> {
    if !field.text.starts_with('"') || field.trim().text == "\"" {
        return None;
    }
    let start = offset(text, field);
    let whole = text.get(start..start + sheet::field_length(&text[start..], separator))?;
    let is_closed = whole.ends_with('"') && whole.matches('"').count().is_multiple_of(2);
    if whole.len() <= field.text.len() || !is_closed {
        return None;
    }
    let is_in_comment = sheet::outside_quotes(&line.text[..field.start])
        .any(|before| before.contains("# ") || before.contains("// "));
    if is_in_comment {
        return None;
    }
    Some(start + whole.len())
}

/// Which field starts a comment. A `#` or `//` does not if it is part of a value in a row.
fn find_comment(fields: &[LineSlice], raw_cells: &[LineSlice]) -> Option<usize> {
    let numbers = integer_count(raw_cells);
    let is_value = |field: LineSlice| {
        if is_color(field.unquoted()) {
            return raw_cells.len() > 2 && numbers > 0;
        }
        let is_quoted = field.text.starts_with('"') && field.trim().text.ends_with('"');
        is_quoted && !is_remark(field) && numbers >= 2
    };
    fields
        .iter()
        .position(|&field| field.uncommented().text != field.text && !is_value(field))
}

fn record<'a>(line: LineSlice<'a>, fields: &[LineSlice<'a>], separator: Separator) -> Record<'a> {
    let raw_cells: Vec<LineSlice> = fields.iter().map(|field| field.unquoted()).collect();
    let mut cells = raw_cells.clone();
    let mut before_comment = line;
    if let Some(place) = find_comment(fields, &raw_cells) {
        let kept = fields[place].uncommented();
        cells.truncate(place);
        if separator != Separator::Spaces || !kept.text.is_empty() {
            cells.push(kept.unquoted());
        }
        if kept.line == line.line {
            before_comment = line.part(&line.text[..kept.end()]);
        }
    }
    if !is_data(&cells) && is_split_otherwise(&cells, separator) {
        cells = own_cells(before_comment);
    }
    Record {
        line,
        cells,
        raw_cells,
    }
}

/// Whether a line shows nothing of the file's separator. A title or a pasted line may have one of
/// its own.
fn is_split_otherwise(cells: &[LineSlice], separator: Separator) -> bool {
    cells.len() < 2 || separator == Separator::Spaces
}

/// The cells of a line that is split by its own separator, and not the file's.
fn own_cells(line: LineSlice<'_>) -> Vec<LineSlice<'_>> {
    match sheet::cells(line, Separator::of(line))[..] {
        // A spreadsheet quotes a whole line that it took for one cell.
        [only] => sheet::cells(only, Separator::Spaces),
        ref cells => cells.to_vec(),
    }
}

/// A line's cells, if it is a header. NumPy writes that as a comment.
pub fn names(line: LineSlice<'_>, separator: Separator) -> Vec<LineSlice<'_>> {
    let header = line.part(line.text.trim_start_matches('#'));
    let names = sheet::cells(header, separator);
    if is_split_otherwise(&names, separator) {
        own_cells(header)
    } else {
        names
    }
}
