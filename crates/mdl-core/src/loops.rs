//! Finds the cells that close loops, when a maze is opened cell by cell.

use crate::scan::all_cells;
use crate::union_find::UnionFind;
use crate::{Cell, Maze, Moves};

/// The first `most` cells that join two neighbours which were connected already. The cells of
/// `first` are opened in their order, and then the rest.
pub fn loop_closers(maze: &Maze, first: impl Iterator<Item = Cell>, most: usize) -> Vec<Cell> {
    let index = |cell: Cell| cell.row as usize * maze.cols() as usize + cell.col as usize;
    let mut is_opened = vec![false; maze.terrain_ids().len()];
    let mut groups = UnionFind::new(is_opened.len());
    let mut closers = Vec::new();
    for cell in first.chain(all_cells(maze)) {
        if !maze.is_open(cell) || is_opened[index(cell)] {
            continue;
        }
        let mut closes_loop = false;
        for &side in Moves::Four.directions() {
            if let Some(neighbour) = maze.step(cell, side)
                && is_opened[index(neighbour)]
            {
                closes_loop |= !groups.join(index(cell), index(neighbour));
            }
        }
        is_opened[index(cell)] = true;
        if closes_loop {
            closers.push(cell);
            if closers.len() == most {
                break;
            }
        }
    }
    closers
}
