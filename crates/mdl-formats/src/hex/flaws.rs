//! What A-Maze-ing's rules forbid in a maze that can be read all the same.

use std::collections::HashSet;

use mdl_core::{Cell, Maze};
use mdl_syntax::code::Code;
use mdl_syntax::text::plural;
use mdl_syntax::{Draft, Location};

use crate::Scale;
use crate::log::Log;
use crate::piece::{Piece, Pieces, is_separator};
use crate::rooms::{self, SIDES, Side};

pub fn side(letter: char) -> Option<&'static Side> {
    SIDES
        .iter()
        .find(|side| side.letter.eq_ignore_ascii_case(&letter))
}

/// One warning for each open area, however large.
pub fn check_open_areas(maze: &Maze, log: &mut Log, place: impl Fn(Cell) -> Location) {
    let is_open_from = |corner: Cell| {
        let door = |along: u32, across: u32| {
            maze.is_open(Cell::new(corner.row + along, corner.col + across))
                && maze.is_open(Cell::new(corner.row + across, corner.col + along))
        };
        [0, 2, 4]
            .into_iter()
            .all(|along| door(along, 1) && door(along, 3))
            && maze.contains(Cell::new(corner.row + 4, corner.col + 4))
    };
    let corners = || rooms::all(maze).filter(|&room| is_open_from(room));
    let mut unreported: HashSet<Cell> = corners().collect();
    for corner in corners() {
        if !unreported.remove(&corner) {
            continue;
        }
        log.warn(Code::OpenArea, place(corner), || {
            Draft::new("the maze has an open area")
                .label("3 by 3 rooms from here have no wall between them")
        });
        let mut joined = vec![corner];
        while let Some(room) = joined.pop() {
            joined.extend(
                SIDES
                    .iter()
                    .map(|side| side.of(side.of(room)))
                    .filter(|next| unreported.remove(next)),
            );
        }
    }
}

/// Whether the stored route joins the endpoints only if they are `y,x`.
pub fn route_shows_swap<'a>(
    maze: &Maze,
    entry: Piece,
    exit: Piece,
    lines: impl Pieces<'a>,
) -> bool {
    let room = |(x, y): (i64, i64)| Scale::Rooms.to_cell(y.try_into().ok()?, x.try_into().ok()?);
    let joins = |entry, exit| {
        room(entry)
            .zip(room(exit))
            .is_some_and(|(entry, exit)| walk(maze, entry, exit, lines.clone()).is_ok())
    };
    entry
        .pair()
        .zip(exit.pair())
        .is_some_and(|(from, to)| !joins(from, to) && joins((from.1, from.0), (to.1, to.0)))
}

pub fn check_route<'a>(maze: &Maze, lines: impl Pieces<'a>, log: &mut Log) {
    if let Some((at, fault)) = route_fault(maze, lines) {
        log.warn(Code::WrongRoute, at, || {
            Draft::new("the stored route is wrong").label(fault)
        });
    }
}

fn route_fault<'a>(maze: &Maze, lines: impl Pieces<'a>) -> Option<(Location, String)> {
    let first = lines.clone().next()?;
    let (Some(entry), &[exit]) = (maze.entrance(), maze.exits()) else {
        return Some((first.at(), "no entry and exit stand above it".into()));
    };
    let steps = match walk(maze, entry, exit, lines) {
        Ok(steps) => steps,
        Err(fault) => return Some(fault),
    };
    let shortest = maze.shortest_route(entry, &[exit])?.steps() / 2;
    (steps > shortest).then(|| {
        (
            first.at(),
            format!(
                "it takes {}, and the shortest {shortest}",
                plural(steps, "step")
            ),
        )
    })
}

/// The route's steps, or where and how it fails to lead from `room` to `exit`.
fn walk<'a>(
    maze: &Maze,
    mut room: Cell,
    exit: Cell,
    lines: impl Pieces<'a>,
) -> Result<usize, (Location, String)> {
    let name = |room: Cell| format!("{},{}", room.col / 2, room.row / 2);
    let (mut steps, mut at) = (0, Location::default());
    for line in lines {
        for (offset, side) in line
            .symbols(is_separator)
            .filter_map(|(offset, letter)| Some((offset, side(letter)?)))
        {
            let (door, next) = (side.of(room), side.of(side.of(room)));
            (steps, at) = (steps + 1, line.character(offset).at());
            if !maze.is_open(door) || !maze.contains(next) {
                let fault = if maze.is_open(door) {
                    "out of the maze"
                } else {
                    "into a wall"
                };
                return Err((
                    at,
                    format!(
                        "step {steps} goes {} from {} {fault}",
                        side.name,
                        name(room)
                    ),
                ));
            }
            room = next;
        }
    }
    if room == exit {
        Ok(steps)
    } else {
        Err((
            at,
            format!(
                "it ends at {}, but the exit is at {}",
                name(room),
                name(exit)
            ),
        ))
    }
}
