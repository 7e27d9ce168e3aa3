use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};
use std::f64::consts::SQRT_2;

use crate::{Cell, Direction, Maze, Moves};

/// A walk from a start to a goal.
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    cells: Vec<Cell>,
    cost: f64,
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

    /// The sum of its steps' costs. A step costs the mean of its two cells' costs, times √2 on a diagonal.
    pub fn cost(&self) -> f64 {
        self.cost
    }
}

impl Maze {
    /// The cheapest route from `start` to the nearest of the goals.
    ///
    /// ```
    /// use mdl_core::{Cell, Maze, TerrainId};
    ///
    /// let mut maze = Maze::new(1, 4)?;
    /// maze.row_mut(0).fill(TerrainId::PATH);
    /// let route = maze.shortest_route(Cell::new(0, 0), &[Cell::new(0, 3)]);
    /// assert_eq!(route.map(|route| route.steps()), Some(3));
    /// # Ok::<(), mdl_core::MazeError>(())
    /// ```
    pub fn shortest_route(&self, start: Cell, goals: &[Cell]) -> Option<Route> {
        if !self.is_open(start) {
            return None;
        }
        let mut goals = goals.to_vec();
        goals.sort_unstable();
        let is_goal = |cell| goals.binary_search(&cell).is_ok();
        let mut arrivals = vec![None; self.rows() as usize * self.cols() as usize];
        let is_uniform = self.terrains().all(|(_, terrain)| terrain.cost().is_none_or(|cost| cost == 1.0));
        let mut cell = if is_uniform && self.moves() == Moves::Four {
            self.breadth_first(start, is_goal, &mut arrivals)?
        } else {
            self.cheapest_first(start, is_goal, &mut arrivals)?
        };

        let mut route = Route { cells: vec![cell], cost: 0.0 };
        while cell != start {
            let way = arrivals[self.index(cell)]?;
            let before = self.offset(cell, way.opposite(), 1)?;
            route.cost += self.step_cost(before, cell, way);
            route.cells.push(before);
            cell = before;
        }
        route.cells.reverse();
        Some(route)
    }

    fn step_cost(&self, from: Cell, to: Cell, way: Direction) -> f64 {
        let cost = |cell| self.terrain(self.get(cell)).cost().unwrap_or(f64::INFINITY);
        f64::midpoint(cost(from), cost(to)) * if way.is_diagonal() { SQRT_2 } else { 1.0 }
    }

    fn steps_from(&self, cell: Cell) -> impl Iterator<Item = (Direction, Cell)> {
        self.moves().directions().iter().filter_map(move |&way| Some((way, self.step(cell, way)?)))
    }

    fn breadth_first(
        &self,
        start: Cell,
        is_goal: impl Fn(Cell) -> bool,
        arrivals: &mut [Option<Direction>],
    ) -> Option<Cell> {
        let mut queue = VecDeque::from([start]);
        while let Some(cell) = queue.pop_front() {
            if is_goal(cell) {
                return Some(cell);
            }
            for (way, next) in self.steps_from(cell).filter(|&(_, next)| next != start) {
                if let arrival @ None = &mut arrivals[self.index(next)] {
                    *arrival = Some(way);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    fn cheapest_first(
        &self,
        start: Cell,
        is_goal: impl Fn(Cell) -> bool,
        arrivals: &mut [Option<Direction>],
    ) -> Option<Cell> {
        let mut costs = vec![f64::INFINITY; arrivals.len()];
        costs[self.index(start)] = 0.0;
        // Costs are never negative, so their bits sort as they do. Among equals, fewer steps come first.
        let mut queue = BinaryHeap::from([Reverse((0, 0_u32, start))]);
        while let Some(Reverse((bits, steps, cell))) = queue.pop() {
            if is_goal(cell) {
                return Some(cell);
            }
            let so_far = f64::from_bits(bits);
            for (way, next) in self.steps_from(cell) {
                let (cost, index) = (so_far + self.step_cost(cell, next, way), self.index(next));
                if cost < costs[index] {
                    (costs[index], arrivals[index]) = (cost, Some(way));
                    queue.push(Reverse((cost.to_bits(), steps + 1, next)));
                }
            }
        }
        None
    }
}
