//! Walks into fresh rooms for as long as it can, then goes back to the last room that has one.
//!
//! It is the default, and each of its steps must wait for the one before. So a step does as little
//! as it can: it marks the new room with the side that led there, and the doors are opened at the
//! end, many at once.

use super::random::Random;
use super::rooms::Rooms;
use super::sides::{DOWN, LEFT, RIGHT, Side, SideSet, UP};

/// It has the bit of every side, so a neighbour's mark needs only a mask to join a [`SideSet`].
const FRESH: u8 = 0b1111;
/// Of the first room and the margin.
const NOT_ENTERED: u8 = 0;

const fn entered_going(side: Side) -> u8 {
    0b1_0000 << side
}

pub(super) fn backtracker(rooms: &mut Rooms, random: &mut Random) {
    let marks = walk(rooms, random);
    let row_length = rooms.beside(0, DOWN);
    let with_neighbours = marks.iter().zip(&marks[1..]).zip(&marks[row_length..]);
    rooms.open_doors(with_neighbours.map(|((&here, &right), &below)| {
        let leads_right = (right == entered_going(RIGHT)) | (here == entered_going(LEFT));
        let leads_down = (below == entered_going(DOWN)) | (here == entered_going(UP));
        (leads_right, leads_down)
    }));
}

/// Returns the mark of each room.
fn walk(rooms: &Rooms, random: &mut Random) -> Vec<u8> {
    let mut marks = vec![NOT_ENTERED; rooms.index_limit()];
    for row in 0..rooms.height {
        marks[rooms.at(row, 0)..][..rooms.width].fill(FRESH);
    }
    let row_length = rooms.beside(0, DOWN);
    // Looking the stride up by the set saves waiting for the side.
    let strides = SideSet::table_of(|side| rooms.beside(0, side));

    let mut room = rooms.pick_room(random);
    marks[room] = NOT_ENTERED;
    // The rooms to go back to. Zeroed pages take no memory until they are written.
    let mut stack = vec![0_u32; rooms.index_limit()];
    let mut height = 0;
    loop {
        let fresh = SideSet::from_bits(
            marks[room + 1] & (1 << RIGHT)
                | marks[room - 1] & (1 << LEFT)
                | marks[room + row_length] & (1 << DOWN)
                | marks[room - row_length] & (1 << UP),
        );
        if let Some(pick) = fresh.pick(random) {
            // Only a room with another fresh side stays. An `if` could not be predicted.
            stack[height] = room as u32;
            height += usize::from(fresh.has_several());
            room = room.wrapping_add(pick.look_up(&strides));
            marks[room] = entered_going(pick.side());
        } else if height > 0 {
            height -= 1;
            room = stack[height] as usize;
        } else {
            return marks;
        }
    }
}
