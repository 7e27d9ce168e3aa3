//! A route that is drawn into a maze's plain text, as `mdl solve` prints it.

use std::collections::HashSet;

use mdl_core::{Cell, Maze};
use mdl_syntax::text::lines;

const WALL: char = '#';

/// The cells that have anything but a wall or a space. `None` unless the text is of the maze's
/// size, with `#` for its walls.
pub fn marked_cells(text: &str, maze: &Maze) -> Option<HashSet<Cell>> {
    let rows: Vec<&str> = lines(text.trim_end())
        .map(|(line, _)| line.trim_end())
        .collect();
    let is_of_walls =
        |line: &&str| line.contains(WALL) && line.chars().count() <= maze.cols() as usize;
    if rows.len() != maze.rows() as usize || !rows.iter().all(is_of_walls) {
        return None;
    }
    // Beside other marks, dots are the floor or what a search explored.
    let has_other_marks =
        text.contains(|symbol: char| !symbol.is_whitespace() && !"#.SE".contains(symbol));
    let is_mark = |symbol: char| match symbol {
        WALL | ' ' => false,
        '.' => !has_other_marks,
        _ => true,
    };
    let mut marked = HashSet::new();
    for (row, line) in (0..).zip(rows) {
        for (col, symbol) in (0..).zip(line.chars()) {
            if is_mark(symbol) {
                marked.insert(Cell::new(row, col));
            }
        }
    }
    Some(marked)
}
