//! Opens dead ends into loops, and keeps every passage one cell wide.

use super::grid::{SIDES, inner_cells, is_inner, open_neighbours};
use super::random::Random;
use crate::{Cell, Direction, Maze, TerrainId};

/// A hall is 3 by 3 rooms with only posts between them. This is its side in cells.
const HALL_SIDE: u32 = 5;

/// Opens `percent` of the dead ends, then other walls until there are `min_loops` loops.
pub(super) fn open(maze: &mut Maze, percent: u32, min_loops: usize, random: &mut Random) {
    let mut dead_ends: Vec<Cell> = inner_cells(maze)
        .filter(|&cell| is_dead_end(maze, cell))
        .collect();
    random.shuffle(&mut dead_ends);
    let share = (dead_ends.len() as u64 * u64::from(percent)).div_ceil(100);
    dead_ends.truncate(share as usize);

    let mut loops = 0;
    for cell in dead_ends {
        // An earlier tunnel may have led here.
        if is_dead_end(maze, cell) && try_break_out(maze, cell, random) {
            loops += 1;
        }
    }
    for cell in inner_cells(maze) {
        while loops < min_loops && maze.is_open(cell) && try_break_out(maze, cell, random) {
            loops += 1;
        }
    }
}

fn is_dead_end(maze: &Maze, cell: Cell) -> bool {
    maze.is_open(cell) && open_neighbours(maze, cell) == 1
}

/// Opens one of the walls around the cell, and returns whether any would do.
fn try_break_out(maze: &mut Maze, cell: Cell, random: &mut Random) -> bool {
    let mut tunnels: Vec<Tunnel> = SIDES
        .iter()
        .filter_map(|&side| Tunnel::find(maze, cell, side))
        .collect();
    random.shuffle(&mut tunnels);
    for tunnel in tunnels {
        tunnel.fill(maze, TerrainId::PATH);
        if !is_in_hall(maze, tunnel.first) {
            return true;
        }
        tunnel.fill(maze, TerrainId::WALL);
    }
    false
}

/// A way through a wall that is one or two cells thick. With one, `first` is also `last`.
struct Tunnel {
    first: Cell,
    last: Cell,
}

impl Tunnel {
    /// The tunnel on this side, if it leads to a passage and touches no other.
    fn find(maze: &Maze, from: Cell, side: Direction) -> Option<Self> {
        let first = maze.offset(from, side, 1)?;
        let second = maze.offset(from, side, 2)?;
        if maze.is_open(second) {
            if is_wall_touching(maze, first, 2) {
                return Some(Self { first, last: first });
            }
            return None;
        }
        let third = maze.offset(from, side, 3)?;
        if is_wall_touching(maze, first, 1)
            && is_wall_touching(maze, second, 1)
            && maze.is_open(third)
        {
            return Some(Self {
                first,
                last: second,
            });
        }
        None
    }

    fn fill(&self, maze: &mut Maze, terrain: TerrainId) {
        maze.set(self.first, terrain);
        maze.set(self.last, terrain);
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
