//! Questions about the cells of a maze that is being generated.

use crate::{Cell, Direction, Maze, Moves};

pub(super) const SIDES: &[Direction] = Moves::Four.directions();

pub(super) fn neighbours(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    SIDES
        .iter()
        .filter_map(move |&side| maze.offset(cell, side, 1))
}

pub(super) fn open_neighbours(maze: &Maze, cell: Cell) -> usize {
    neighbours(maze, cell)
        .filter(|&next| maze.is_open(next))
        .count()
}

/// Whether the cell is inside the border.
pub(super) fn is_inner(maze: &Maze, cell: Cell) -> bool {
    (1..maze.rows() - 1).contains(&cell.row) && (1..maze.cols() - 1).contains(&cell.col)
}

/// The cells inside the border, in reading order. The maze may be changed meanwhile.
pub(super) fn inner_cells(maze: &Maze) -> impl Iterator<Item = Cell> + use<> {
    let cols = maze.cols();
    (1..maze.rows() - 1).flat_map(move |row| (1..cols - 1).map(move |col| Cell::new(row, col)))
}
