//! The way from start to goal that a solver found.

use crate::Cell;

/// A walk from a start to a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    pub(crate) cells: Vec<Cell>,
    pub(crate) cost: f64,
}

impl Route {
    /// Its cells, both ends included.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// One less than its cells.
    pub fn steps(&self) -> usize {
        self.cells.len() - 1
    }

    /// The sum of its steps' costs.
    ///
    /// A step costs the mean of its two cells' costs, times √2 on a diagonal.
    pub fn cost(&self) -> f64 {
        self.cost
    }
}
