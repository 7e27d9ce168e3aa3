//! The solvers. They share one [`SearchState`], and differ in the order in which they take cells.

mod cheapest;
mod estimate;
mod jump;
mod marks;
mod options;
mod outcome;
mod radix_heap;
mod state;
mod unweighted;
mod walkers;

use self::cheapest::Guide;
use self::estimate::Estimate;
pub use self::options::{Algorithm, Heuristic};
pub use self::outcome::{Solution, SolveError, Step};
use self::state::{Observer, SearchMemory, SearchState};
use crate::graph::Graph;
use crate::region::reachable_from;
use crate::scan::used_terrains;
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
    costs: CostRange,
    memory: SearchMemory,
}

/// Whether A* may jump over cells, which then are neither counted nor reported.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Jumping {
    Allowed,
    Forbidden,
}

impl<'a> Solver<'a> {
    /// A solver with the fastest algorithm that finds the cheapest route in this maze.
    ///
    /// With 8 moves, one cost, one goal and no wrapping that is A* over jump points, which expands
    /// far fewer cells. An observer, or a chosen algorithm or heuristic, gets the plain search.
    pub fn new(maze: &'a Maze) -> Self {
        Self::with_moves(maze, maze.moves())
    }

    /// `moves` is the maze's own rule, or four.
    pub(crate) fn with_moves(maze: &'a Maze, moves: Moves) -> Self {
        Self {
            graph: Graph::new(maze, moves),
            algorithm: None,
            heuristic: None,
            costs: CostRange::of(maze),
            memory: SearchMemory::default(),
        }
    }

    pub(crate) fn into_graph(self) -> Graph<'a> {
        self.graph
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
        if let Some(algorithm) = self.algorithm {
            return algorithm;
        }
        if self.heuristic.is_some() {
            Algorithm::AStar
        } else if self.costs.is_uniform() && self.graph.maze.moves() == Moves::Four {
            Algorithm::Bfs
        } else if self.costs.lowest == 0.0 {
            // With free cells, every estimate is 0.
            Algorithm::Dijkstra
        } else {
            Algorithm::AStar
        }
    }

    /// Searches for a route from `start` to any of the goals.
    pub fn solve(&mut self, start: Cell, goals: &[Cell]) -> Result<Solution, SolveError> {
        let jumping = if self.suits_jump_points(goals) {
            Jumping::Allowed
        } else {
            Jumping::Forbidden
        };
        self.search(start, goals, jumping, |_, _, _| {})
    }

    /// The same, calling `observe` for each cell as it is expanded.
    ///
    /// ```
    /// # use mdl_core::{Cell, Maze, Solver, TerrainId};
    /// # let mut maze = Maze::new(1, 4)?;
    /// # maze.row_mut(0).fill(TerrainId::PATH);
    /// let mut columns = Vec::new();
    /// Solver::new(&maze).solve_observed(Cell::new(0, 1), &[Cell::new(0, 3)], |step| {
    ///     columns.push(step.cell.col);
    /// })?;
    /// assert_eq!(columns, [1, 2, 0, 3]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn solve_observed(
        &mut self,
        start: Cell,
        goals: &[Cell],
        mut observe: impl FnMut(Step),
    ) -> Result<Solution, SolveError> {
        self.search(start, goals, Jumping::Forbidden, |graph, node, arrival| {
            let previous = arrival.map(|direction| graph.neighbour(node, direction.opposite()));
            observe(Step {
                cell: graph.cell(node),
                from: previous.map(|previous| graph.cell(previous)),
            });
        })
    }

    fn suits_jump_points(&self, goals: &[Cell]) -> bool {
        self.algorithm.is_none()
            && self.heuristic.is_none()
            && self.costs.is_uniform()
            && self.graph.maze.wrap() == Wrap::None
            && goals.len() == 1
    }

    /// The chosen heuristic, or else the tightest that never overestimates.
    fn heuristic(&self) -> Heuristic {
        if let Some(heuristic) = self.heuristic {
            return heuristic;
        }
        match self.graph.maze.moves() {
            Moves::Four => Heuristic::Manhattan,
            Moves::Eight => Heuristic::Octile,
        }
    }

    fn search(
        &mut self,
        start: Cell,
        goals: &[Cell],
        jumping: Jumping,
        observe: impl Observer,
    ) -> Result<Solution, SolveError> {
        self.validate(start, goals)?;
        let maze = self.graph.maze;
        let algorithm = self.algorithm();
        let estimate = Estimate::new(maze, goals, self.heuristic());
        let guide = Guide {
            estimate: &estimate,
            unit_cost: self.costs.lowest,
        };

        let mut state = SearchState::begin(&self.graph, &mut self.memory, start, goals, observe);
        let found = match algorithm {
            Algorithm::Bfs => state.breadth_first(),
            Algorithm::Dfs => state.depth_first(),
            Algorithm::AStar if jumping == Jumping::Allowed => state.jump_points(&estimate),
            Algorithm::AStar if guide.unit_cost > 0.0 => state.cheapest_first(Some(guide)),
            Algorithm::AStar | Algorithm::Dijkstra => state.cheapest_first(None),
            Algorithm::WallFollower => state.follow_wall(),
            Algorithm::Tremaux => state.tremaux(),
        };

        // Only the wall follower can miss a route.
        let gave_up = found.is_none()
            && algorithm == Algorithm::WallFollower
            && has_route(maze, start, goals);
        Ok(Solution {
            route: found.map(|goal| state.route_to(goal)),
            expanded: state.expanded,
            gave_up,
        })
    }

    fn validate(&self, start: Cell, goals: &[Cell]) -> Result<(), SolveError> {
        let maze = self.graph.maze;
        if self.heuristic == Some(Heuristic::Manhattan) && maze.moves() == Moves::Eight {
            return Err(SolveError::ManhattanWithDiagonals);
        }
        if !maze.contains(start) {
            return Err(SolveError::StartOutside(start));
        }
        if !maze.is_open(start) {
            return Err(SolveError::StartOnWall(start));
        }
        if goals.is_empty() {
            return Err(SolveError::NoGoal);
        }
        for &goal in goals {
            if !maze.contains(goal) {
                return Err(SolveError::GoalOutside(goal));
            }
            if !maze.is_open(goal) {
                return Err(SolveError::GoalOnWall(goal));
            }
        }
        Ok(())
    }
}

fn has_route(maze: &Maze, start: Cell, goals: &[Cell]) -> bool {
    let region = reachable_from(maze, start);
    goals.iter().any(|&goal| region.contains(goal))
}

impl Maze {
    /// The cheapest route from `start` to any of the goals that are open.
    ///
    /// A [`Solver`] has more options, and reports more.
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

/// The lowest and the highest cost of a maze's open cells.
#[derive(Clone, Copy, Debug)]
struct CostRange {
    lowest: f64,
    highest: f64,
}

impl CostRange {
    fn of(maze: &Maze) -> Self {
        // Most mazes need no pass over their cells.
        if !maze.has_costs() {
            return Self {
                lowest: 1.0,
                highest: 1.0,
            };
        }
        // The palette alone would count terrain that no cell has.
        let mut lowest = f64::INFINITY;
        let mut highest = 0.0;
        for (_, terrain) in used_terrains(maze) {
            if let Some(cost) = terrain.cost() {
                lowest = cost.min(lowest);
                highest = cost.max(highest);
            }
        }
        Self { lowest, highest }
    }

    fn is_uniform(self) -> bool {
        self.lowest >= self.highest
    }
}
