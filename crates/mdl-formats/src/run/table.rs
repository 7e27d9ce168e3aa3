//! A cell a line, as a script or a spreadsheet writes it.

use mdl_syntax::code::Code;

use super::Entry;
use crate::log::Log;
use crate::piece::{self, Piece};
use crate::sheet::{self, cells};

/// The names of the row's column and of the column's, the most telling first.
const NAMES: [(&[&str], &[&str]); 4] =
    [(&["row", "rows"], &["col", "cols", "column", "columns"]), (&["y"], &["x"]), (&["r"], &["c"]), (&["i"], &["j"])];

/// A run has a few columns. A wider table with `i` and `j` or `x` and `y` among them is a matrix under the alphabet.
const MOST_NAMED: usize = 8;

fn is_data(line: &Piece) -> bool {
    cells(line.uncommented()).iter().filter(|cell| cell.integer().is_some()).count() >= 2
}

fn is_filled(line: &Piece) -> bool {
    cells(*line).iter().any(|cell| !cell.text.is_empty())
}

/// Whether a header shows a run beyond doubt. A title such as `3 rows, 2 columns` does not.
pub fn recognises(text: &str) -> bool {
    let lines = piece::lines(text).filter(|line| !line.trim().text.is_empty()).take(20);
    let mut top = lines.clone().zip(lines.skip(1)).take_while(|(header, _)| !is_data(header));
    top.find(|(_, first)| is_data(first)).is_some_and(|(header, first)| {
        let (names, first) = (names(header), first.uncommented());
        let is_word = |place: usize| !names[place].text.contains(|c: char| c.is_ascii_digit() || c == ' ');
        // With only spaces between them, the words of any sentence would pass for names.
        names.len() <= if sheet::separator(header).is_some() { MOST_NAMED } else { 2 }
            && sheet::separator(header) == sheet::separator(first)
            && matches!(cells(first).len().checked_sub(names.len()), Some(0 | 1))
            && named_places(&names).is_some_and(|(row, col)| is_word(row) && is_word(col))
    })
}

pub(super) fn read(text: &str, log: &mut Log) -> Option<Vec<Entry>> {
    let Some(first) = piece::lines(text).find(is_data) else {
        return log.expected(
            "a line with a row and a column, such as `3,12`",
            piece::content(text).last().unwrap_or_default(),
        );
    };
    // The header that pandas writes is made of numbers too.
    let next = piece::lines(text).skip(first.line as usize + 1).map(Piece::uncommented).find(is_filled);
    let first = next.filter(|&next| numbers_columns(first.uncommented(), next)).unwrap_or(first);
    let (row_at, col_at) = columns(piece::lines(text).take(first.line as usize), first.uncommented(), log)?;
    let mut entries = Vec::new();
    for line in piece::lines(text).skip(first.line as usize).map(Piece::uncommented) {
        let fields = cells(line);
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

/// Whether the header stands over an index, and only numbers the other columns.
fn numbers_columns(header: Piece, below: Piece) -> bool {
    sheet::names_beside_index(header, below).is_some_and(sheet::is_numbering)
}

/// NumPy writes its header as a comment.
fn names(header: Piece<'_>) -> Vec<Piece<'_>> {
    cells(header.part(header.text.trim_start_matches('#')))
}

/// Which of the names are the row's and the column's.
fn named_places(names: &[Piece]) -> Option<(usize, usize)> {
    let find = |wanted: &[&str]| {
        let is_name = |word: &str| wanted.iter().any(|name| name.eq_ignore_ascii_case(word));
        let has_name = |cell: &Piece| cell.text.split(|c: char| !c.is_alphanumeric()).any(is_name);
        names.iter().position(|cell| is_name(cell.text)).or(names.iter().position(has_name))
    };
    NAMES.iter().find_map(|(rows, cols)| find(rows).zip(find(cols)).filter(|(row, col)| row != col))
}

/// Which fields hold the row and the column.
fn columns<'a>(above: impl Iterator<Item = Piece<'a>>, first: Piece, log: &mut Log) -> Option<(usize, usize)> {
    let above: Vec<Piece> = above.filter(is_filled).collect();
    let data = cells(first);
    for (index, &line) in above.iter().enumerate().rev() {
        let header = names(line);
        // R writes no name for its column of row names.
        let shift =
            usize::from(data.len() == header.len() + 1 && data.last().is_some_and(|last| !last.text.is_empty()));
        if let Some((row, col)) = named_places(&header) {
            return match above[index + 1..]
                .iter()
                .map(|line| line.uncommented().trim())
                .find(|line| !line.text.is_empty())
            {
                Some(broken) => log.expected("a row and a column", broken),
                None => Some((row + shift, col + shift)),
            };
        }
    }
    let filled = |line: Piece| {
        cells(line).iter().enumerate().filter(|(_, it)| !it.text.is_empty()).map(|(place, _)| place).collect::<Vec<_>>()
    };
    // A title is one field. More are a header that says something else, or a broken first cell.
    let is_no_title = |line: &Piece| {
        line.text.contains([',', ';', '\t']) && filled(*line).len() > 1
            || line.fields().next().and_then(Piece::integer).is_some()
    };
    let header = above.iter().map(|line| line.uncommented()).rfind(is_filled);
    let has_index = header.is_some_and(|header| numbers_columns(header, first));
    let header = above.last().map(|line| line.uncommented()).filter(|line| !has_index && is_no_title(line));
    match (header, filled(first).get(has_index.into()..).unwrap_or_default()) {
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
