//! What to search for, and how.

use mdl_core::{Algorithm, Heuristic, Maze, Solver};
use mdl_syntax::text::list;

use super::SolveError;
use crate::Place;

/// The default finds a best route from the entrance to the nearest exit.
#[derive(Clone, Copy, Debug, Default)]
pub struct SolveOptions {
    pub algorithm: Option<Algorithm>,
    pub heuristic: Option<Heuristic>,
    /// In place of the entrance.
    pub start: Option<Place>,
    /// In place of the exits.
    pub end: Option<Place>,
    /// Keep the cells in the order in which the search expanded them.
    pub records_steps: bool,
}

impl SolveOptions {
    /// Finds what is wrong for any maze.
    pub fn check(&self) -> Result<(), SolveError> {
        if self.heuristic.is_some()
            && let Some(algorithm) = self.algorithm
            && algorithm != Algorithm::AStar
        {
            return Err(SolveError::HeuristicWithout(algorithm));
        }
        Ok(())
    }

    pub fn solver<'a>(&self, maze: &'a Maze) -> Solver<'a> {
        let mut solver = Solver::new(maze);
        if let Some(algorithm) = self.algorithm {
            solver = solver.with_algorithm(algorithm);
        }
        if let Some(heuristic) = self.heuristic {
            solver = solver.with_heuristic(heuristic);
        }
        solver
    }

    pub(super) fn asks_for_best_route(&self) -> bool {
        self.algorithm.is_none()
            && self.heuristic.is_none()
            && self.start.is_none()
            && self.end.is_none()
    }
}

/// Fails with a list of the names.
pub fn algorithm_named(name: &str) -> Result<Algorithm, String> {
    find_by_name(name, Algorithm::ALL, Algorithm::name)
}

/// Fails with a list of the names.
pub fn heuristic_named(name: &str) -> Result<Heuristic, String> {
    find_by_name(name, Heuristic::ALL, Heuristic::name)
}

fn find_by_name<T: Copy>(
    name: &str,
    choices: &[T],
    name_of: fn(T) -> &'static str,
) -> Result<T, String> {
    let wanted = plain_spelling(name);
    for &choice in choices {
        if plain_spelling(name_of(choice)) == wanted {
            return Ok(choice);
        }
    }
    let names = choices.iter().map(|&choice| name_of(choice));
    Err(format!("choose {}", list(names, "or")))
}

/// People write `A*`, `a_star` and `Trémaux`.
fn plain_spelling(name: &str) -> String {
    name.to_lowercase()
        .replace('*', "star")
        .replace('é', "e")
        .replace(['-', '_', ' '], "")
}
