//! A difference for programs.

use mdl_core::{Cell, Route};
use serde::Serialize;

use super::difference::{Difference, Side};

/// `[row, col]`
type Pair = (u32, u32);

/// The object of `diff --json` and of the server's `mdl.diff`. Its keys are promised.
#[derive(Debug, Serialize)]
pub struct DiffReport<'a> {
    same: bool,
    opened: Vec<Pair>,
    closed: Vec<Pair>,
    terrain: Vec<Pair>,
    old: SideReport<'a>,
    new: SideReport<'a>,
}

#[derive(Debug, Serialize)]
struct SideReport<'a> {
    file: &'a str,
    rows: u32,
    cols: u32,
    entrance: Option<Pair>,
    exits: Vec<Pair>,
    steps: Option<usize>,
    cost: Option<f64>,
    loops: u64,
}

impl Difference<'_> {
    pub fn report<'a>(&self, old_file: &'a str, new_file: &'a str) -> DiffReport<'a> {
        DiffReport {
            same: self.is_same(),
            opened: pairs(&self.opened),
            closed: pairs(&self.closed),
            terrain: pairs(&self.changed),
            old: side_report(&self.old, old_file),
            new: side_report(&self.new, new_file),
        }
    }
}

fn side_report<'a>(side: &Side, file: &'a str) -> SideReport<'a> {
    SideReport {
        file,
        rows: side.maze.rows(),
        cols: side.maze.cols(),
        entrance: side.maze.entrance().map(|cell| (cell.row, cell.col)),
        exits: pairs(side.maze.exits()),
        steps: side.route.as_ref().map(Route::steps),
        cost: side.route.as_ref().map(Route::cost),
        loops: side.loops,
    }
}

fn pairs(cells: &[Cell]) -> Vec<Pair> {
    cells.iter().map(|cell| (cell.row, cell.col)).collect()
}
