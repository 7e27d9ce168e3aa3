//! Writes a maze as block art or as line art.

use mdl_core::{Cell, Maze};

/// `#` for a wall, a space for an open cell, `S` and `G`.
pub fn write_blocks(maze: &Maze) -> String {
    draw(maze, |_, symbol, text| text.push(symbol))
}

/// `+--+`, for a maze of 2R+1 by 2C+1 cells whose posts are walls. An end is marked where it lies:
/// in a room or in a gap.
pub fn write_lines(maze: &Maze) -> String {
    draw(maze, |cell, symbol, text| {
        match (cell.row % 2, cell.col % 2, symbol) {
            (0, 0, _) => text.push('+'),
            (0, _, '#') => text.push_str("--"),
            (_, 0, '#') => text.push('|'),
            (_, 0, _) => text.push(symbol),
            // A room that is wall has four walls around it.
            (_, _, '#') => text.push_str("  "),
            _ => text.extend([symbol, ' ']),
        }
    })
}

/// Hands each cell to `push` with its symbol in block art.
fn draw(maze: &Maze, push: impl Fn(Cell, char, &mut String)) -> String {
    let mut goals = maze.exits().to_vec();
    goals.sort_unstable();
    let mut text = String::new();
    for row in 0..maze.rows() {
        for col in 0..maze.cols() {
            let cell = Cell::new(row, col);
            let symbol = if !maze.is_open(cell) {
                '#'
            } else if maze.entrance() == Some(cell) {
                'S'
            } else if goals.binary_search(&cell).is_ok() {
                'G'
            } else {
                ' '
            };
            push(cell, symbol, &mut text);
        }
        text.push('\n');
    }
    text
}
