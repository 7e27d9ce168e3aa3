//! Opens any cells of a carved tree, and keeps it a tree.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{inner_cells, is_inner, neighbours, open_neighbours};
use crate::{Cell, Maze, TerrainId};

pub(super) fn connect(maze: &mut Maze, wanted: &[Cell]) {
    for &cell in wanted {
        if !maze.is_open(cell) && open_neighbours(maze, cell) != 1 {
            return regrow(maze, wanted);
        }
        maze.set(cell, TerrainId::PATH);
    }
}

/// Starts again from passages between the wanted cells, then takes over all of the old maze that makes no loop.
fn regrow(maze: &mut Maze, wanted: &[Cell]) {
    let old = maze.clone();
    (0..maze.rows()).for_each(|row| maze.row_mut(row).fill(TerrainId::WALL));
    let mut trunk = wanted[..1].to_vec();
    maze.set(trunk[0], TerrainId::PATH);
    for &cell in wanted {
        trunk.extend(dig(maze, &old, cell));
    }
    if !trunk
        .iter()
        .any(|&cell| is_inner(maze, cell) && old.is_open(cell))
    {
        let nearest =
            inner_cells(maze).filter(|&cell| old.is_open(cell) && open_neighbours(maze, cell) < 2);
        let nearest = nearest
            .min_by_key(|cell| cell.row.abs_diff(trunk[0].row) + cell.col.abs_diff(trunk[0].col));
        trunk.extend(
            nearest
                .map(|cell| dig(maze, &old, cell))
                .unwrap_or_default(),
        );
    }
    spread(maze, &old, trunk.into());
    while mend(maze, &old) {}
}

/// Opens the cheapest way from the cell to what is open. A cheapest way never touches itself, so it makes no loop.
///
/// The solvers are of no use here: they are free to break ties otherwise in another release.
fn dig(maze: &mut Maze, old: &Maze, start: Cell) -> Vec<Cell> {
    const WALL: u64 = 1 << 28;
    let price = |cell: Cell| match open_neighbours(maze, cell) {
        2.. => WALL << 16,
        _ if old.is_open(cell) => 1,
        _ if is_inner(maze, cell) => WALL,
        _ => 4 * WALL,
    };
    let mut came_from = vec![None; maze.rows() as usize * maze.cols() as usize];
    let mut queue = BinaryHeap::from([Reverse((0, start.row, start.col))]);
    let mut end = start;
    while let Some(Reverse((cost, row, col))) = queue.pop() {
        end = Cell::new(row, col);
        if maze.is_open(end) || open_neighbours(maze, end) > 0 {
            break;
        }
        for next in neighbours(maze, end).filter(|&next| next != start) {
            if came_from[maze.index(next)].is_none() {
                came_from[maze.index(next)] = maze.direction(next, end);
                queue.push(Reverse((cost + price(next), next.row, next.col)));
            }
        }
    }
    let back = |&cell: &Cell| maze.offset(cell, came_from[maze.index(cell)]?, 1);
    let way: Vec<Cell> = std::iter::successors(Some(end), back).collect();
    way.iter().for_each(|&cell| maze.set(cell, TerrainId::PATH));
    way
}

fn spread(maze: &mut Maze, old: &Maze, mut queue: VecDeque<Cell>) {
    while let Some(cell) = queue.pop_front() {
        for next in neighbours(old, cell) {
            if old.is_open(next) && !maze.is_open(next) && open_neighbours(maze, next) == 1 {
                maze.set(next, TerrainId::PATH);
                queue.push_back(next);
            }
        }
    }
}

/// Breaks through to the passages that spreading left cut off, and says whether there were any.
fn mend(maze: &mut Maze, old: &Maze) -> bool {
    let mut has_mended = false;
    for cell in inner_cells(maze) {
        if old.is_open(cell) && !maze.is_open(cell) && open_neighbours(maze, cell) == 0 {
            let door = neighbours(old, cell)
                .find(|&door| is_inner(maze, door) && open_neighbours(maze, door) == 1);
            if let Some(door) = door {
                maze.set(door, TerrainId::PATH);
                spread(maze, old, [door].into());
                has_mended = true;
            }
        }
    }
    has_mended
}
