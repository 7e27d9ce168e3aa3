//! A-Maze-ing's rule that no 3 by 3 rooms may be without a wall between them.

use std::collections::HashSet;

use mdl_core::{Cell, Maze};
use mdl_syntax::code::Code;
use mdl_syntax::{Draft, Location};

use crate::reporter::Reporter;
use crate::rooms::{self, SIDES};

/// In cells from the first of three rooms in a line: the rooms, and the doors between them.
const ROOM_OFFSETS: [u32; 3] = [0, 2, 4];
const DOOR_OFFSETS: [u32; 2] = [1, 3];

/// Gives one warning for each open area, however large. `locate` says where a room is in the text.
pub fn check(maze: &Maze, reporter: &mut Reporter, locate: impl Fn(Cell) -> Location) {
    let corners = || rooms::all(maze).filter(|&room| is_corner_of_open_area(maze, room));
    let mut unreported: HashSet<Cell> = corners().collect();
    for corner in corners() {
        if !unreported.contains(&corner) {
            continue;
        }
        reporter.warn(Code::OpenArea, locate(corner), || {
            Draft::new("the maze has an open area")
                .label("3 by 3 rooms from here have no wall between them")
        });
        remove_area(&mut unreported, corner);
    }
}

/// Whether the room is the top left one of 3 by 3 that have all the doors between them.
fn is_corner_of_open_area(maze: &Maze, corner: Cell) -> bool {
    let cell = |down: u32, right: u32| Cell::new(corner.row + down, corner.col + right);
    for room in ROOM_OFFSETS {
        for door in DOOR_OFFSETS {
            if !maze.is_open(cell(room, door)) || !maze.is_open(cell(door, room)) {
                return false;
            }
        }
    }
    // The last doors may be gaps in the border.
    let [.., last_room] = ROOM_OFFSETS;
    maze.contains(cell(last_room, last_room))
}

/// Removes a corner and all that are joined to it, which belong to the same area.
fn remove_area(corners: &mut HashSet<Cell>, first: Cell) {
    let mut pending = vec![first];
    while let Some(corner) = pending.pop() {
        if corners.remove(&corner) {
            pending.extend(SIDES.iter().map(|side| side.neighbour(corner)));
        }
    }
}
