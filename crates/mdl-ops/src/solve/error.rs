//! What keeps a search from beginning.

use mdl_core::Algorithm;

use crate::{Place, PlaceError};

/// To find no route is a result, not an error.
#[derive(Clone, Debug, thiserror::Error)]
pub enum SolveError {
    #[error("the maze has no entrance")]
    NoEntrance,
    #[error("the maze has no exit")]
    NoExit,
    #[error("the start {0} {1}")]
    Start(Place, PlaceError),
    #[error("the end {0} {1}")]
    End(Place, PlaceError),
    #[error("a heuristic guides a-star, not {}", .0.name())]
    HeuristicWithout(Algorithm),
    #[error(transparent)]
    Solver(#[from] mdl_core::SolveError),
}
