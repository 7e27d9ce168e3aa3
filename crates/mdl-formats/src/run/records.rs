//! A run's table as records: split by the file's one separator, with comments told from cells that hold a `#`.

use crate::piece::{self, Piece};
use crate::sheet::{self, Separator};

/// A line of the table, or several if a quoted cell spans them.
pub struct Record<'a> {
    /// The first of its lines.
    pub line: Piece<'a>,
    /// The cells before any comment.
    pub cells: Vec<Piece<'a>>,
    /// The cells if nothing were a comment.
    pub raw_cells: Vec<Piece<'a>>,
}

impl Record<'_> {
    pub fn is_filled(&self) -> bool {
        is_filled(&self.cells)
    }
}

pub fn is_filled(cells: &[Piece]) -> bool {
    cells.iter().any(|cell| !cell.text.is_empty())
}

pub fn is_data(cells: &[Piece]) -> bool {
    integers(cells) >= 2
}

fn integers(cells: &[Piece]) -> usize {
    cells.iter().filter(|cell| cell.integer().is_some()).count()
}

pub fn starts_with_quote(line: Piece) -> bool {
    line.trim().text.starts_with('"')
}

/// Whether the line is a comment whatever follows. One in quotes may be a spreadsheet's comment, or a row's first cell.
pub fn is_surely_comment(line: Piece) -> bool {
    is_remark(line) && !starts_with_quote(line)
}

/// Whether the text starts as a comment does, and as no value would.
fn is_remark(text: Piece) -> bool {
    ["# ", "#\t", "##", "//"]
        .iter()
        .any(|mark| text.unquoted().text.starts_with(mark))
}

/// `#ff0000` or `#f00`. A short one needs a letter and a digit: `#100` may be a row that is commented out, and `#dead`
/// a word.
fn is_color(cell: Piece) -> bool {
    let Some(digits) = cell.text.strip_prefix('#') else {
        return false;
    };
    let is_mixed = digits.contains(char::is_alphabetic) && digits.contains(char::is_numeric);
    digits.bytes().all(|digit| digit.is_ascii_hexdigit())
        && (matches!(digits.len(), 6 | 8) || (matches!(digits.len(), 3 | 4) && is_mixed))
}

pub fn all(text: &str, separator: Separator) -> impl Iterator<Item = Record<'_>> + Clone {
    let mut lines = piece::lines(text);
    std::iter::from_fn(move || {
        let line = lines.next()?;
        let mut fields = sheet::fields(line, separator);
        let mut last_line = line;
        while fields.len() < sheet::MOST_COLUMNS
            && let Some(end) = fields
                .last()
                .and_then(|&last| end_on_later_line(text, last_line, last, separator))
        {
            last_line = lines.find(|later| offset(text, *later) + later.text.len() >= end)?;
            let rest = last_line.part(&last_line.text[end - offset(text, last_line)..]);
            // What follows starts with the separator, which makes an empty field unless it is a space.
            let skipped = usize::from(separator != Separator::Spaces);
            let more: Vec<Piece> = sheet::fields(rest, separator)
                .into_iter()
                .skip(skipped)
                .collect();
            if more.is_empty() {
                break;
            }
            fields.extend(more);
        }
        Some(record(line, &fields, separator))
    })
}

fn offset(text: &str, piece: Piece) -> usize {
    piece.text.as_ptr().addr() - text.as_ptr().addr()
}

/// Where in the text a line's last field ends, if it is quoted and its closing quote is on a later line.
/// A ditto mark, a quote in a comment and one that never closes take no lines along.
fn end_on_later_line(text: &str, line: Piece, field: Piece, separator: Separator) -> Option<usize> {
    if !field.text.starts_with('"') || field.trim().text == "\"" {
        return None;
    }
    let start = offset(text, field);
    let whole = text.get(start..start + sheet::field_length(&text[start..], separator))?;
    if whole.len() <= field.text.len()
        || !whole.ends_with('"')
        || !whole.matches('"').count().is_multiple_of(2)
    {
        return None;
    }
    let mut outside_quotes = line.text[..field.start].split('"').step_by(2);
    let is_in_comment =
        outside_quotes.any(|before| before.contains("# ") || before.contains("// "));
    if is_in_comment {
        None
    } else {
        Some(start + whole.len())
    }
}

fn record<'a>(line: Piece<'a>, fields: &[Piece<'a>], separator: Separator) -> Record<'a> {
    let raw_cells: Vec<Piece> = fields.iter().map(|field| field.unquoted()).collect();
    let numbers = integers(&raw_cells);
    let is_value = |field: Piece| {
        if is_color(field.unquoted()) {
            return raw_cells.len() > 2 && numbers > 0;
        }
        let is_quoted = field.text.starts_with('"') && field.trim().text.ends_with('"');
        is_quoted && !is_remark(field) && numbers >= 2
    };
    let comment = fields
        .iter()
        .position(|&field| field.uncommented().text != field.text && !is_value(field));

    let mut cells = raw_cells.clone();
    let mut before_comment = line;
    if let Some(place) = comment {
        let kept = fields[place].uncommented();
        cells.truncate(place);
        if separator != Separator::Spaces || !kept.text.is_empty() {
            cells.push(kept.unquoted());
        }
        if kept.line == line.line {
            before_comment = line.part(&line.text[..kept.start + kept.text.len()]);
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

/// Whether a line shows nothing of the file's separator. A title or a pasted line may have one of its own.
fn is_split_otherwise(cells: &[Piece], separator: Separator) -> bool {
    cells.len() < 2 || separator == Separator::Spaces
}

fn own_cells(line: Piece<'_>) -> Vec<Piece<'_>> {
    match sheet::cells(line, Separator::of(line))[..] {
        // A spreadsheet quotes a whole line that it took for one cell.
        [only] => sheet::cells(only, Separator::Spaces),
        ref cells => cells.to_vec(),
    }
}

/// A line's cells, if it is a header. NumPy writes that as a comment.
pub fn names(line: Piece<'_>, separator: Separator) -> Vec<Piece<'_>> {
    let header = line.part(line.text.trim_start_matches('#'));
    let names = sheet::cells(header, separator);
    if is_split_otherwise(&names, separator) {
        own_cells(header)
    } else {
        names
    }
}
