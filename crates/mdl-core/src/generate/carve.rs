//! The algorithms. Each opens doors until the rooms are one tree, and none recurses.

use super::Carving;
use super::random::Random;
use super::rooms::{DOWN, RIGHT, Rooms, UP};
use super::wilson::wilson;
use crate::groups::Groups;

pub(super) fn carve(carving: Carving, rooms: &mut Rooms, random: &mut Random) {
    match carving {
        Carving::Backtracker => backtracker(rooms, random),
        Carving::Division => division(rooms, random),
        Carving::Prim => prim(rooms, random),
        Carving::Kruskal => kruskal(rooms, random),
        Carving::Wilson => wilson(rooms, random),
        Carving::Sidewinder => sidewinder(rooms, random),
    }
}

fn backtracker(rooms: &mut Rooms, random: &mut Random) {
    let mut trail = vec![rooms.any(random) as u32];
    while let Some(room) = trail.pop() {
        let mut room = room as usize;
        rooms.reach(room);
        while let Some(side) = rooms.pick_side(room, random, Rooms::is_fresh) {
            trail.push(room as u32);
            room = rooms.open(room, side);
            rooms.reach(room);
        }
    }
}

/// The walls stand already, so to divide a chamber is to open the one door between its halves.
fn division(rooms: &mut Rooms, random: &mut Random) {
    let mut chambers = vec![(0, 0, rooms.height, rooms.width)];
    while let Some((top, left, height, width)) = chambers.pop() {
        if height == 1 && width == 1 {
            continue;
        }
        if height > width || (height == width && random.below(2) == 0) {
            let above = 1 + random.below(height - 1);
            rooms.open(rooms.at(top + above - 1, left + random.below(width)), DOWN);
            chambers.extend([
                (top, left, above, width),
                (top + above, left, height - above, width),
            ]);
        } else {
            let before = 1 + random.below(width - 1);
            rooms.open(
                rooms.at(top + random.below(height), left + before - 1),
                RIGHT,
            );
            chambers.extend([
                (top, left, height, before),
                (top, left + before, height, width - before),
            ]);
        }
    }
}

fn prim(rooms: &mut Rooms, random: &mut Random) {
    let mut frontier = vec![rooms.any(random)];
    let mut is_queued = vec![false; rooms.end()];
    while !frontier.is_empty() {
        let room = frontier.swap_remove(random.below(frontier.len()));
        if let Some(side) = rooms.pick_side(room, random, Rooms::is_reached) {
            rooms.open(room, side);
        }
        rooms.reach(room);
        for next in (0..4).map(|side| rooms.beside(room, side)) {
            if rooms.is_fresh(next) && !std::mem::replace(&mut is_queued[next], true) {
                frontier.push(next);
            }
        }
    }
}

/// It keeps the doors that are open, so it also mends a tree that closed rooms have cut apart.
pub(super) fn kruskal(rooms: &mut Rooms, random: &mut Random) {
    let mut groups = Groups::new(rooms.end());
    let mut walls = Vec::new();
    for room in (0..rooms.end()).filter(|&room| !rooms.is_solid(room)) {
        for side in [RIGHT, DOWN] {
            if rooms.has_door(room, side) {
                groups.join(room, rooms.beside(room, side));
            } else if !rooms.is_solid(rooms.beside(room, side)) {
                walls.push((room * 4 + side) as u32);
            }
        }
    }
    random.shuffle(&mut walls);
    for (room, side) in walls
        .into_iter()
        .map(|wall| (wall as usize / 4, wall as usize % 4))
    {
        if groups.join(room, rooms.beside(room, side)) {
            rooms.open(room, side);
        }
    }
}

pub(super) fn sidewinder(rooms: &mut Rooms, random: &mut Random) {
    for row in 0..rooms.height {
        let mut run_start = 0;
        for col in 0..rooms.width {
            if col + 1 < rooms.width && (row == 0 || random.below(2) == 0) {
                rooms.open(rooms.at(row, col), RIGHT);
            } else if row > 0 {
                rooms.open(
                    rooms.at(row, run_start + random.below(col + 1 - run_start)),
                    UP,
                );
                run_start = col + 1;
            }
        }
    }
}
