//! Opens dead ends into loops, and keeps every passage one cell wide.

use super::grid::{SIDES, inner_cells, is_inner, open_neighbours};
use super::lattice::Doorway;
use super::random::Random;
use crate::{Cell, Direction, Maze, TerrainId};

/// A hall is 3 by 3 rooms with only posts between them. This is its side in cells.
const HALL_SIDE: u32 = 5;

/// Is asked whether a doorway that has just been opened may stay so.
pub(super) type Admit<'a> = dyn FnMut(&Maze, Doorway) -> bool + 'a;

#[derive(PartialEq, Eq)]
enum BreakOut {
    Opened,
    NoWay,
    /// There is a way, but it was not admitted.
    Refused,
}

/// Opens `percent` of the dead ends, then other walls until there are `min_loops` loops.
pub(super) fn open(
    maze: &mut Maze,
    percent: u32,
    min_loops: usize,
    admit: &mut Admit,
    random: &mut Random,
) {
    let mut dead_ends: Vec<Cell> = inner_cells(maze)
        .filter(|&cell| is_dead_end(maze, cell))
        .collect();
    random.shuffle(&mut dead_ends);
    let mut share = (dead_ends.len() as u64 * u64::from(percent)).div_ceil(100);

    let mut loops = 0;
    for cell in dead_ends {
        if share == 0 {
            break;
        }
        // An earlier tunnel may have led here.
        if is_dead_end(maze, cell) {
            match break_out(maze, cell, admit, random) {
                BreakOut::Opened => loops += 1,
                BreakOut::NoWay => {}
                // Another dead end takes its place.
                BreakOut::Refused => continue,
            }
        }
        share -= 1;
    }
    for cell in inner_cells(maze) {
        while loops < min_loops
            && maze.is_open(cell)
            && break_out(maze, cell, admit, random) == BreakOut::Opened
        {
            loops += 1;
        }
    }
}

fn is_dead_end(maze: &Maze, cell: Cell) -> bool {
    maze.is_open(cell) && open_neighbours(maze, cell) == 1
}

/// Opens one of the walls around the cell, if any will do.
fn break_out(maze: &mut Maze, cell: Cell, admit: &mut Admit, random: &mut Random) -> BreakOut {
    let mut tunnels: Vec<Doorway> = SIDES
        .iter()
        .filter_map(|&side| find_tunnel(maze, cell, side))
        .collect();
    random.shuffle(&mut tunnels);
    let mut result = BreakOut::NoWay;
    for tunnel in tunnels {
        fill(maze, tunnel, TerrainId::PATH);
        let makes_hall = tunnel.cells().take(1).any(|door| is_in_hall(maze, door));
        if !makes_hall {
            if admit(maze, tunnel) {
                return BreakOut::Opened;
            }
            result = BreakOut::Refused;
        }
        fill(maze, tunnel, TerrainId::WALL);
    }
    result
}

/// The way through the wall on this side, if it leads to a passage and touches no other.
fn find_tunnel(maze: &Maze, from: Cell, side: Direction) -> Option<Doorway> {
    let first = maze.offset(from, side, 1)?;
    let second = maze.offset(from, side, 2)?;
    let of_length = |steps| Doorway { from, side, steps };
    if maze.is_open(second) {
        return is_wall_touching(maze, first, 2).then(|| of_length(2));
    }
    let third = maze.offset(from, side, 3)?;
    let leads_through = is_wall_touching(maze, first, 1)
        && is_wall_touching(maze, second, 1)
        && maze.is_open(third);
    leads_through.then(|| of_length(3))
}

fn fill(maze: &mut Maze, tunnel: Doorway, terrain: TerrainId) {
    for cell in tunnel.cells() {
        maze.set(cell, terrain);
    }
}

/// Whether the cell is an inner wall with exactly this many open neighbours.
fn is_wall_touching(maze: &Maze, cell: Cell, open_cells: usize) -> bool {
    is_inner(maze, cell) && !maze.is_open(cell) && open_neighbours(maze, cell) == open_cells
}

fn is_in_hall(maze: &Maze, door: Cell) -> bool {
    for top in hall_starts(door.row) {
        for left in hall_starts(door.col) {
            if is_hall(maze, Cell::new(top, left)) {
                return true;
            }
        }
    }
    false
}

/// The lines on which a hall that covers this line can start. Rooms lie on odd lines.
fn hall_starts(line: u32) -> impl Iterator<Item = u32> {
    let first_odd = line.saturating_sub(HALL_SIDE - 1) | 1;
    (first_odd..=line).step_by(2)
}

fn is_hall(maze: &Maze, top_left: Cell) -> bool {
    for row in 0..HALL_SIDE {
        for col in 0..HALL_SIDE {
            let is_post = row % 2 == 1 && col % 2 == 1;
            if !is_post && !maze.is_open(Cell::new(top_left.row + row, top_left.col + col)) {
                return false;
            }
        }
    }
    true
}
