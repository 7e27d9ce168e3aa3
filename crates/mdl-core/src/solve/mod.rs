//! The solvers. They share one [`Search`], and differ in the order in which they take its cells.

mod cheapest;
mod estimate;
mod jump;
mod marks;
mod options;
mod outcome;
mod queue;
mod search;
mod unweighted;
mod walkers;

use self::estimate::Estimate;
pub use self::options::{Algorithm, Heuristic};
pub use self::outcome::{Solution, SolveError, Step};
use self::search::{Buffers, Observer, Search};
use crate::graph::Graph;
use crate::region::reachable_from;
use crate::{Cell, Maze, Moves, Route, Wrap};

/// Finds routes through one maze. Keep it for many searches, one a thread: it reuses its memory.
///
/// ```
/// use mdl_core::{Algorithm, Cell, Maze, Solver, TerrainId};
///
/// let mut maze = Maze::new(1, 4)?;
/// maze.row_mut(0).fill(TerrainId::PATH);
/// let mut solver = Solver::new(&maze).with_algorithm(Algorithm::Dijkstra);
/// let solution = solver.solve(Cell::new(0, 1), &[Cell::new(0, 3)])?;
/// assert_eq!(solution.route().map(|route| route.cost()), Some(2.0));
/// assert_eq!(solution.expanded(), 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver<'a> {
    graph: Graph<'a>,
    algorithm: Option<Algorithm>,
    heuristic: Option<Heuristic>,
    cheapest: f64,
    is_uniform: bool,
    buffers: Buffers,
}

impl<'a> Solver<'a> {
    /// A solver with the fastest algorithm that finds the cheapest route in this maze.
    ///
    /// With 8 moves, one cost, one goal and no wrapping that is A* over jump points, which expands far fewer cells.
    /// An observer, or a chosen algorithm or heuristic, gets the plain search.
    pub fn new(maze: &'a Maze) -> Self {
        let (cheapest, dearest) = cost_range(maze);
        Self {
            graph: Graph::new(maze, maze.moves()),
            algorithm: None,
            heuristic: None,
            cheapest,
            is_uniform: cheapest >= dearest,
            buffers: Buffers::default(),
        }
    }

    /// The same solver with this algorithm.
    #[must_use]
    pub fn with_algorithm(self, algorithm: Algorithm) -> Self {
        Self {
            algorithm: Some(algorithm),
            ..self
        }
    }

    /// The same solver with this heuristic. It implies A*, unless another algorithm is chosen.
    #[must_use]
    pub fn with_heuristic(self, heuristic: Heuristic) -> Self {
        Self {
            heuristic: Some(heuristic),
            ..self
        }
    }

    /// The algorithm in use.
    pub fn algorithm(&self) -> Algorithm {
        match self.algorithm {
            Some(algorithm) => algorithm,
            None if self.heuristic.is_some() => Algorithm::AStar,
            None if self.is_uniform && self.graph.maze.moves() == Moves::Four => Algorithm::Bfs,
            None if self.cheapest == 0.0 => Algorithm::Dijkstra,
            None => Algorithm::AStar,
        }
    }

    /// Searches for a route from `start` to any of the goals.
    pub fn solve(&mut self, start: Cell, goals: &[Cell]) -> Result<Solution, SolveError> {
        let may_jump = self.algorithm.is_none() && self.heuristic.is_none();
        self.run(start, goals, may_jump, |_, _, _| {})
    }

    /// The same, calling `observe` for each cell as it is expanded.
    ///
    /// ```
    /// # use mdl_core::{Cell, Maze, Solver, TerrainId};
    /// # let mut maze = Maze::new(1, 4)?;
    /// # maze.row_mut(0).fill(TerrainId::PATH);
    /// let mut columns = Vec::new();
    /// Solver::new(&maze).solve_observed(Cell::new(0, 1), &[Cell::new(0, 3)], |step| columns.push(step.cell.col))?;
    /// assert_eq!(columns, [1, 2, 0, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_observed(
        &mut self,
        start: Cell,
        goals: &[Cell],
        mut observe: impl FnMut(Step),
    ) -> Result<Solution, SolveError> {
        self.run(start, goals, false, |graph, node, way| {
            let from = way.map(|way| graph.cell(graph.next(node, way.opposite())));
            observe(Step {
                cell: graph.cell(node),
                from,
            });
        })
    }

    fn run(
        &mut self,
        start: Cell,
        goals: &[Cell],
        may_jump: bool,
        observe: impl Observer,
    ) -> Result<Solution, SolveError> {
        self.validate(start, goals)?;
        let (maze, algorithm) = (self.graph.maze, self.algorithm());
        let tightest = if maze.moves() == Moves::Four {
            Heuristic::Manhattan
        } else {
            Heuristic::Octile
        };
        let estimate = Estimate::new(maze, goals, self.heuristic.unwrap_or(tightest));
        let jumps = may_jump && self.is_uniform && maze.wrap() == Wrap::None && goals.len() == 1;
        let mut search = Search::begin(&self.graph, &mut self.buffers, start, goals, observe);
        let goal = match algorithm {
            Algorithm::Bfs => search.breadth_first(),
            Algorithm::Dfs => search.depth_first(),
            Algorithm::AStar if jumps => search.jump_points(&estimate),
            Algorithm::AStar if self.cheapest > 0.0 => {
                search.cheapest_first(Some((&estimate, self.cheapest)))
            }
            Algorithm::AStar | Algorithm::Dijkstra => search.cheapest_first(None),
            Algorithm::WallFollower => search.follow_wall(),
            Algorithm::Tremaux => search.tremaux(),
        };
        let gave_up = goal.is_none() && algorithm == Algorithm::WallFollower && {
            let region = reachable_from(maze, start);
            goals.iter().any(|&goal| region.contains(goal))
        };
        Ok(Solution {
            route: goal.map(|goal| search.route_to(goal)),
            expanded: search.expanded,
            gave_up,
        })
    }

    fn validate(&self, start: Cell, goals: &[Cell]) -> Result<(), SolveError> {
        let maze = self.graph.maze;
        Err(match goals.iter().find(|&&goal| !maze.is_open(goal)) {
            _ if self.heuristic == Some(Heuristic::Manhattan) && maze.moves() == Moves::Eight => {
                SolveError::ManhattanWithDiagonals
            }
            _ if !maze.contains(start) => SolveError::StartOutside(start),
            _ if !maze.is_open(start) => SolveError::StartOnWall(start),
            Some(&goal) if maze.contains(goal) => SolveError::GoalOnWall(goal),
            Some(&goal) => SolveError::GoalOutside(goal),
            None if goals.is_empty() => SolveError::NoGoal,
            None => return Ok(()),
        })
    }
}

impl Maze {
    /// The cheapest route from `start` to any of the goals that are open. [`Solver`] has more to choose and to tell.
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
        let goals: Vec<Cell> = goals
            .iter()
            .copied()
            .filter(|&goal| self.is_open(goal))
            .collect();
        Solver::new(self).solve(start, &goals).ok()?.into_route()
    }
}

/// The lowest and the highest cost of a cell. The palette alone would count terrain that no cell has.
fn cost_range(maze: &Maze) -> (f64, f64) {
    let mut is_used =
        [maze.terrains()
            .all(|(_, terrain)| terrain.cost().is_none_or(|cost| cost == 1.0)); 256];
    if !is_used[0] {
        maze.terrain_ids()
            .iter()
            .for_each(|id| is_used[id.index()] = true);
    }
    let costs = maze
        .terrains()
        .filter(|(id, _)| is_used[id.index()])
        .filter_map(|(_, terrain)| terrain.cost());
    costs.fold((f64::INFINITY, 0.0), |(low, high), cost| {
        (cost.min(low), cost.max(high))
    })
}
