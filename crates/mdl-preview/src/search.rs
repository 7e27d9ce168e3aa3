//! A solver's search, recorded so that the page can play it.

use mdl_core::{Algorithm, Cell, Route};
use mdl_ops::solve::{SolveError, SolveOptions, Solved, solve};
use mdl_ops::{OpenedMaze, Scale};
use mdl_syntax::text::plural;

/// A step expands one room where the file has rooms, and else one cell, as in `mdl solve`.
pub struct RecordedSearch {
    solved: Solved,
    scale: Scale,
}

impl RecordedSearch {
    /// The error says why the search cannot begin.
    pub fn record(maze: &OpenedMaze, algorithm: Algorithm) -> Result<Self, String> {
        let options = SolveOptions {
            algorithm: Some(algorithm),
            records_steps: true,
            ..SolveOptions::default()
        };
        match solve(maze, &options) {
            Ok(solved) => Ok(Self {
                solved,
                scale: maze.scale(),
            }),
            Err(SolveError::NoEntrance) => Err("A search needs an entrance.".into()),
            Err(SolveError::NoExit) => Err("A search needs an exit.".into()),
            Err(error) => Err(format!("The search cannot begin: {error}.")),
        }
    }

    pub fn algorithm(&self) -> Algorithm {
        self.solved.algorithm
    }

    pub fn step_count(&self) -> usize {
        self.solved.expanded as usize
    }

    pub fn route(&self) -> Option<&Route> {
        self.solved.route()
    }

    /// The cells that it has explored after so many steps, with the doors between rooms.
    pub fn explored_after(&self, steps: usize) -> &[Cell] {
        let explored = &self.solved.explored;
        if steps >= self.step_count() {
            return explored;
        }
        let mut steps_taken = 0;
        for (index, &cell) in explored.iter().enumerate() {
            if steps_taken == steps {
                return &explored[..index];
            }
            let is_door = self.scale.from_cell(cell).is_none();
            if !is_door {
                steps_taken += 1;
            }
        }
        explored
    }

    /// How it ends, in words.
    pub fn outcome(&self) -> String {
        let unit = match self.scale {
            Scale::Rooms => "room",
            Scale::Cells => "cell",
        };
        let work = plural(self.solved.expanded, unit);
        if self.route().is_some() {
            let length = self.solved.headline();
            format!("Expands {work} and finds a route of {length}.")
        } else if self.solved.gave_up() {
            format!("Gives up after {work}: it goes round in a circle, though a route exists.")
        } else {
            format!("Expands {work} and finds no route.")
        }
    }
}
