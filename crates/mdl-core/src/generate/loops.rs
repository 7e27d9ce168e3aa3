//! Opens dead ends into loops, and keeps every passage one cell wide.

use super::random::Random;
use super::{inner_cells, is_inner, open_neighbours, sides};
use crate::{Cell, Direction, Maze, TerrainId};

/// Opens `percent` of the dead ends, then other walls until there are `least` loops.
pub(super) fn open(maze: &mut Maze, percent: u32, least: usize, random: &mut Random) {
    let is_dead_end = |maze: &Maze, cell| maze.is_open(cell) && open_neighbours(maze, cell) == 1;
    let mut dead_ends: Vec<Cell> = inner_cells(maze)
        .filter(|&cell| is_dead_end(maze, cell))
        .collect();
    random.shuffle(&mut dead_ends);
    dead_ends.truncate((dead_ends.len() as u64 * u64::from(percent)).div_ceil(100) as usize);
    let mut loops = 0;
    for cell in dead_ends {
        loops += usize::from(is_dead_end(maze, cell) && break_out(maze, cell, random));
    }
    for cell in inner_cells(maze) {
        while loops < least && maze.is_open(cell) && break_out(maze, cell, random) {
            loops += 1;
        }
    }
}

/// Opens one of the walls around the cell, if any will do.
fn break_out(maze: &mut Maze, cell: Cell, random: &mut Random) -> bool {
    let mut tunnels: Vec<[Cell; 2]> = sides()
        .filter_map(|side| tunnel(maze, cell, side))
        .collect();
    random.shuffle(&mut tunnels);
    tunnels.into_iter().any(|tunnel| {
        tunnel
            .iter()
            .for_each(|&cell| maze.set(cell, TerrainId::PATH));
        let is_hall = is_in_hall(maze, tunnel[0]);
        if is_hall {
            tunnel
                .iter()
                .for_each(|&cell| maze.set(cell, TerrainId::WALL));
        }
        !is_hall
    })
}

/// The first and last cell of a wall, one or two thick, that parts the cell from a passage and touches no other.
fn tunnel(maze: &Maze, from: Cell, side: Direction) -> Option<[Cell; 2]> {
    let (first, second) = (maze.offset(from, side, 1)?, maze.offset(from, side, 2)?);
    let is_wall = |cell, touches| {
        is_inner(maze, cell) && !maze.is_open(cell) && open_neighbours(maze, cell) == touches
    };
    if maze.is_open(second) {
        is_wall(first, 2).then_some([first, first])
    } else {
        (is_wall(first, 1) && is_wall(second, 1) && maze.is_open(maze.offset(from, side, 3)?))
            .then_some([first, second])
    }
}

/// Whether the door lies in 3 by 3 rooms that have only posts between them.
fn is_in_hall(maze: &Maze, door: Cell) -> bool {
    let is_hall = |top: u32, left: u32| {
        let is_clear =
            |row, col| row % 2 + col % 2 == 2 || maze.is_open(Cell::new(top + row, left + col));
        (0..5).all(|row| (0..5).all(|col| is_clear(row, col)))
    };
    let starts = |at: u32| (at.saturating_sub(4) | 1..=at).step_by(2);
    starts(door.row).any(|top| starts(door.col).any(|left| is_hall(top, left)))
}
