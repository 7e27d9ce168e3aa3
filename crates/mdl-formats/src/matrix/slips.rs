//! Any run of separators counts as one, so an empty cell or a decimal comma would silently move a matrix's cells.

use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::text::quote;

use crate::log::Log;
use crate::piece::{self, MINUS_SIGNS, Piece, Pieces, is_separator};
use crate::sheet::MOST_COLUMNS;

const COMMAS: &[char] = &[',', ';'];
const TAB: &[char] = &['\t'];

pub fn check<'a>(text: &str, rows: impl Pieces<'a>, log: &mut Log) -> Option<()> {
    let first = rows.clone().next().unwrap_or_default();
    let joints = if is_table_of_tabs(first, rows.clone()) {
        TAB
    } else {
        COMMAS
    };
    let spacers: Vec<_> = empty_cells(first, joints).take(MOST_COLUMNS).collect();
    let mut last = first;
    for row in rows {
        if let Some(cell) = decimal_comma(row.trim()) {
            return log.fail(Code::UnknownCell, cell.at(), || {
                format!(
                    "a cell is a whole number without a decimal comma, not {}",
                    quote(cell.text)
                )
            });
        }
        let mut spacers = spacers.iter().copied();
        let odd = empty_cells(row, joints).find_map(|own| match spacers.next() {
            Some(above) if above.0 == own.0 => None,
            Some(above) if above.0 < own.0 => Some(above),
            _ => Some(own),
        });
        if let Some((col, cell)) = odd.or_else(|| spacers.next()) {
            let message = || {
                format!(
                    "cell {} of this row is empty: write `0` for an open cell",
                    col + 1
                )
            };
            return log.fail(Code::UnknownCell, cell.at(), message);
        }
        last = row;
    }
    // Empty columns before the first number are a margin, and several tabs in every gap are only wide spacing.
    let inner = spacers
        .iter()
        .enumerate()
        .find(|&(index, &(col, _))| col != index);
    if let Some((_, (col, cell))) = inner.filter(|_| joints == COMMAS || has_lone_tab(first)) {
        let message = || {
            format!(
                "column {} is empty: write `0` for its open cells, or delete it",
                col + 1
            )
        };
        return log.fail(Code::UnknownCell, cell.at(), message);
    }
    // Only a warning: it is also what a spreadsheet makes of a blank line.
    let between = piece::lines(text)
        .take(last.line as usize)
        .skip(first.line as usize)
        .map(Piece::uncommented);
    for line in between.filter(|line| line.trim().fields().next().is_none()) {
        if line.text.contains(COMMAS) || (joints == TAB && tabs(line) == tabs(first)) {
            let draft = || {
                Draft::new(
                    "this row is empty, so it is left out: write `0` for its open cells, or delete it",
                )
            };
            log.warn(Code::DoubtfulMatrix, line.at(), draft);
        }
    }
    Some(())
}

/// A spreadsheet writes as many tabs in every row. Where their number varies, they only line the cells up.
fn is_table_of_tabs<'a>(first: Piece, mut rows: impl Pieces<'a>) -> bool {
    let count = tabs(first);
    let has_other_joints = |row: Piece| {
        row.text.trim_end_matches(is_separator).contains(COMMAS)
            || row
                .text
                .split(TAB)
                .any(|cell| row.part(cell).fields().nth(1).is_some())
    };
    count > 0 && rows.all(|row| tabs(row) == count && !has_other_joints(row))
}

fn tabs(row: Piece) -> usize {
    memchr::memchr_iter(b'\t', row.text.as_bytes()).count()
}

fn has_lone_tab(row: Piece) -> bool {
    let is_filled = row.text.split(TAB).map(|cell| !is_empty(cell));
    is_filled
        .clone()
        .zip(is_filled.skip(1))
        .any(|(left, right)| left && right)
}

fn is_empty(cell: &str) -> bool {
    cell.chars().all(is_separator)
}

/// The cells left empty before a row's last number, each with its column.
fn empty_cells<'a>(
    row: Piece<'a>,
    joints: &'static [char],
) -> impl Iterator<Item = (usize, Piece<'a>)> {
    let cells = row
        .text
        .trim_end_matches(is_separator)
        .split(joints)
        .enumerate();
    cells
        .filter(|(_, cell)| is_empty(cell))
        .map(move |(col, cell)| (col, row.part(cell)))
}

/// A number with a comma in it, in a row that is split by something else.
fn decimal_comma(row: Piece<'_>) -> Option<Piece<'_>> {
    let text = row.text.trim_end_matches(is_separator);
    // A tab beside a comma is only padding.
    let is_padding = || {
        text.split(TAB)
            .map(str::trim)
            .any(|cell| cell.starts_with(',') || cell.ends_with(','))
    };
    let splits = |&separator: &char| {
        text.trim_start_matches('"').contains(separator) && !(separator == '\t' && is_padding())
    };
    let separator = [';', '\t', '"'].into_iter().find(splits)?;
    let is_decimal = |cell: &Piece| {
        cell.text.split_once(',').is_some_and(|(whole, part)| {
            whole.trim_start_matches(MINUS_SIGNS).parse::<i64>().is_ok()
                && part.parse::<u64>().is_ok()
        })
    };
    text.split(separator)
        .map(|cell| row.part(cell).unquoted())
        .find(is_decimal)
}
