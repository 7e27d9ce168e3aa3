//! The shorter algorithms. Each opens doors until the rooms are one tree, and none recurses.

use super::random::Random;
use super::rooms::Rooms;
use super::sides::{DOWN, RIGHT, ROOM_SIDES, Side, UP};
use crate::union_find::UnionFind;

/// A rectangle of rooms.
#[derive(Clone, Copy)]
struct Chamber {
    top: usize,
    left: usize,
    height: usize,
    width: usize,
}

/// The walls stand already, so to divide a chamber is to open the one door between its halves.
pub(super) fn division(rooms: &mut Rooms, random: &mut Random) {
    let mut chambers = vec![Chamber {
        top: 0,
        left: 0,
        height: rooms.height,
        width: rooms.width,
    }];
    while let Some(chamber) = chambers.pop() {
        let Chamber { height, width, .. } = chamber;
        if height == 1 && width == 1 {
            continue;
        }
        let halves = if height > width || (height == width && random.below(2) == 0) {
            divide_rows(chamber, rooms, random)
        } else {
            divide_cols(chamber, rooms, random)
        };
        chambers.extend(halves);
    }
}

fn divide_rows(chamber: Chamber, rooms: &mut Rooms, random: &mut Random) -> [Chamber; 2] {
    let upper = Chamber {
        height: 1 + random.below(chamber.height - 1),
        ..chamber
    };
    let lower = Chamber {
        top: chamber.top + upper.height,
        height: chamber.height - upper.height,
        ..chamber
    };
    let door_col = chamber.left + random.below(chamber.width);
    rooms.open_door(rooms.at(lower.top - 1, door_col), DOWN);
    [upper, lower]
}

fn divide_cols(chamber: Chamber, rooms: &mut Rooms, random: &mut Random) -> [Chamber; 2] {
    let left = Chamber {
        width: 1 + random.below(chamber.width - 1),
        ..chamber
    };
    let right = Chamber {
        left: chamber.left + left.width,
        width: chamber.width - left.width,
        ..chamber
    };
    let door_row = chamber.top + random.below(chamber.height);
    rooms.open_door(rooms.at(door_row, right.left - 1), RIGHT);
    [left, right]
}

/// Grows the tree by a random one of the rooms beside it.
pub(super) fn prim(rooms: &mut Rooms, random: &mut Random) {
    let mut frontier = vec![rooms.pick_room(random)];
    let mut is_queued = vec![false; rooms.index_limit()];
    while !frontier.is_empty() {
        let room = frontier.swap_remove(random.below(frontier.len()));
        if let Some(pick) = rooms.sides_where(room, Rooms::is_reached).pick(random) {
            rooms.open_door(room, pick.side());
        }
        rooms.reach(room);
        for side in ROOM_SIDES {
            let next = rooms.beside(room, side);
            if rooms.is_fresh(next) && !is_queued[next] {
                is_queued[next] = true;
                frontier.push(next);
            }
        }
    }
}

/// A room and one of its sides, in four bytes, since a large maze has many millions.
#[derive(Clone, Copy)]
struct ShutDoor(u32);

impl ShutDoor {
    fn new(room: usize, side: Side) -> Self {
        Self((room * ROOM_SIDES.len() + side) as u32)
    }

    fn room(self) -> usize {
        self.0 as usize / ROOM_SIDES.len()
    }

    fn side(self) -> Side {
        self.0 as usize % ROOM_SIDES.len()
    }
}

/// It keeps the doors that are open, so it also mends a tree that closed rooms have cut apart.
pub(super) fn kruskal(rooms: &mut Rooms, random: &mut Random) {
    // Find what is connected already, and list the doors that could be opened.
    let mut connected = UnionFind::new(rooms.index_limit());
    let mut doors = Vec::new();
    for room in 0..rooms.index_limit() {
        if rooms.is_solid(room) {
            continue;
        }
        for side in [RIGHT, DOWN] {
            let next = rooms.beside(room, side);
            if rooms.is_door_open(room, side) {
                connected.join(room, next);
            } else if !rooms.is_solid(next) && !rooms.is_door_barred(room, side) {
                doors.push(ShutDoor::new(room, side));
            }
        }
    }

    // In random order, open each door that makes no loop.
    random.shuffle(&mut doors);
    for door in doors {
        let next = rooms.beside(door.room(), door.side());
        let were_apart = connected.join(door.room(), next);
        if were_apart {
            rooms.open_door(door.room(), door.side());
        }
    }
}

/// Cuts each row into passages of random length, and opens each to the row above in one place.
pub(super) fn sidewinder(rooms: &mut Rooms, random: &mut Random) {
    for row in 0..rooms.height {
        let mut passage_start = 0;
        for col in 0..rooms.width {
            let goes_on = col + 1 < rooms.width && (row == 0 || random.below(2) == 0);
            if goes_on {
                rooms.open_door(rooms.at(row, col), RIGHT);
            } else if row > 0 {
                let door_col = passage_start + random.below(col + 1 - passage_start);
                rooms.open_door(rooms.at(row, door_col), UP);
                passage_start = col + 1;
            }
        }
    }
}
