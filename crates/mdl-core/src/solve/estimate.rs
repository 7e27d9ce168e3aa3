use super::Heuristic;
use crate::{Cell, Maze};

/// With more goals than this, neighbouring ones share a box, so that an estimate stays cheap.
const MAX_BOXES: usize = 32;

/// A lower bound on the length of a route to the nearest goal.
pub struct Estimate<'a> {
    maze: &'a Maze,
    heuristic: Heuristic,
    /// The top left and bottom right corners of boxes that hold all the goals.
    boxes: Vec<(Cell, Cell)>,
}

impl<'a> Estimate<'a> {
    pub fn new(maze: &'a Maze, goals: &[Cell], heuristic: Heuristic) -> Self {
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        let around = |goals: &[Cell]| {
            goals
                .iter()
                .fold((goals[0], goals[0]), |(low, high), goal| {
                    (
                        Cell::new(low.row, low.col.min(goal.col)),
                        Cell::new(goal.row, high.col.max(goal.col)),
                    )
                })
        };
        Self {
            maze,
            heuristic,
            boxes: goals
                .chunks(goals.len().div_ceil(MAX_BOXES).max(1))
                .map(around)
                .collect(),
        }
    }

    #[inline]
    pub fn length_from(&self, cell: Cell) -> f64 {
        let (maze, wrap) = (self.maze, self.maze.wrap());
        let lengths = self.boxes.iter().map(|(low, high)| {
            let rows = gap(
                cell.row,
                low.row,
                high.row,
                wrap.vertical().then_some(maze.rows()),
            );
            let cols = gap(
                cell.col,
                low.col,
                high.col,
                wrap.horizontal().then_some(maze.cols()),
            );
            self.heuristic.length(rows, cols)
        });
        lengths.fold(f64::INFINITY, f64::min)
    }
}

/// The distance from a position to `low..=high`, along an axis that may be a ring of some length.
#[inline]
fn gap(position: u32, low: u32, high: u32, ring: Option<u32>) -> u32 {
    let direct = low
        .saturating_sub(position)
        .max(position.saturating_sub(high));
    ring.map_or(direct, |length| direct.min(length - (high - low) - direct))
}
