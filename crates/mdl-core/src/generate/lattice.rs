//! Where the rooms lie among a maze's cells.
//!
//! They lie on odd lines. An even number of cells leaves a line to spare, so one line of walls is
//! laid out twice, and the rooms past it move along.

use super::random::Random;
use crate::{Cell, Direction, Maze};

/// The rooms down a maze, or across it.
#[derive(Clone, Copy)]
pub(super) struct Axis {
    pub room_count: usize,
    pub doubled_line: Option<usize>,
}

impl Axis {
    /// `pick` chooses one of so many lines of walls.
    fn new(cell_count: u32, pick: impl FnOnce(usize) -> usize) -> Self {
        let room_count = (cell_count as usize - 1) / 2;
        let mut doubled_line = None;
        if cell_count.is_multiple_of(2) {
            let wall_lines = room_count.saturating_sub(1).max(1);
            doubled_line = Some(2 + 2 * pick(wall_lines));
        }
        Self {
            room_count,
            doubled_line,
        }
    }

    fn line_of(self, room: usize) -> u32 {
        let line = 2 * room + 1;
        let is_moved = self.doubled_line.is_some_and(|doubled| doubled < line);
        line as u32 + u32::from(is_moved)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub rows: Axis,
    pub cols: Axis,
}

/// The straight way between two open cells, through a wall that is one or two cells thick.
#[derive(Clone, Copy)]
pub(super) struct Doorway {
    pub from: Cell,
    pub side: Direction,
    /// From one open cell to the other.
    pub steps: u32,
}

impl Doorway {
    /// The cells of the wall.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (1..self.steps).map(move |steps| self.cell_after(steps))
    }

    pub fn to(self) -> Cell {
        self.cell_after(self.steps)
    }

    fn cell_after(self, steps: u32) -> Cell {
        let (down, right) = self.side.delta();
        Cell::new(
            self.from.row.wrapping_add_signed(down * steps as i32),
            self.from.col.wrapping_add_signed(right * steps as i32),
        )
    }
}

impl Lattice {
    pub fn pick(maze: &Maze, random: &mut Random) -> Self {
        Self {
            rows: Axis::new(maze.rows(), |lines| random.below(lines)),
            cols: Axis::new(maze.cols(), |lines| random.below(lines)),
        }
    }

    /// The same for every seed.
    pub fn centred(maze: &Maze) -> Self {
        Self {
            rows: Axis::new(maze.rows(), |lines| lines / 2),
            cols: Axis::new(maze.cols(), |lines| lines / 2),
        }
    }

    /// The row and the column of each room, counted in rooms, in reading order.
    pub fn rooms(self) -> impl Iterator<Item = (usize, usize)> {
        let rows = 0..self.rows.room_count;
        rows.flat_map(move |row| (0..self.cols.room_count).map(move |col| (row, col)))
    }

    pub fn cell_of(self, row: usize, col: usize) -> Cell {
        Cell::new(self.rows.line_of(row), self.cols.line_of(col))
    }

    /// Those that lead right and down from a room.
    pub fn doorways(self, row: usize, col: usize) -> impl Iterator<Item = Doorway> {
        let from = self.cell_of(row, col);
        let right = (col + 1 < self.cols.room_count).then(|| Doorway {
            from,
            side: Direction::Right,
            steps: self.cols.line_of(col + 1) - from.col,
        });
        let down = (row + 1 < self.rows.room_count).then(|| Doorway {
            from,
            side: Direction::Down,
            steps: self.rows.line_of(row + 1) - from.row,
        });
        right.into_iter().chain(down)
    }

    pub fn all_doorways(self) -> impl Iterator<Item = Doorway> {
        self.rooms()
            .flat_map(move |(row, col)| self.doorways(row, col))
    }
}
