//! What a search reports: its steps, its result, or why it cannot begin.

use crate::{Cell, Route};

/// One step of a search, for an observer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The cell expanded now.
    ///
    /// The wall follower and Trémaux report every move, so their cells repeat.
    pub cell: Cell,
    /// The neighbour that it was reached from; `None` for the first step.
    pub from: Option<Cell>,
}

/// What a search found.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub(super) route: Option<Route>,
    pub(super) expanded: u64,
    pub(super) gave_up: bool,
}

impl Solution {
    /// The route, if one was found. It passes no cell twice.
    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    /// The same, to keep.
    pub fn into_route(self) -> Option<Route> {
        self.route
    }

    /// How many [`Step`]s the search took, the start and the goal included.
    pub fn expanded(&self) -> u64 {
        self.expanded
    }

    /// Whether a route exists that the search did not find.
    ///
    /// That happens when a wall follower goes round in a circle.
    pub fn gave_up(&self) -> bool {
        self.gave_up
    }
}

/// Why a search cannot begin. Finding no route is not an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The start is not in the grid.
    #[error("the start {0} is outside the maze")]
    StartOutside(Cell),
    /// The start is not an open cell.
    #[error("the start {0} is on a wall")]
    StartOnWall(Cell),
    /// This goal is not in the grid.
    #[error("the goal {0} is outside the maze")]
    GoalOutside(Cell),
    /// This goal is not an open cell.
    #[error("the goal {0} is on a wall")]
    GoalOnWall(Cell),
    /// The list of goals is empty.
    #[error("there is no goal")]
    NoGoal,
    /// The Manhattan heuristic on a maze with 8 moves.
    #[error(
        "the manhattan heuristic overestimates diagonal steps, so with 8 moves it can miss \
         the cheapest route"
    )]
    ManhattanWithDiagonals,
}
