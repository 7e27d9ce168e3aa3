//! The route that a `hex` file may store below its endpoints, as `N`, `E`, `S` and `W`.

use mdl_core::{Cell, Maze};
use mdl_syntax::code::Code;
use mdl_syntax::text::{plural, quote};
use mdl_syntax::{Draft, Location};

use super::lines::{POSITIONS, position};
use crate::line_slice::{LineSlice, LineSlices, Pair, is_separator};
use crate::reporter::Reporter;
use crate::rooms::{SIDES, Side};

/// Where and how a stored route is wrong.
struct Fault {
    at: Location,
    reason: String,
}

fn side_of_letter(letter: char) -> Option<&'static Side> {
    SIDES
        .iter()
        .find(|side| side.letter.eq_ignore_ascii_case(&letter))
}

/// Whether the stored route joins the endpoints only if they are `y,x`.
pub fn shows_swapped_axes<'a>(
    maze: &Maze,
    entry: LineSlice,
    exit: LineSlice,
    route: impl LineSlices<'a>,
) -> bool {
    let (Some(entry), Some(exit)) = (entry.pair(), exit.pair()) else {
        return false;
    };
    !joins(maze, entry, exit, route.clone()) && joins(maze, entry.swapped(), exit.swapped(), route)
}

fn joins<'a>(maze: &Maze, entry: Pair, exit: Pair, route: impl LineSlices<'a>) -> bool {
    let (Some(entry), Some(exit)) = (POSITIONS.to_cell(entry), POSITIONS.to_cell(exit)) else {
        return false;
    };
    walk(maze, entry, exit, route).is_ok()
}

pub fn check<'a>(maze: &Maze, route: impl LineSlices<'a>, reporter: &mut Reporter) {
    if let Some(stray) = route.clone().find_map(stray_letter) {
        let message = || {
            format!(
                "a route is made of `N`, `E`, `S` and `W`, not {}",
                quote(stray.text)
            )
        };
        if maze.exits().is_empty() {
            // Before the endpoints it may be a row that went wrong, so the maze is in doubt.
            reporter.error(Code::Syntax, stray.at(), message);
        } else {
            reporter.warn(Code::WrongRoute, stray.at(), || Draft::new(message()));
        }
        return;
    }
    if reporter.is_checking()
        && !reporter.has_failed()
        && let Some(fault) = find_fault(maze, route)
    {
        reporter.warn(Code::WrongRoute, fault.at, || {
            Draft::new("the stored route is wrong").label(fault.reason)
        });
    }
}

/// The line's first character that is not a direction.
fn stray_letter(line: LineSlice<'_>) -> Option<LineSlice<'_>> {
    let (offset, _) = line
        .symbols(is_separator)
        .find(|&(_, letter)| side_of_letter(letter).is_none())?;
    Some(line.character(offset))
}

fn find_fault<'a>(maze: &Maze, route: impl LineSlices<'a>) -> Option<Fault> {
    let at = route.clone().next()?.at();
    let (Some(entry), &[exit]) = (maze.entrance(), maze.exits()) else {
        let reason = "the entry and the exit are missing above it".into();
        return Some(Fault { at, reason });
    };
    let steps = match walk(maze, entry, exit, route) {
        Ok(steps) => steps,
        Err(fault) => return Some(fault),
    };
    // A step between rooms is two between cells.
    let shortest = maze.shortest_route(entry, &[exit])?.steps() / 2;
    if steps <= shortest {
        return None;
    }
    let steps = plural(steps, "step");
    let reason = format!("it takes {steps}, and the shortest {shortest}");
    Some(Fault { at, reason })
}

/// Follows the route from the entry to the exit, and counts its steps.
fn walk<'a>(
    maze: &Maze,
    entry: Cell,
    exit: Cell,
    route: impl LineSlices<'a>,
) -> Result<usize, Fault> {
    let mut room = entry;
    let mut steps = 0;
    let mut at = Location::default();
    for line in route {
        for (offset, letter) in line.symbols(is_separator) {
            let Some(side) = side_of_letter(letter) else {
                continue;
            };
            steps += 1;
            at = line.character(offset).at();
            if let Some(obstacle) = obstacle(maze, room, side) {
                let from = position(room);
                let reason = format!("step {steps} goes {} from {from} {obstacle}", side.name);
                return Err(Fault { at, reason });
            }
            room = side.neighbour(room);
        }
    }
    if room != exit {
        let reason = format!(
            "it ends at {}, but the exit is at {}",
            position(room),
            position(exit)
        );
        return Err(Fault { at, reason });
    }
    Ok(steps)
}

/// Where a step would go, if it cannot be taken.
fn obstacle(maze: &Maze, room: Cell, side: &Side) -> Option<&'static str> {
    if !maze.is_open(side.of(room)) {
        Some("into a wall")
    } else if !maze.contains(side.neighbour(room)) {
        Some("out of the maze")
    } else {
        None
    }
}

/// Appends the line of a route whose cells are rooms and doors in turn.
pub fn write(out: &mut String, cells: &[Cell]) {
    for step in cells.chunks(2) {
        if let &[room, door] = step
            && let Some(side) = SIDES.iter().find(|side| side.of(room) == door)
        {
            out.push(side.letter);
        }
    }
    out.push('\n');
}
