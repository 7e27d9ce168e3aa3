//! The Java and Python that `mdl build` writes for a large maze: strings of digits, of which 1 is
//! wall.

use super::blocks;
use super::ends::Stated;
use super::finding::{Art, ArtKind, Place, Refusal, check_size, split_lines};
use super::grid::Grid;

const PYTHON: &str = ")[int(digit)] for digit in row] for row in [";
const JAVA: &str = "[][] maze = new Object() {";
/// The lines of Java that unpack the strings.
const JAVA_LINES: usize = 13;

/// The digits are fixed, so the user's `--wall` has no guess to overrule.
pub fn read(text: &str, _wall: Option<&str>) -> Result<Art, Refusal> {
    let first = split_lines(text).next().unwrap_or_default();
    let is_java = first.ends_with(JAVA);
    if !is_java && !first.ends_with(PYTHON) {
        return Err(Refusal::NotArt);
    }
    let code_lines = if is_java { JAVA_LINES } else { 1 };
    let strings = || {
        split_lines(text)
            .skip(code_lines)
            .filter_map(|line| line.split('"').nth(1))
    };
    let size = if is_java {
        split_lines(text).take(code_lines).find_map(java_size)
    } else {
        strings().next().map(|row| [strings().count(), row.len()])
    };
    let [rows, cols] = size.ok_or(Refusal::NotArt)?;
    check_size(rows, cols)?;
    let is_digits = strings()
        .flat_map(str::bytes)
        .all(|digit| (b'0'..=b'3').contains(&digit));
    let is_even = is_java || strings().all(|row| row.len() == cols);
    let is_whole = text.trim_end().ends_with(if is_java { ");" } else { "]]" });
    if !is_digits
        || !is_even
        || !is_whole
        || cols == 0
        || strings().map(str::len).sum::<usize>() != rows * cols
    {
        return Err(
            Place::line(code_lines - 1).unclear("the strings of digits do not fill the maze")
        );
    }
    // Trails and the position are open cells, and no ends.
    let mut cells = strings()
        .flat_map(str::chars)
        .map(|digit| if digit == '1' { '1' } else { '0' });
    let mut grid = Grid::default();
    for row in 0..rows {
        grid.push_row(code_lines + row, cells.by_ref().take(cols))?;
    }
    blocks::read(&grid, ArtKind::Array, Some("1"), &Stated::default())
}

/// The numbers of `cells = new int[21][41];`.
fn java_size(line: &str) -> Option<[usize; 2]> {
    let (_, made) = line.split_once("cells = new ")?;
    let mut numbers = made.split(['[', ']']).filter_map(|part| part.parse().ok());
    Some([numbers.next()?, numbers.next()?])
}
