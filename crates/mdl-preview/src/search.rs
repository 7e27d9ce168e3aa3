//! A solver's search, counted as `mdl solve` counts it: in rooms where the file has rooms, and else in cells.

use mdl_core::{Algorithm, Cell, Route, Solution, Solver};
use mdl_formats::internal::Scale;
use mdl_syntax::text::plural;

use crate::studies::Task;

pub struct Search {
    pub algorithm: Algorithm,
    /// The cells or rooms that it expands.
    pub steps: usize,
    /// In order, with the doors between rooms.
    explored: Vec<Cell>,
    solution: Solution,
    scale: Scale,
}

impl Search {
    /// The error says why it cannot begin.
    pub fn run(task: &Task, algorithm: Algorithm) -> Result<Self, String> {
        let Some(start) = task.start else {
            return Err("A search needs an entrance.".into());
        };
        if task.goals.is_empty() {
            return Err("A search needs an exit.".into());
        }
        let maze = task.walkable();
        let mut explored = Vec::new();
        let solution = Solver::new(&maze)
            .with_algorithm(algorithm)
            .solve_observed(start, &task.goals, |step| explored.push(step.cell))
            .map_err(|error| format!("The search cannot begin: {error}."))?;
        let steps = explored
            .iter()
            .filter(|&&cell| task.scale.from_cell(cell).is_some())
            .count();
        Ok(Self {
            algorithm,
            steps,
            explored,
            solution,
            scale: task.scale,
        })
    }

    /// What it has explored after so many steps.
    pub fn explored(&self, steps: usize) -> &[Cell] {
        if steps >= self.steps {
            return &self.explored;
        }
        let Some(last) = steps.checked_sub(1) else {
            return &[];
        };
        let mut counted = self
            .explored
            .iter()
            .enumerate()
            .filter(|&(_, &cell)| self.scale.from_cell(cell).is_some());
        counted
            .nth(last)
            .map_or(&self.explored, |(index, _)| &self.explored[..=index])
    }

    pub fn route(&self) -> Option<&Route> {
        self.solution.route()
    }

    /// How it ends, in words.
    pub fn outcome(&self, task: &Task) -> String {
        let work = plural(
            self.steps,
            if self.scale == Scale::Rooms {
                "room"
            } else {
                "cell"
            },
        );
        match self.route() {
            Some(route) => format!(
                "Expands {work} and finds a route of {}.",
                task.describe(route)
            ),
            None if self.solution.gave_up() => {
                format!("Gives up after {work}: it goes round in a circle, though a route exists.")
            }
            None => format!("Expands {work} and finds no route."),
        }
    }
}
