//! Ways to go through a maze's cells, which several formats need.

use mdl_core::{Cell, Maze};

/// The cells along the edge, in reading order.
pub fn border(maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    let last_row = maze.rows() - 1;
    let last_col = maze.cols() - 1;
    (0..=last_row).flat_map(move |row| {
        // The rows between the top and the bottom jump from their first cell to their last.
        let stride = if row == 0 || row == last_row {
            1
        } else {
            last_col.max(1)
        };
        (0..=last_col)
            .step_by(stride as usize)
            .map(move |col| Cell::new(row, col))
    })
}

/// The open cells of the border, in reading order.
pub fn openings(maze: &Maze) -> impl Iterator<Item = Cell> {
    border(maze).filter(|&cell| maze.is_open(cell))
}

/// The start, if there is one, and then the goals.
pub fn endpoints(maze: &Maze) -> impl Iterator<Item = Cell> {
    maze.entrance()
        .into_iter()
        .chain(maze.exits().iter().copied())
}

/// Appends a line for each row, with `gap` between the cells' symbols.
pub fn write_rows<'a>(out: &mut String, maze: &Maze, gap: &str, symbol: impl Fn(Cell) -> &'a str) {
    for row in 0..maze.rows() {
        for col in 0..maze.cols() {
            if col > 0 {
                out.push_str(gap);
            }
            out.push_str(symbol(Cell::new(row, col)));
        }
        out.push('\n');
    }
}
