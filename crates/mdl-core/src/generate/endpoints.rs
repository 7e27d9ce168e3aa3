//! Opens any cells of a carved tree, and keeps it a tree.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::grid::{inner_cells, is_inner, neighbours, open_neighbours};
use crate::{Cell, Maze, TerrainId};

// What digging through a cell costs. One wall is dearer than any walk along the old passages.
const OLD_PASSAGE_PRICE: u64 = 1;
const INNER_WALL_PRICE: u64 = 1 << 28;
const BORDER_PRICE: u64 = 4 * INNER_WALL_PRICE;
const LOOP_PRICE: u64 = INNER_WALL_PRICE << 16;

/// Opens the wanted cells, each connected to the rest.
pub(super) fn connect(maze: &mut Maze, wanted: &[Cell]) {
    for &cell in wanted {
        // With no open neighbour it would be cut off, and with two it would close a loop.
        if !maze.is_open(cell) && open_neighbours(maze, cell) != 1 {
            regrow(maze, wanted);
            return;
        }
        maze.set(cell, TerrainId::PATH);
    }
}

/// Builds the tree again around the wanted cells, as like the old one as it can be.
fn regrow(maze: &mut Maze, wanted: &[Cell]) {
    let old = maze.clone();
    for row in 0..maze.rows() {
        maze.row_mut(row).fill(TerrainId::WALL);
    }

    // Dig a trunk that connects the wanted cells.
    let root = wanted[0];
    maze.set(root, TerrainId::PATH);
    let mut trunk = vec![root];
    for &cell in wanted {
        trunk.extend(dig(maze, &old, cell));
    }

    // The trunk must meet the old passages somewhere.
    let meets_old_passage = trunk
        .iter()
        .any(|&cell| is_inner(maze, cell) && old.is_open(cell));
    if !meets_old_passage && let Some(nearest) = nearest_old_passage(maze, &old, root) {
        trunk.extend(dig(maze, &old, nearest));
    }

    // Take over all of the old maze that makes no loop.
    spread(maze, &old, trunk.into());
    loop {
        let has_mended = mend(maze, &old);
        if !has_mended {
            break;
        }
    }
}

fn nearest_old_passage(maze: &Maze, old: &Maze, to: Cell) -> Option<Cell> {
    inner_cells(maze)
        .filter(|&cell| old.is_open(cell) && open_neighbours(maze, cell) < 2)
        .min_by_key(|cell| cell.row.abs_diff(to.row) + cell.col.abs_diff(to.col))
}

/// Ordered by cost, and then in reading order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    cost: u64,
    cell: Cell,
}

/// Opens the cheapest way from the cell to what is open, and returns its cells.
///
/// A cheapest way never touches itself, so it makes no loop. The solvers are of no use here: they
/// are free to break ties otherwise in another release.
fn dig(maze: &mut Maze, old: &Maze, start: Cell) -> Vec<Cell> {
    // Search outwards, cheapest first, up to a cell that is open or has an open neighbour.
    let mut direction_back = vec![None; maze.rows() as usize * maze.cols() as usize];
    let mut queue = BinaryHeap::from([Reverse(Candidate {
        cost: 0,
        cell: start,
    })]);
    let mut end = start;
    while let Some(Reverse(Candidate { cost, cell })) = queue.pop() {
        end = cell;
        if maze.is_open(cell) || open_neighbours(maze, cell) > 0 {
            break;
        }
        for next in neighbours(maze, cell) {
            if next != start && direction_back[maze.index(next)].is_none() {
                direction_back[maze.index(next)] = maze.direction(next, cell);
                queue.push(Reverse(Candidate {
                    cost: cost + price(maze, old, next),
                    cell: next,
                }));
            }
        }
    }

    // Open the way back from there.
    let mut dug = vec![end];
    let mut cell = end;
    while let Some(direction) = direction_back[maze.index(cell)]
        && let Some(previous) = maze.offset(cell, direction, 1)
    {
        dug.push(previous);
        cell = previous;
    }
    for &cell in &dug {
        maze.set(cell, TerrainId::PATH);
    }
    dug
}

fn price(maze: &Maze, old: &Maze, cell: Cell) -> u64 {
    if open_neighbours(maze, cell) >= 2 {
        LOOP_PRICE
    } else if old.is_open(cell) {
        OLD_PASSAGE_PRICE
    } else if is_inner(maze, cell) {
        INNER_WALL_PRICE
    } else {
        BORDER_PRICE
    }
}

/// Reopens the old passages outwards from the queued cells, wherever that makes no loop.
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

/// Breaks through to the passages that spreading left cut off, and returns whether there were any.
fn mend(maze: &mut Maze, old: &Maze) -> bool {
    let mut has_mended = false;
    for cell in inner_cells(maze) {
        let is_cut_off =
            old.is_open(cell) && !maze.is_open(cell) && open_neighbours(maze, cell) == 0;
        if !is_cut_off {
            continue;
        }
        let door = neighbours(old, cell)
            .find(|&door| is_inner(maze, door) && open_neighbours(maze, door) == 1);
        if let Some(door) = door {
            maze.set(door, TerrainId::PATH);
            spread(maze, old, [door].into());
            has_mended = true;
        }
    }
    has_mended
}
