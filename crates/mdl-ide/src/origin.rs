//! From a cell back to the text that made it.

use mdl_compiler::internal::{Leg, PathInfo};
use mdl_core::{Cell, Maze};
use mdl_syntax::settings::Key;
use mdl_syntax::tree::Item;
use mdl_syntax::{Location, Position};

use crate::Document;
use crate::target::{Target, target_at};

/// The move, start or row letter that decided the cell, or else the setting that names it.
pub fn origin(document: &Document, cell: Cell) -> Option<Location> {
    let source = document.source();
    let letter = source
        .numbered()
        .rev()
        .find_map(|(number, line)| match line.item {
            Item::Row(row) if row.number.value == i64::from(cell.row) => Some(
                row.cells
                    .letters(&line.text)
                    .nth(cell.col as usize)?
                    .1
                    .on(number),
            ),
            _ => None,
        });
    let by_path = path_through(document, cell, letter.map_or(0, |letter| letter.line)).and_then(
        |(path, _, leg)| {
            let Item::Path(written) = source.line(path.line)?.item else {
                return None;
            };
            Some(
                leg.map_or(written.start?.span(), |leg| leg.written.span)
                    .on(path.line),
            )
        },
    );
    let setting = || {
        let (maze, settings) = (document.maze()?, &document.analysis().settings);
        let key = if maze.entrance() == Some(cell) {
            Key::Entrance
        } else {
            Key::Exit
        };
        settings
            .location(key)
            .filter(|_| key == Key::Entrance || maze.exits().contains(&cell))
    };
    by_path.or(letter).or_else(setting)
}

/// The first path from this line on that steps on the cell, the cell's index in it, and the move unless it starts there.
pub(crate) fn path_through(
    document: &Document,
    cell: Cell,
    from_line: u32,
) -> Option<(&PathInfo, u32, Option<Leg>)> {
    let walker = document.walker()?;
    walker
        .paths
        .all()
        .iter()
        .filter(|path| path.line >= from_line)
        .find_map(|path| {
            if path.ends?.0 == cell {
                return Some((path, 0, None));
            }
            walker.legs(path).find_map(|leg| {
                Some((
                    path,
                    leg.index + steps_to(walker.maze, leg, cell)?,
                    Some(leg),
                ))
            })
        })
}

fn steps_to(maze: &Maze, leg: Leg, cell: Cell) -> Option<u32> {
    let (down, right) = leg.written.direction.delta();
    let along = |from: u32, to: u32, delta: i32, length: u32| {
        ((i64::from(to) - i64::from(from)) * i64::from(delta)).rem_euclid(length.into())
    };
    let steps = (along(leg.from.row, cell.row, down, maze.rows())
        + along(leg.from.col, cell.col, right, maze.cols())) as u32;
    ((1..=leg.steps).contains(&steps)
        && maze.offset(leg.from, leg.written.direction, steps) == Some(cell))
    .then_some(steps)
}

/// The cell on which to show a diagnostic: for a move that leaves the maze, its last one inside.
pub fn cell_of(document: &Document, at: Location) -> Option<Cell> {
    match target_at(document, Position::new(at.line, at.start))?.0 {
        Target::Move(_, leg) => Some(leg.to),
        target => target.cells(document.walker()?).next(),
    }
}
