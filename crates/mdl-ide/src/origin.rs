//! From a cell back to the text that made it.

use mdl_core::{Cell, Maze};
use mdl_syntax::settings::Key;
use mdl_syntax::{Diagnostic, Location, Position, Source};

use crate::compiler::{Leg, PathInfo, Walker};
use crate::target::{Target, target_at};
use crate::{Document, statements};

/// The move, start or row letter that decided the cell, or else the setting that names it.
pub fn origin(document: &Document, cell: Cell) -> Option<Location> {
    let letter = last_letter(document.source(), cell);

    // A row overrides the paths above it.
    let first_line = letter.map_or(0, |letter| letter.line);
    if let Some(visit) = first_visit(document, cell, first_line) {
        return visit.location(document.source());
    }
    if letter.is_some() {
        return letter;
    }
    endpoint_setting(document, cell)
}

/// The cell's letter in the last row statement that has one for it.
fn last_letter(source: &Source, cell: Cell) -> Option<Location> {
    for written in statements::rows(source).rev() {
        if written.is_for(cell.row)
            && let Some(span) = written.letter_spans().nth(cell.col as usize)
        {
            return Some(span.on(written.line));
        }
    }
    None
}

fn endpoint_setting(document: &Document, cell: Cell) -> Option<Location> {
    let maze = document.maze()?;
    if maze.entrance() == Some(cell) {
        return document.settings().location(Key::Entrance);
    }
    if maze.exits().contains(&cell) {
        return document.settings().location(Key::Exit);
    }
    None
}

/// Where a path steps on a cell.
pub(crate) struct Visit<'a> {
    pub path: &'a PathInfo,
    /// The cell's index in the path.
    pub index: u32,
    /// The move that gets there. `None` if the path starts there.
    leg: Option<Leg>,
}

impl Visit<'_> {
    fn location(&self, source: &Source) -> Option<Location> {
        let span = match self.leg {
            Some(leg) => leg.written.span,
            None => statements::path_on(source, self.path.line)?.start?.span(),
        };
        Some(span.on(self.path.line))
    }
}

/// The first time that a path on `first_line` or below it steps on the cell.
pub(crate) fn first_visit(document: &Document, cell: Cell, first_line: u32) -> Option<Visit<'_>> {
    let walker = document.walker()?;
    let paths = document.paths().all().iter();
    paths
        .filter(|path| path.line >= first_line)
        .find_map(|path| visits(walker, path, cell).next())
}

/// Each time that the path steps on the cell, but only once for a move that goes round and round.
pub(crate) fn visits<'a>(
    walker: Walker<'a>,
    path: &'a PathInfo,
    cell: Cell,
) -> impl Iterator<Item = Visit<'a>> {
    let starts_there = path.ends.is_some_and(|(start, _)| start == cell);
    let start = starts_there.then_some(Visit {
        path,
        index: 0,
        leg: None,
    });
    let later = walker.legs(path).filter_map(move |leg| {
        Some(Visit {
            path,
            index: leg.index + steps_to(walker.maze, leg, cell)?,
            leg: Some(leg),
        })
    });
    start.into_iter().chain(later)
}

/// After how many of its steps the move is on the cell, if it gets there.
fn steps_to(maze: &Maze, leg: Leg, cell: Cell) -> Option<u32> {
    let direction = leg.written.direction;
    let (down, right) = direction.delta();
    let steps = steps_along_axis(leg.from.row, cell.row, down, maze.rows())
        + steps_along_axis(leg.from.col, cell.col, right, maze.cols());
    if steps == 0 || steps > leg.steps {
        return None;
    }
    if maze.offset(leg.from, direction, steps) != Some(cell) {
        return None;
    }
    Some(steps)
}

/// The steps of `delta` (1 or -1) that lead from `from` to `to` on an axis that wraps at `length`.
///
/// A move across the axis has a `delta` of 0, and takes no steps along it.
fn steps_along_axis(from: u32, to: u32, delta: i32, length: u32) -> u32 {
    let distance = (i64::from(to) - i64::from(from)) * i64::from(delta);
    distance.rem_euclid(length.into()) as u32
}

/// The cell on which to show a diagnostic: for a move that leaves the maze, its last one inside.
pub fn cell_of(document: &Document, diagnostic: &Diagnostic) -> Option<Cell> {
    if let Some(cell) = mdl_syntax::cell_of(diagnostic) {
        return Some(cell);
    }
    let at = diagnostic.location();
    let found = target_at(document, Position::new(at.line, at.start))?;
    match found.target {
        Target::Move { leg, .. } => Some(leg.to),
        target => target.cells(document.walker()?).next(),
    }
}
