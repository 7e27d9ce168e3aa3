//! The lattice of rooms that the algorithms carve.
//!
//! A room is one byte of flags, and is known by its index. A margin of solid rooms saves the
//! algorithms from checking for edges.

use super::lattice::Lattice;
use super::random::Random;
use super::sides::{ROOM_SIDES, Side, SideSet};
use crate::{Cell, Maze, TerrainId};

const RIGHT_DOOR: u8 = 1;
const DOWN_DOOR: u8 = 2;
const REACHED: u8 = 4;
/// The margin, and rooms that stay closed.
const SOLID: u8 = 8;
/// A door's flag, shifted this far, says that it must stay shut.
const BARRED_SHIFT: u8 = 4;

/// Where a door is recorded: in the room left of it or above it.
struct Door {
    owner: usize,
    flag: u8,
}

pub(super) struct Rooms {
    pub height: usize,
    pub width: usize,
    /// What a step to each side adds to a room's index.
    strides: [isize; 4],
    flags: Vec<u8>,
}

impl Rooms {
    /// Rooms with every door shut.
    pub fn new(height: usize, width: usize) -> Self {
        // One column of margin lies both right of a row and left of the next.
        let row_length = width + 1;
        let mut rooms = Self {
            height,
            width,
            strides: [1, -1, row_length as isize, -(row_length as isize)],
            flags: vec![SOLID; (height + 2) * row_length],
        };
        for row in 0..height {
            let first = rooms.at(row, 0);
            rooms.flags[first..first + width].fill(0);
        }
        rooms
    }

    /// Every room's index is below this.
    pub fn index_limit(&self) -> usize {
        self.flags.len()
    }

    pub fn at(&self, row: usize, col: usize) -> usize {
        (row + 1) * (self.width + 1) + col
    }

    pub fn pick_room(&self, random: &mut Random) -> usize {
        let row = random.below(self.height);
        let col = random.below(self.width);
        self.at(row, col)
    }

    #[inline]
    pub fn beside(&self, room: usize, side: Side) -> usize {
        // The remainder saves a bounds check.
        room.wrapping_add_signed(self.strides[side % 4])
    }

    #[inline]
    pub fn is_solid(&self, room: usize) -> bool {
        self.flags[room] & SOLID != 0
    }

    #[inline]
    pub fn is_reached(&self, room: usize) -> bool {
        self.flags[room] & REACHED != 0
    }

    /// Whether the room has yet to join the tree.
    #[inline]
    pub fn is_fresh(&self, room: usize) -> bool {
        self.flags[room] & (REACHED | SOLID) == 0
    }

    #[inline]
    pub fn reach(&mut self, room: usize) {
        self.flags[room] |= REACHED;
    }

    /// The sides where the neighbour is wanted.
    #[inline]
    pub fn sides_where(&self, room: usize, is_wanted: impl Fn(&Self, usize) -> bool) -> SideSet {
        // Bits and a table take the place of four branches that cannot be predicted.
        let mut set = 0;
        for side in ROOM_SIDES {
            set |= u8::from(is_wanted(self, self.beside(room, side))) << side;
        }
        SideSet::from_bits(set)
    }

    #[inline]
    fn door(&self, room: usize, side: Side) -> Door {
        Door {
            owner: room.min(self.beside(room, side)),
            // `RIGHT_DOOR` for right and left, and `DOWN_DOOR` for down and up.
            flag: RIGHT_DOOR << (side / 2),
        }
    }

    pub fn is_door_open(&self, room: usize, side: Side) -> bool {
        let door = self.door(room, side);
        self.flags[door.owner] & door.flag != 0
    }

    /// Opens the door on that side, and returns the room behind it.
    #[inline]
    pub fn open_door(&mut self, room: usize, side: Side) -> usize {
        let door = self.door(room, side);
        self.flags[door.owner] |= door.flag;
        self.beside(room, side)
    }

    /// For each index in turn: whether to open the door to the right, and the one below.
    #[inline]
    pub fn open_doors(&mut self, doors: impl Iterator<Item = (bool, bool)>) {
        for (flags, (right, down)) in self.flags.iter_mut().zip(doors) {
            *flags |= (u8::from(right) * RIGHT_DOOR) | (u8::from(down) * DOWN_DOOR);
        }
    }

    /// Makes the room at that cell solid, and shuts its doors.
    pub fn close(&mut self, cell: Cell) {
        let row = cell.row as usize / 2;
        let col = cell.col as usize / 2;
        if row >= self.height || col >= self.width {
            return;
        }
        self.close_room(self.at(row, col));
    }

    pub fn close_room(&mut self, room: usize) {
        self.flags[room] |= SOLID;
        for side in ROOM_SIDES {
            let door = self.door(room, side);
            self.flags[door.owner] &= !door.flag;
        }
    }

    /// Shuts the door for good.
    pub fn bar_door(&mut self, room: usize, side: Side) {
        let door = self.door(room, side);
        self.flags[door.owner] &= !door.flag;
        self.flags[door.owner] |= door.flag << BARRED_SHIFT;
    }

    pub fn is_door_barred(&self, room: usize, side: Side) -> bool {
        let door = self.door(room, side);
        self.flags[door.owner] & (door.flag << BARRED_SHIFT) != 0
    }

    /// Opens the cells of the rooms and doors, in a maze of walls.
    pub fn lay_out(&self, maze: &mut Maze, lattice: Lattice) {
        let doubled_row = lattice.rows.doubled_line;
        let doubled_col = lattice.cols.doubled_line;
        let mut row = 1;
        for line in 1..2 * self.height {
            let copies = if doubled_row == Some(line) { 2 } else { 1 };
            for _ in 0..copies {
                let cells = maze.row_mut(row);
                self.lay_out_line(line, cells);
                if let Some(col) = doubled_col {
                    cells.copy_within(col..=2 * self.width, col + 1);
                }
                row += 1;
            }
        }
    }

    /// An odd line has rooms and the doors between them. An even one has the doors below those.
    fn lay_out_line(&self, line: usize, cells: &mut [TerrainId]) {
        let first_room = self.at((line - 1) / 2, 0);
        let rooms = &self.flags[first_room..first_room + self.width];
        let cell_pairs = cells[1..].chunks_exact_mut(2);
        if line % 2 == 1 {
            for (pair, flags) in cell_pairs.zip(rooms) {
                pair[0] = open_if(flags & SOLID == 0);
                pair[1] = open_if(flags & RIGHT_DOOR != 0);
            }
        } else {
            for (pair, flags) in cell_pairs.zip(rooms) {
                pair[0] = open_if(flags & DOWN_DOOR != 0);
            }
        }
    }
}

#[inline]
fn open_if(condition: bool) -> TerrainId {
    if condition {
        TerrainId::PATH
    } else {
        TerrainId::WALL
    }
}
