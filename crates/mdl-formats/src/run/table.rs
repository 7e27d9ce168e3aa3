//! A cell a line, as a script or a spreadsheet writes it.

use mdl_syntax::code::Code;
use mdl_syntax::text::is_space;

use super::Entry;
use crate::log::Log;
use crate::piece::{self, Piece};

/// The names of the row's column and of the column's, the most telling first.
const NAMES: [(&[&str], &[&str]); 4] =
    [(&["row", "rows"], &["col", "cols", "column", "columns"]), (&["y"], &["x"]), (&["r"], &["c"]), (&["i"], &["j"])];

/// As many as a spreadsheet has. The rest of a line is not looked at.
const MOST_COLUMNS: usize = 1 << 14;

pub(super) fn read(text: &str, log: &mut Log) -> Option<Vec<Entry>> {
    let is_data =
        |line: &Piece| fields(line.uncommented()).iter().filter(|field| field.integer().is_some()).count() >= 2;
    let Some(first) = piece::lines(text).find(is_data) else {
        return log.expected(
            "a line with a row and a column, such as `3,12`",
            piece::content(text).last().unwrap_or_default(),
        );
    };
    let (row_at, col_at) = columns(piece::lines(text).take(first.line as usize), first.uncommented(), log)?;
    let mut entries = Vec::new();
    for line in piece::lines(text).skip(first.line as usize).map(Piece::uncommented) {
        let fields = fields(line);
        if fields.iter().all(|field| field.text.is_empty()) {
            continue;
        }
        let mut number = |place: usize, what| {
            let field = fields.get(place).copied().filter(|field| !field.text.is_empty());
            field.and_then(Piece::integer).or_else(|| log.expected(what, field.unwrap_or(line.trim())))
        };
        entries.push(Entry { row: number(row_at, "a row")?, col: number(col_at, "a column")?, at: line.trim().at() });
    }
    Some(entries)
}

/// Which fields hold the row and the column.
fn columns<'a>(above: impl Iterator<Item = Piece<'a>>, first: Piece, log: &mut Log) -> Option<(usize, usize)> {
    let above: Vec<Piece> = above.filter(|line| fields(*line).iter().any(|field| !field.text.is_empty())).collect();
    let data = fields(first);
    // NumPy writes its header as a comment.
    for (index, line) in above.iter().enumerate().rev() {
        let header = fields(line.part(line.text.trim_start_matches('#')));
        // R writes no name for its column of row names.
        let shift =
            usize::from(data.len() == header.len() + 1 && data.last().is_some_and(|last| !last.text.is_empty()));
        let find = |names: &[&str]| {
            let is_name = |word: &str| names.iter().any(|name| name.eq_ignore_ascii_case(word));
            let has_name = |field: &Piece| field.text.split(|c: char| !c.is_alphanumeric()).any(is_name);
            header
                .iter()
                .position(|field| is_name(field.text))
                .or(header.iter().position(has_name))
                .map(|place| place + shift)
        };
        if let Some(places) =
            NAMES.iter().find_map(|(rows, cols)| find(rows).zip(find(cols)).filter(|(row, col)| row != col))
        {
            return match above[index + 1..]
                .iter()
                .map(|line| line.uncommented().trim())
                .find(|line| !line.text.is_empty())
            {
                Some(broken) => log.expected("a row and a column", broken),
                None => Some(places),
            };
        }
    }
    let filled = |line: Piece| {
        fields(line)
            .iter()
            .enumerate()
            .filter(|(_, it)| !it.text.is_empty())
            .map(|(place, _)| place)
            .collect::<Vec<_>>()
    };
    // A title is one field. More are a header that says something else, or a broken first cell.
    let is_no_title = |line: &Piece| {
        line.text.contains([',', ';', '\t']) && filled(*line).len() > 1
            || line.fields().next().and_then(Piece::integer).is_some()
    };
    match (above.last().map(|line| line.uncommented()).filter(is_no_title), &filled(first)[..]) {
        (Some(line), _) => {
            log.expected("a row and a column, or a header that names them `row,col` or `x,y`", line.trim())
        }
        (None, &[row, col]) => Some((row, col)),
        (None, more) => log.fail(Code::Syntax, first.trim().at(), || {
            format!(
                "there are {} columns: add a header that names two of them `row` and `col`, or `x` and `y`",
                more.len()
            )
        }),
    }
}

/// Empty fields keep their place, and a separator inside quotes is none.
fn fields(line: Piece<'_>) -> Vec<Piece<'_>> {
    let is_used = |&separator: &char| line.text.split('"').step_by(2).any(|unquoted| unquoted.contains(separator));
    let Some(separator) = [';', '\t', ','].into_iter().find(is_used) else {
        return line
            .text
            .split(is_space)
            .filter(|field| !field.is_empty())
            .take(MOST_COLUMNS)
            .map(|field| line.part(field).unquoted())
            .collect();
    };
    let mut is_quoted = false;
    let splits = |character| {
        is_quoted ^= character == '"';
        character == separator && !is_quoted
    };
    line.text.split(splits).take(MOST_COLUMNS).map(|field| line.part(field).unquoted()).collect()
}
