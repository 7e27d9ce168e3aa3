//! Wilson's algorithm, and the sizes at which it is too slow to start unasked.
//!
//! Its walks are blind: a maze of length `n` rooms takes about `4/3 n^2` draws, however narrow it
//! is. A seed's maze depends on every one of them, so no better method can stand in.

use std::hint::select_unpredictable;

use super::carve::sidewinder;
use super::carving::Carving;
use super::random::Random;
use super::rooms::Rooms;

/// In cells. On average this takes nearly a billion draws, or a few seconds.
const LONGEST_QUICK_SIDE: u32 = 50_000;
/// In cells. Anything narrower is a single line of rooms, which needs no walk.
const NARROWEST_WALKED_SIDE: u32 = 5;

/// A size that would keep a user waiting for long.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "`wilson` is very slow on a maze more than {LONGEST_QUICK_SIDE} cells long, \
     and this one has {0}; use `kruskal`, whose mazes look much the same"
)]
pub struct TooSlow(u32);

/// For a front end to ask before it generates. The size is in cells.
pub fn check_speed(carving: Carving, rows: u32, cols: u32) -> Result<(), TooSlow> {
    let width = rows.min(cols);
    let length = rows.max(cols);
    if carving == Carving::Wilson && width >= NARROWEST_WALKED_SIDE && length > LONGEST_QUICK_SIDE {
        return Err(TooSlow(length));
    }
    Ok(())
}

/// From each room, walks at random until it meets the tree, and adds that walk without its loops.
pub(super) fn wilson(rooms: &mut Rooms, random: &mut Random) {
    // A line has only one tree.
    if rooms.height == 1 || rooms.width == 1 {
        sidewinder(rooms, random);
        return;
    }
    rooms.reach(rooms.pick_room(random));
    // Keeping only the last way out of each room erases the walk's loops.
    let mut way_out = vec![0_u8; rooms.index_limit()];
    for row in 0..rooms.height {
        for col in 0..rooms.width {
            wander(rooms, row, col, random, &mut way_out);
            // Add the walk to the tree.
            let mut room = rooms.at(row, col);
            while rooms.is_fresh(room) {
                rooms.reach(room);
                room = rooms.open_door(room, way_out[room].into());
            }
        }
    }
}

/// Walks at random until it meets the tree, and notes the way out of each room.
///
/// A step off the edge stays put, and a later one overwrites its way out.
fn wander(rooms: &Rooms, mut row: usize, mut col: usize, random: &mut Random, way_out: &mut [u8]) {
    // For each side: right, left, down, up.
    const ROW_STEPS: [isize; 4] = [0, 0, 1, -1];
    const COL_STEPS: [isize; 4] = [1, -1, 0, 0];
    while rooms.is_fresh(rooms.at(row, col)) {
        let side = random.below(4);
        way_out[rooms.at(row, col)] = side as u8;
        let next_row = row.wrapping_add_signed(ROW_STEPS[side]);
        let next_col = col.wrapping_add_signed(COL_STEPS[side]);
        // In a narrow maze the edge is hit at random, and an `if` would double the time.
        row = select_unpredictable(next_row < rooms.height, next_row, row);
        col = select_unpredictable(next_col < rooms.width, next_col, col);
    }
}
