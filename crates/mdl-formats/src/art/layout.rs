//! Cuts lines into cells: delimited, packed, spaced or two rows to a line.

use std::iter::repeat_n;

use super::finding::{Refusal, check_size, is_invisible};
use super::grid::Grid;
use super::page::Line;
use super::symbols;

/// The values of a table, if every line is a list of them.
pub fn table(lines: &[Line]) -> Result<Option<Grid>, Refusal> {
    let Some(first) = lines.first() else {
        return Ok(None);
    };
    let separator = [',', ';', '\t']
        .into_iter()
        .find(|&separator| first.text.trim_ascii().contains(separator));
    let mut grid = Grid::default();
    let mut row = Vec::new();
    for line in lines {
        row.clear();
        let is_values = match separator {
            Some(separator) => delimited(line.text, separator, &mut row),
            None => spaced_values(line.text, &mut row),
        };
        if !is_values || row.len() < 2 {
            return Ok(None);
        }
        if grid.rows() == 0 {
            check_size(lines.len(), row.len())?;
        }
        grid.push_row(line.number, row.iter().copied())?;
    }
    // Where spaces are the floor, they part nothing.
    if separator.is_none()
        && !is_rectangle(&grid)
        && grid
            .tallies()
            .get(1)
            .is_none_or(|second| second.count < grid.rows())
    {
        return Ok(None);
    }
    Ok(Some(grid))
}

fn delimited(line: &str, separator: char, row: &mut Vec<char>) -> bool {
    let line = line.trim_end_matches(' ');
    for field in line
        .strip_suffix(separator)
        .unwrap_or(line)
        .split(separator)
    {
        let value = field.trim_ascii().trim_matches(['"', '\'']).trim_ascii();
        match symbols::from_value(value) {
            Some(symbol) => row.push(symbol),
            None if value.is_empty() => row.push(' '),
            None => return false,
        }
    }
    true
}

/// Values an equal distance apart, or lined up. A wider gap among symbols is a floor of spaces.
fn spaced_values(line: &str, row: &mut Vec<char>) -> bool {
    for value in line.split_ascii_whitespace() {
        match symbols::from_value(value) {
            Some(symbol) => row.push(symbol),
            None => return false,
        }
    }
    row.iter().any(|&symbol| symbols::is_value(symbol)) || !line.trim_ascii().contains("  ")
}

pub fn is_rectangle(grid: &Grid) -> bool {
    (0..grid.rows()).all(|row| grid.row_length(row) == grid.cols())
}

/// The lines character by character, without their margins.
pub fn characters(lines: &[Line]) -> Result<Grid, Refusal> {
    let first = lines.first().ok_or(Refusal::NotArt)?;
    let indent_of = |line: &Line| line.text.len() - line.text.trim_ascii_start().len();
    let length_of = |line: &Line| visible(line.text.trim_ascii_end()).count();
    let drawn = || lines.iter().filter(|line| !line.is_blank());
    let mut left = drawn().map(indent_of).min().unwrap_or(0);
    let mut right = drawn().map(length_of).max().unwrap_or(0);

    // Beside a side that has no border, a blank column of an even block of text is floor.
    let width = visible(first.text).count();
    if lines.iter().all(|line| visible(line.text).count() == width) {
        if 2 * drawn().filter(|line| indent_of(line) == left).count() <= lines.len() {
            left = 0;
        }
        if 2 * drawn().filter(|line| length_of(line) == right).count() <= lines.len() {
            right = width;
        }
    }
    if 2 * drawn().filter(|line| 2 * length_of(line) >= right).count() > lines.len() {
        check_size(lines.len(), right.saturating_sub(left))?;
    }
    let mut grid = Grid::default();
    grid.indent = Some(left);
    for line in lines {
        grid.push_row(line.number, visible(line.text).take(right).skip(left))?;
    }
    if grid.has('\t') {
        let is_drawing = 4 * grid.count(symbols::is_solid) >= grid.rows() * grid.cols();
        if is_drawing {
            let cause = "a tab has no known width, so it must be replaced by spaces";
            return Err(grid.place_of('\t').unclear(cause));
        }
        return Err(Refusal::NotArt);
    }
    Ok(grid)
}

fn visible(text: &str) -> impl Iterator<Item = char> {
    let shown = text.chars().filter(|&symbol| !is_invisible(symbol));
    shown.map(|symbol| if symbol == '\u{a0}' { ' ' } else { symbol })
}

/// The cells of block art, from its characters.
pub fn cells(characters: Grid) -> Result<Grid, Refusal> {
    if characters.has('▀') || characters.has('▄') {
        return split_half_blocks(&characters);
    }
    if characters.count(is_wide) > 0 && characters.has(' ') && !is_rectangle(&characters) {
        return widen(&characters);
    }
    for stride in [4, 3, 2] {
        let is_spaced = |row| {
            characters
                .row(row)
                .enumerate()
                .all(|(col, symbol)| col % stride == 0 || symbol == ' ')
        };
        if characters.cols() > 2 * stride && (0..characters.rows()).all(is_spaced) {
            let mut grid = Grid::default();
            for row in 0..characters.rows() {
                grid.push_row(characters.line(row), characters.row(row).step_by(stride))?;
            }
            return Ok(grid);
        }
    }
    Ok(characters)
}

fn is_wide(symbol: char) -> bool {
    matches!(symbol, '⬛' | '⬜' | '\u{3000}'..='\u{9fff}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'..)
}

/// An emoji is as wide as two spaces.
fn widen(characters: &Grid) -> Result<Grid, Refusal> {
    let mut grid = Grid::default();
    for row in 0..characters.rows() {
        let symbols = characters.row(row).take(characters.row_length(row));
        let columns = symbols.flat_map(|symbol| repeat_n(symbol, 1 + usize::from(is_wide(symbol))));
        grid.push_row(characters.line(row), columns)?;
    }
    Ok(grid)
}

fn split_half_blocks(characters: &Grid) -> Result<Grid, Refusal> {
    let tallies = characters.tallies();
    if let Some(other) = tallies.iter().find(|tally| !"▀▄█ ".contains(tally.symbol)) {
        if 4 * characters.count(|symbol| "▀▄█".contains(symbol))
            < characters.rows() * characters.cols()
        {
            return Err(Refusal::NotArt);
        }
        let cause = format!(
            "{} covers two cells of half-block art",
            symbols::name(other.symbol)
        );
        return Err(characters.place_of(other.symbol).unclear(cause));
    }
    check_size(2 * characters.rows() - 1, characters.cols())?;
    let mut grid = Grid::default();
    grid.indent = characters.indent;
    let last = 2 * characters.rows() - 1;
    for index in 0..=last {
        let half = if index % 2 == 0 { '▀' } else { '▄' };
        let is_filled = |symbol| symbol == half || symbol == '█';
        let is_spare = (index == 0 || index == last) && !characters.row(index / 2).any(is_filled);
        if !is_spare {
            let row = characters
                .row(index / 2)
                .map(|symbol| if is_filled(symbol) { '█' } else { ' ' });
            grid.push_row(characters.line(index / 2), row)?;
        }
    }
    Ok(grid)
}
