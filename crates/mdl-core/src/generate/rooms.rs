//! The lattice that the algorithms carve: a byte a room, with a margin that saves them checking for edges.

use super::random::Random;
use crate::{Cell, Maze, TerrainId};

const RIGHT_DOOR: u8 = 1;
const DOWN_DOOR: u8 = 2;
const REACHED: u8 = 4;
/// The margin, and rooms that stay closed.
const SOLID: u8 = 8;

/// Sides are numbered so that the lowest bit tells a backward one and the next a vertical one.
pub(super) const RIGHT: usize = 0;
pub(super) const DOWN: usize = 2;
pub(super) const UP: usize = 3;

/// For each set of sides, as bits, how many it holds and which.
const SIDE_SETS: [(u8, [u8; 4]); 16] = {
    let mut sets = [(0, [0; 4]); 16];
    let mut entry = 0;
    while entry < 64 {
        let (set, side) = (entry / 4, entry % 4);
        if set >> side & 1 == 1 {
            sets[set].1[sets[set].0 as usize] = side as u8;
            sets[set].0 += 1;
        }
        entry += 1;
    }
    sets
};

pub(super) struct Rooms {
    pub height: usize,
    pub width: usize,
    steps: [isize; 4],
    flags: Vec<u8>,
}

impl Rooms {
    pub fn new(height: usize, width: usize) -> Self {
        let stride = width as isize + 1;
        let flags = vec![SOLID; (height + 2) * (width + 1)];
        let mut rooms = Self {
            height,
            width,
            steps: [1, -1, stride, -stride],
            flags,
        };
        for row in 0..height {
            let first = rooms.at(row, 0);
            rooms.flags[first..first + width].fill(0);
        }
        rooms
    }

    /// One more than the number of any room.
    pub fn end(&self) -> usize {
        self.flags.len()
    }

    pub fn at(&self, row: usize, col: usize) -> usize {
        (row + 1) * (self.width + 1) + col
    }

    pub fn any(&self, random: &mut Random) -> usize {
        self.at(random.below(self.height), random.below(self.width))
    }

    #[inline]
    pub fn beside(&self, room: usize, side: usize) -> usize {
        room.wrapping_add_signed(self.steps[side & 3])
    }

    #[inline]
    pub fn is_solid(&self, room: usize) -> bool {
        self.flags[room] & SOLID != 0
    }

    #[inline]
    pub fn is_reached(&self, room: usize) -> bool {
        self.flags[room] & REACHED != 0
    }

    #[inline]
    pub fn is_fresh(&self, room: usize) -> bool {
        self.flags[room] & (REACHED | SOLID) == 0
    }

    #[inline]
    pub fn reach(&mut self, room: usize) {
        self.flags[room] |= REACHED;
    }

    /// A random one of the sides where the neighbour is wanted.
    #[inline]
    pub fn pick_side(
        &self,
        room: usize,
        random: &mut Random,
        wanted: impl Fn(&Self, usize) -> bool,
    ) -> Option<usize> {
        let set = (0..4).fold(0, |set, side| {
            set | usize::from(wanted(self, self.beside(room, side))) << side
        });
        let (count, sides) = &SIDE_SETS[set];
        (set != 0).then(|| sides[random.below(usize::from(*count))].into())
    }

    /// A door belongs to the room left of it or above it.
    #[inline]
    fn door(&self, room: usize, side: usize) -> (usize, u8) {
        (room.min(self.beside(room, side)), RIGHT_DOOR << (side >> 1))
    }

    pub fn has_door(&self, room: usize, side: usize) -> bool {
        let (owner, door) = self.door(room, side);
        self.flags[owner] & door != 0
    }

    /// Opens the door on that side, and returns the room behind it.
    #[inline]
    pub fn open(&mut self, room: usize, side: usize) -> usize {
        let (owner, door) = self.door(room, side);
        self.flags[owner] |= door;
        self.beside(room, side)
    }

    /// Makes the room at that cell solid.
    pub fn close(&mut self, cell: Cell) {
        let (row, col) = (cell.row as usize / 2, cell.col as usize / 2);
        if row < self.height && col < self.width {
            let room = self.at(row, col);
            self.flags[room] |= SOLID;
            for side in 0..4 {
                let (owner, door) = self.door(room, side);
                self.flags[owner] &= !door;
            }
        }
    }

    /// Opens the cells of the rooms and doors. An even size has a line to spare, which doubles one line of walls.
    pub fn lay_out(&self, maze: &mut Maze, random: &mut Random) {
        let mut doubled = |cells: u32, rooms: usize| {
            cells
                .is_multiple_of(2)
                .then(|| 2 + 2 * random.below(rooms.saturating_sub(1).max(1)))
        };
        let (doubled_row, doubled_col) = (
            doubled(maze.rows(), self.height),
            doubled(maze.cols(), self.width),
        );
        let cell = |is_open: bool| {
            if is_open {
                TerrainId::PATH
            } else {
                TerrainId::WALL
            }
        };
        let mut target = 1;
        for line in 1..2 * self.height {
            let flags = &self.flags[self.at((line - 1) / 2, 0)..][..self.width];
            for _ in 0..1 + usize::from(doubled_row == Some(line)) {
                let cells = maze.row_mut(target);
                let pairs = cells[1..].chunks_exact_mut(2).zip(flags);
                if line % 2 == 1 {
                    pairs.for_each(|(pair, flags)| {
                        pair.copy_from_slice(&[
                            cell(flags & SOLID == 0),
                            cell(flags & RIGHT_DOOR != 0),
                        ]);
                    });
                } else {
                    pairs.for_each(|(pair, flags)| pair[0] = cell(flags & DOWN_DOOR != 0));
                }
                if let Some(col) = doubled_col {
                    cells.copy_within(col..=2 * self.width, col + 1);
                }
                target += 1;
            }
        }
    }
}
