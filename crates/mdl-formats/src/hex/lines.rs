//! The parts of a `hex` file, and how to tell that a text is one.

use mdl_core::Cell;
use mdl_syntax::text::is_space;

use crate::handlers::Candidate;
use crate::line_slice::{LineSlice, LineSlices, content_lines};
use crate::position::{Axes, Notation};
use crate::scale::Scale;

/// How the entry and the exit are written.
pub const POSITIONS: Notation = Notation {
    scale: Scale::Rooms,
    axes: Axes::XY,
};

/// The rows whose symbols are looked at to recognise the format.
const SAMPLE_ROWS: usize = 20;

/// A room as the format writes it: `x,y`.
pub fn position(room: Cell) -> String {
    format!("{},{}", room.col / 2, room.row / 2)
}

pub fn is_gap(character: char) -> bool {
    is_space(character) || character == '"'
}

pub fn width(row: LineSlice) -> usize {
    row.symbols(is_gap).count()
}

/// The rows, and the lines after them.
pub fn split(text: &str) -> (impl LineSlices<'_>, impl LineSlices<'_>) {
    let lines = content_lines(text);
    let cols = lines.clone().next().map_or(0, width);
    let is_row = |line: &LineSlice| !line.text.contains(',') && !is_route(*line, cols);
    let row_count = lines.clone().take_while(is_row).count();
    (lines.clone().take(row_count), lines.skip(row_count))
}

fn is_route(line: LineSlice, cols: usize) -> bool {
    let is_directions = line
        .symbols(is_gap)
        .all(|(_, letter)| "NESW".contains(letter.to_ascii_uppercase()));
    // `E` is a digit too, so a line of them is a row if it is as wide as one.
    is_directions && (width(line) != cols || !is_digits(line))
}

fn is_digits(row: LineSlice) -> bool {
    row.symbols(is_gap)
        .all(|(_, symbol)| symbol.is_ascii_hexdigit())
}

fn has_letter(row: LineSlice) -> bool {
    row.text.bytes().any(|byte| byte.is_ascii_alphabetic())
}

pub fn recognises(file: Candidate) -> bool {
    let (mut rows, mut rest) = split(file.text);

    // Half of the rows will do, so that a mistyped one does not hide the format.
    let sample = rows.clone().take(SAMPLE_ROWS);
    let rows_of_digits = sample.clone().filter(|&row| is_digits(row)).count();
    if rows_of_digits == 0 || 2 * rows_of_digits < sample.count() {
        return false;
    }

    let has_endpoints = rest.next().and_then(LineSlice::pair).is_some();
    // A single word such as `face` may be the title of a matrix.
    let is_matrix_row = |line: LineSlice| line.text.contains(',') && line.pair().is_none();
    if rows.clone().count() == 1 && rest.any(is_matrix_row) {
        return false;
    }
    // Without endpoints, only a letter tells these digits from those of other formats.
    has_endpoints || rows.any(|row| has_letter(row) && is_digits(row))
}
