//! One round of the game: a seeded simulation that knows no clock and no screen.

use std::fmt;
use std::time::Duration;

use mdl_core::internal::Random;
use mdl_core::{Actor, Cell, Distances, Maze, TerrainId};

use super::walker::Walker;

/// Time passes in these slices, so a round does not depend on how often it is drawn.
const SLICE_MILLIS: u32 = 10;
const SLICE: Duration = Duration::from_millis(SLICE_MILLIS as u64);

/// Why a cell stays as it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    GameOver,
    StrongWall,
    Castle,
    Occupied(Actor),
    CutsOff(Actor),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::GameOver => write!(f, "The game is over"),
            Self::StrongWall => write!(f, "That wall is too strong to break"),
            Self::Castle => write!(f, "No wall can stand on a castle"),
            Self::Occupied(actor) => write!(f, "The {} is standing there", actor.kind.name()),
            Self::CutsOff(actor) => write!(
                f,
                "That wall would cut the {} off from every castle",
                actor.kind.name()
            ),
        }
    }
}

pub struct Round {
    maze: Maze,
    distances: Distances,
    walkers: Vec<Walker>,
    random: Random,
    held: Duration,
    /// Time that has passed, but less than a slice.
    spare: Duration,
}

impl Round {
    /// The level must have passed [`super::level::check`].
    pub fn new(level: &Maze, seed: u64) -> Self {
        Self {
            maze: level.clone(),
            distances: level.distances(level.exits()),
            walkers: level.actors().iter().copied().map(Walker::new).collect(),
            random: Random::new(seed),
            held: Duration::ZERO,
            spare: Duration::ZERO,
        }
    }

    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    pub fn distances(&self) -> &Distances {
        &self.distances
    }

    pub fn walkers(&self) -> &[Walker] {
        &self.walkers
    }

    pub fn is_castle(&self, cell: Cell) -> bool {
        self.distances.steps(cell) == Some(0)
    }

    /// The time held.
    pub fn score(&self) -> Duration {
        self.held
    }

    /// The character that ended the round.
    pub fn arrived(&self) -> Option<&Walker> {
        self.walkers
            .iter()
            .find(|walker| self.is_castle(walker.cell))
    }

    pub fn advance(&mut self, time: Duration) {
        self.spare = self.spare.saturating_add(time);
        while self.spare >= SLICE && self.arrived().is_none() {
            self.spare -= SLICE;
            self.held += SLICE;
            for walker in &mut self.walkers {
                walker.advance(SLICE_MILLIS, &self.maze, &self.distances, &mut self.random);
            }
        }
    }

    /// Makes the cell a wall, unless it is one.
    pub fn build(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_running()?;
        if !self.maze.is_open(cell) {
            return Ok(());
        }
        if self.maze.exits().contains(&cell) {
            return Err(Refusal::Castle);
        }
        if let Some(actor) = self.actor_where(|standing| standing == cell) {
            return Err(Refusal::Occupied(actor));
        }
        // Try the wall, and take it back if it cuts someone off.
        let ground = self.maze.get(cell);
        self.maze.set(cell, TerrainId::WALL);
        let distances = self.maze.distances(self.maze.exits());
        if let Some(actor) = self.actor_where(|standing| distances.steps(standing).is_none()) {
            self.maze.set(cell, ground);
            return Err(Refusal::CutsOff(actor));
        }
        self.distances = distances;
        Ok(())
    }

    /// Opens the cell, unless it is open.
    pub fn demolish(&mut self, cell: Cell) -> Result<(), Refusal> {
        self.check_running()?;
        if self.maze.is_open(cell) {
            return Ok(());
        }
        if self.maze.get(cell) != TerrainId::WALL {
            return Err(Refusal::StrongWall);
        }
        self.maze.set(cell, TerrainId::PATH);
        self.distances = self.maze.distances(self.maze.exits());
        Ok(())
    }

    fn check_running(&self) -> Result<(), Refusal> {
        if self.arrived().is_some() {
            return Err(Refusal::GameOver);
        }
        Ok(())
    }

    fn actor_where(&self, is_wanted: impl Fn(Cell) -> bool) -> Option<Actor> {
        let walker = self.walkers.iter().find(|walker| is_wanted(walker.cell))?;
        Some(Actor::new(walker.kind, walker.cell))
    }
}
