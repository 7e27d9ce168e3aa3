//! Walks a path's moves over the grid, and opens the cells on the way.
//!
//! This runs for every path at every keystroke. Most paths are short and correct, and take the
//! quick way through their packed steps. The rest are read move by move.

use mdl_core::{Cell, Direction, Maze, TerrainId};
use mdl_syntax::Draft;
use mdl_syntax::code::Code;
use mdl_syntax::moves::{self, Move};
use mdl_syntax::settings::Key;
use mdl_syntax::steps::Steps;
use mdl_syntax::text::plural;
use mdl_syntax::tree::Path;

use super::checker::{Checker, MAX_STEPS};
use crate::path_map::PathMap;
use crate::walker::Leg;

/// How far a path got.
pub(super) struct Walk {
    /// Its last cell inside the grid. `None` if its start is not known.
    pub end: Option<Cell>,
    /// The steps up to `end`.
    pub steps: u32,
    /// The steps as written.
    pub length: u64,
}

impl Checker<'_> {
    #[inline]
    pub(super) fn walk(&mut self, number: u32, path: &Path, start: Option<Cell>) -> Walk {
        if let Some(start) = start
            && let Some(steps) = path.steps
            && let Some(walk) = self.walk_packed(steps, start)
        {
            return walk;
        }
        self.walk_moves(number, path, start)
    }

    /// Walks a short path without reading its text. If there is anything to report it gives up,
    /// having opened only cells that [`Self::walk_moves`] opens too.
    #[inline]
    fn walk_packed(&mut self, steps: Steps, start: Cell) -> Option<Walk> {
        let maze = self.maze.as_mut()?;
        let is_near_limit = self.steps > MAX_STEPS - u64::from(Steps::MAX);
        if is_near_limit || steps.has_reversal() {
            return None;
        }
        let mut end = start;
        for cell in steps.cells(start) {
            if !maze.contains(cell) {
                return None;
            }
            maze.set(cell, TerrainId::PATH);
            end = cell;
        }
        self.steps += u64::from(steps.count());
        Some(Walk {
            end: Some(end),
            steps: steps.count(),
            length: steps.count().into(),
        })
    }

    /// Walks any path, and reports its mistakes. Where the walk has to stop, the remaining moves
    /// are still read for the length and for a reversal.
    fn walk_moves(&mut self, number: u32, path: &Path, start: Option<Cell>) -> Walk {
        let line = self.line(number);
        let mut walk = Walk {
            end: start,
            steps: 0,
            length: 0,
        };
        let mut has_stopped = false;
        let mut previous: Option<Direction> = None;
        let mut has_reported_reversal = false;

        for (move_index, written) in moves::moves(&line.text, path.moves).enumerate() {
            walk.length = walk.length.saturating_add(written.count);

            // Report the first move that undoes the one before. A move of no steps does not count.
            if written.count > 0 {
                if !has_reported_reversal && previous == Some(written.direction.opposite()) {
                    self.report_reversal(number, written);
                    has_reported_reversal = true;
                }
                previous = Some(written.direction);
            }

            // Lay the move on the grid, as far as the edge and the limit on steps allow.
            if has_stopped {
                continue;
            }
            let (Some(maze), Some(from)) = (&self.maze, walk.end) else {
                continue;
            };
            let leg = Leg::new(maze, written, from, walk.steps);
            if !self.take_steps(leg.steps.into(), written.span.on(number)) {
                has_stopped = true;
                continue;
            }
            if move_index > 0 && move_index % PathMap::MOVES_PER_CHECKPOINT == 0 {
                self.paths.push_checkpoint(leg.checkpoint());
            }
            if let Some(maze) = &mut self.maze {
                open_cells(maze, &leg);
            }
            walk.end = Some(leg.to);
            walk.steps = leg.last_index();

            if leg.leaves_grid() {
                self.report_leaving(number, path, &leg);
                has_stopped = true;
                // A move back from outside the grid is part of the same mistake.
                previous = None;
            }
        }
        walk
    }

    #[cold]
    fn report_reversal(&mut self, number: u32, written: Move) {
        let at = written.span.on(number);
        self.report.add(Code::Reversal, at, || {
            let now = moves::name(written.direction);
            let before = moves::name(written.direction.opposite());
            let help =
                "a side branch is a path of its own that starts with a fork, `p(path,index)`";
            Draft::new("this move undoes the one before")
                .label(format!("it goes {now} after going {before}"))
                .help(help.to_owned())
        });
    }

    #[cold]
    fn report_leaving(&mut self, number: u32, path: &Path, leg: &Leg) {
        let Some(maze) = &self.maze else { return };
        let written = self.line(number).slice(leg.written.span);
        let at = leg.written.span.on(number);
        self.report.add(Code::OutOfBounds, at, || {
            let direction = leg.written.direction;
            let side = match direction {
                Direction::Up => "at the top",
                Direction::Down => "at the bottom",
                Direction::Left => "on the left",
                _ => "on the right",
            };
            let bounds = if is_horizontal(direction) {
                format!("columns are 0 to {}", maze.cols() - 1)
            } else {
                format!("rows are 0 to {}", maze.rows() - 1)
            };
            Draft::new(format!("path {} leaves the maze {side}", path.number.value))
                .label(describe_room(leg, written))
                .related(self.settings.location(Key::Size), bounds)
                .help(suggest_shorter(leg))
        });
    }
}

#[inline]
fn open_cells(maze: &mut Maze, leg: &Leg) {
    let direction = leg.written.direction;
    // In a maze that wraps, one lap opens all that the move can open.
    let lap = if is_horizontal(direction) {
        maze.cols()
    } else {
        maze.rows()
    };
    for step in 1..=leg.steps.min(lap) {
        if let Some(cell) = maze.offset(leg.from, direction, step) {
            maze.set(cell, TerrainId::PATH);
        }
    }
}

#[inline]
fn is_horizontal(direction: Direction) -> bool {
    matches!(direction, Direction::Left | Direction::Right)
}

/// How far a move that leaves the grid could have gone.
fn describe_room(leg: &Leg, written: &str) -> String {
    const MOST_DIGITS: usize = 40;
    let Leg { from, to, .. } = leg;
    let way = moves::name(leg.written.direction);
    if leg.steps == 0 {
        return format!("from {from} there is no room to step {way}");
    }
    // The count as it was typed, since the parsed one saturates.
    let digits = written.chars().filter(char::is_ascii_digit);
    let count: String = digits.take(MOST_DIGITS).collect();
    let steps = plural(leg.steps, "step");
    format!("from {from} there is room for {steps} {way}, to {to}, not {count}")
}

fn suggest_shorter(leg: &Leg) -> String {
    let letter = moves::letter(leg.written.direction);
    match leg.steps {
        0 => "remove the move".to_owned(),
        1 => format!("shorten the move to `{letter}`"),
        steps => format!("shorten the move to `{letter}({steps})`"),
    }
}
