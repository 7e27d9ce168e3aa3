//! The player's side of the game: the cursor, the clock, and restarting.

use std::time::Duration;

use mdl_core::{Cell, Direction, Maze};

use super::level;
use super::rules::Round;
use crate::Palette;
use crate::board::Board;

/// Where the level came from, which decides the keys that leave it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Origin {
    Viewer,
    /// Or a stream, until editing is allowed.
    File,
    EditableFile,
    Generated,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Clock {
    Ready,
    Running,
    Paused,
}

#[derive(Clone, Copy)]
pub(super) enum Tool {
    Build,
    Demolish,
}

pub struct GameScreen {
    /// As it was before the player changed any wall.
    level: Maze,
    pub(super) seed: u64,
    pub(super) origin: Origin,
    pub(super) round: Round,
    pub(super) clock: Clock,
    /// The longest time held in the earlier rounds on this level.
    earlier_best: Duration,
    pub(super) board: Board,
    pub(super) cursor: Cell,
    pub(super) shows_routes: bool,
    /// Why the last wall was not built or broken.
    pub(super) refusal: Option<String>,
    /// What the held mouse button does.
    pub(super) held_tool: Option<Tool>,
}

impl GameScreen {
    /// The game as entered from the viewer. A maze without characters is given some.
    pub(crate) fn from_viewer(maze: &Maze, seed: u64) -> Result<Self, String> {
        let mut maze = maze.clone();
        level::populate(&mut maze);
        Self::start(maze, seed, Origin::Viewer)
    }

    /// The level just as it is, or why it cannot be played.
    pub fn of_level(level: Maze, seed: u64) -> Result<Self, String> {
        Self::start(level, seed, Origin::File)
    }

    pub fn generated(seed: u64) -> Result<Self, String> {
        Self::start(level::generate(seed)?, seed, Origin::Generated)
    }

    /// The longest time held on this level.
    pub fn best(&self) -> Duration {
        self.earlier_best.max(self.round.score())
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.cursor
    }

    /// Only adds the key to the hints, as another screen does the editing.
    pub(crate) fn allow_editing(&mut self) {
        self.origin = Origin::EditableFile;
    }

    fn start(level: Maze, seed: u64, origin: Origin) -> Result<Self, String> {
        level::check(&level)?;
        let cursor = first_cursor(&level).unwrap_or_default();
        let mut board = Board::new(Palette::detect());
        board.reveal(cursor);
        Ok(Self {
            round: Round::new(&level, seed),
            level,
            seed,
            origin,
            clock: Clock::Ready,
            earlier_best: Duration::ZERO,
            board,
            cursor,
            shows_routes: true,
            refusal: None,
            held_tool: None,
        })
    }

    pub(super) fn restart(&mut self) {
        self.earlier_best = self.best();
        self.round = Round::new(&self.level, self.seed);
        self.clock = Clock::Ready;
        self.refusal = None;
    }

    pub(super) fn next_level(&mut self) {
        match Self::generated(self.seed.wrapping_add(1)) {
            Ok(mut next) => {
                next.shows_routes = self.shows_routes;
                *self = next;
            }
            Err(reason) => self.refusal = Some(reason),
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        self.clock = match self.clock {
            Clock::Running => Clock::Paused,
            Clock::Ready | Clock::Paused => Clock::Running,
        };
        self.refusal = None;
    }

    fn go_to(&mut self, cell: Cell) {
        self.cursor = cell;
        self.board.reveal(cell);
    }

    /// It stops at an edge that does not wrap.
    pub(super) fn move_cursor(&mut self, direction: Direction, steps: u32) {
        let mut cell = self.cursor;
        for _ in 0..steps {
            if let Some(next) = self.level.offset(cell, direction, 1) {
                cell = next;
            }
        }
        self.go_to(cell);
    }

    /// Moves the cursor to the character nearest a castle.
    pub(super) fn go_to_leader(&mut self) {
        let cells = self.round.walkers().iter().map(|walker| walker.cell);
        if let Some(cell) = cells.min_by_key(|&cell| self.round.distances().steps(cell)) {
            self.go_to(cell);
        }
    }

    pub(super) fn tool_for_cursor(&self) -> Tool {
        if self.round.maze().is_open(self.cursor) {
            Tool::Build
        } else {
            Tool::Demolish
        }
    }

    /// Builds or breaks a wall at the cursor, which starts the clock.
    pub(super) fn use_tool(&mut self, tool: Tool) {
        if self.clock == Clock::Paused {
            self.refusal = Some("Walls cannot change during a pause; p resumes".into());
            return;
        }
        let result = match tool {
            Tool::Build => self.round.build(self.cursor),
            Tool::Demolish => self.round.demolish(self.cursor),
        };
        match result {
            Ok(()) => {
                self.clock = Clock::Running;
                self.refusal = None;
            }
            Err(refusal) => self.refusal = Some(refusal.to_string()),
        }
    }
}

/// The first character's last cell before a castle, which is where a first wall does most.
fn first_cursor(level: &Maze) -> Option<Cell> {
    let actor = level.actors().first()?;
    let route = level.distances(level.exits()).route_from(actor.cell)?;
    match route[..] {
        [.., before_castle, _] => Some(before_castle),
        _ => None,
    }
}
