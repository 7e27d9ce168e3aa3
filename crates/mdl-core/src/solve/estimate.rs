//! How far A* supposes the nearest goal to be.

use super::options::Heuristic;
use crate::{Cell, Maze};

/// With more goals than this, neighbouring ones share a box, so that an estimate stays cheap.
const MAX_BOXES: usize = 32;

/// A lower bound on the length of a route to the nearest goal.
pub struct Estimate<'a> {
    maze: &'a Maze,
    heuristic: Heuristic,
    /// Together they hold all the goals.
    boxes: Vec<GoalBox>,
}

struct GoalBox {
    rows: Interval,
    cols: Interval,
}

/// Rows or columns, with both ends included.
#[derive(Clone, Copy)]
struct Interval {
    first: u32,
    last: u32,
}

impl<'a> Estimate<'a> {
    pub fn new(maze: &'a Maze, goals: &[Cell], heuristic: Heuristic) -> Self {
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        let goals_per_box = goals.len().div_ceil(MAX_BOXES).max(1);
        Self {
            maze,
            heuristic,
            boxes: goals.chunks(goals_per_box).map(GoalBox::around).collect(),
        }
    }

    #[inline]
    pub fn length_from(&self, cell: Cell) -> f64 {
        let wrap = self.maze.wrap();
        let mut shortest = f64::INFINITY;
        for goal_box in &self.boxes {
            let rows = if wrap.vertical() {
                goal_box.rows.distance_on_ring(cell.row, self.maze.rows())
            } else {
                goal_box.rows.distance(cell.row)
            };
            let cols = if wrap.horizontal() {
                goal_box.cols.distance_on_ring(cell.col, self.maze.cols())
            } else {
                goal_box.cols.distance(cell.col)
            };
            shortest = shortest.min(self.heuristic.length(rows, cols));
        }
        shortest
    }
}

impl GoalBox {
    /// There must be at least one goal.
    fn around(goals: &[Cell]) -> Self {
        let mut rows = Interval::at(goals[0].row);
        let mut cols = Interval::at(goals[0].col);
        for goal in goals {
            rows.include(goal.row);
            cols.include(goal.col);
        }
        Self { rows, cols }
    }
}

impl Interval {
    fn at(position: u32) -> Self {
        Self {
            first: position,
            last: position,
        }
    }

    fn include(&mut self, position: u32) {
        self.first = self.first.min(position);
        self.last = self.last.max(position);
    }

    #[inline]
    fn distance(self, position: u32) -> u32 {
        let before = self.first.saturating_sub(position);
        let after = position.saturating_sub(self.last);
        before.max(after)
    }

    /// Along an axis that wraps, the other way round may be shorter.
    #[inline]
    fn distance_on_ring(self, position: u32, ring_length: u32) -> u32 {
        let direct = self.distance(position);
        let other_way = ring_length - (self.last - self.first) - direct;
        direct.min(other_way)
    }
}
