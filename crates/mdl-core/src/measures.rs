//! How hard a maze is, measured along its shortest route.
//!
//! Like the statistics, these count steps between side-by-side cells, whatever the cells cost.

use std::collections::HashMap;

use crate::graph::{Graph, Node};
use crate::region::Region;
use crate::{Algorithm, Cell, Distances, Maze, Moves, Solver, TerrainId};

/// One number about a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Measure {
    /// Its steps.
    RouteSteps,
    /// Its changes of direction.
    Turns,
    /// Its cells, the goal aside, that have an open neighbour off the route.
    Decisions,
    /// The most steps from the route to a cell that can be reached.
    LongestDecoy,
    /// The cells that lie on every route.
    Chokepoints,
}

impl Measure {
    /// As a flag, a setting and a rule spell it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::RouteSteps => "route-steps",
            Self::Turns => "turns",
            Self::Decisions => "decisions",
            Self::LongestDecoy => "longest-decoy",
            Self::Chokepoints => "chokepoints",
        }
    }

    /// Such as `a route of 12 steps`. `amount` is a number or a range in words.
    pub fn phrase(self, amount: impl ToString) -> String {
        let amount = amount.to_string();
        let is_one = amount.rsplit(' ').next() == Some("1");
        let plural = if is_one { "" } else { "s" };
        match self {
            Self::RouteSteps => format!("a route of {amount} step{plural}"),
            Self::Turns => format!("{amount} turn{plural}"),
            Self::Decisions => format!("{amount} decision{plural}"),
            Self::LongestDecoy => format!("a longest decoy of {amount} step{plural}"),
            Self::Chokepoints => format!("{amount} chokepoint{plural}"),
        }
    }
}

/// Of several shortest routes, the one that a breadth-first search from the start finds.
#[derive(Clone, Debug)]
pub struct ShortestRoute<'a> {
    maze: &'a Maze,
    exits: &'a [Cell],
    /// From the start to one of the exits.
    cells: Vec<Cell>,
    /// The steps that count as one: 2 where a file counts rooms, which lie on odd lines.
    step_length: u32,
}

impl<'a> ShortestRoute<'a> {
    /// Searches from the maze's entrance to its exits.
    pub fn find(maze: &'a Maze, step_length: u32) -> Option<Self> {
        Self::between(maze, maze.entrance()?, maze.exits(), step_length)
    }

    /// Searches between other cells.
    pub fn between(
        maze: &'a Maze,
        start: Cell,
        exits: &'a [Cell],
        step_length: u32,
    ) -> Option<Self> {
        let mut goals = exits.to_vec();
        goals.retain(|&goal| maze.is_open(goal));
        let mut solver = Solver::with_moves(maze, Moves::Four).with_algorithm(Algorithm::Bfs);
        let route = solver.solve(start, &goals).ok()?.into_route()?;
        Some(Self {
            maze,
            exits,
            cells: route.cells,
            step_length,
        })
    }

    /// The same without a search, for one who knows the distances to the exits.
    pub fn along(
        maze: &'a Maze,
        start: Cell,
        step_length: u32,
        distances: &Distances,
    ) -> Option<Self> {
        let mut cells = vec![start];
        let mut cell = start;
        for steps_left in (0..distances.steps(start)?).rev() {
            cell =
                neighbours(maze, cell).find(|&next| distances.steps(next) == Some(steps_left))?;
            cells.push(cell);
        }
        Some(Self {
            maze,
            exits: maze.exits(),
            cells,
            step_length,
        })
    }

    /// Both ends included.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Works one number out.
    pub fn measure(&self, measure: Measure) -> u32 {
        match measure {
            Measure::RouteSteps => (self.cells.len() as u32 - 1) / self.step_length,
            Measure::Turns => self.turns() as u32,
            Measure::Decisions => self.decision_cells().count() as u32,
            Measure::LongestDecoy => self.deepest_cell().1 / self.step_length,
            Measure::Chokepoints => self.chokepoints().len() as u32,
        }
    }

    fn turns(&self) -> usize {
        let direction = |from: Cell, to: Cell| self.maze.direction(from, to);
        let is_turn =
            |cells: &&[Cell]| direction(cells[0], cells[1]) != direction(cells[1], cells[2]);
        self.cells.windows(3).filter(is_turn).count()
    }

    pub(crate) fn decision_cells(&self) -> impl Iterator<Item = Cell> {
        // A shortest route touches itself nowhere, so any other neighbour is off it.
        let steps = self.cells.windows(2).enumerate();
        steps.filter_map(|(index, step)| {
            let previous = self.cells[index.saturating_sub(1)];
            let leads_off = |next: Cell| next != previous && next != step[1];
            neighbours(self.maze, step[0])
                .any(leads_off)
                .then_some(step[0])
        })
    }

    /// A cell that is farthest from the route, and its steps between cells.
    pub(crate) fn deepest_cell(&self) -> (Cell, u32) {
        let graph = Graph::new(self.maze, Moves::Four);
        let mut is_reached = vec![false; graph.node_count()];
        let mut level: Vec<Node> = self.cells.iter().map(|&cell| graph.node(cell)).collect();
        for &node in &level {
            is_reached[node as usize] = true;
        }
        let mut next_level = Vec::new();
        let mut depth = 0;
        loop {
            for &node in &level {
                for direction in graph.directions(node) {
                    let next = graph.neighbour(node, direction);
                    if !is_reached[next as usize] {
                        is_reached[next as usize] = true;
                        next_level.push(next);
                    }
                }
            }
            if next_level.is_empty() {
                return (graph.cell(level[0]), depth);
            }
            std::mem::swap(&mut level, &mut next_level);
            next_level.clear();
            depth += 1;
        }
    }

    /// The cells or rooms that lie on every route from the start to an exit, in the route's order.
    pub fn chokepoints(&self) -> Vec<Cell> {
        // Without the route, the maze falls into parts. Each is a way round all that lies between
        // the first and the last route cell that it touches.
        let mut rest = self.maze.clone();
        for &cell in &self.cells {
            rest.set(cell, TerrainId::WALL);
        }
        let parts = Region::empty(&rest);
        let parts_beside =
            |cell: Cell| neighbours(&rest, cell).filter_map(|next| parts.component_at(next));
        let mut last_touches = HashMap::new();
        for (index, &cell) in self.cells.iter().enumerate() {
            last_touches.extend(parts_beside(cell).map(|part| (part, index)));
        }
        // A part with another exit leads past the route's end.
        for &exit in self.exits {
            if let Some(part) = parts.component_at(exit) {
                last_touches.insert(part, self.cells.len());
            }
        }

        let mut chokepoints = Vec::new();
        let mut bypassed_until = 0;
        for (index, &cell) in self.cells.iter().enumerate() {
            let is_counted = self.step_length == 1 || (cell.row % 2 == 1 && cell.col % 2 == 1);
            if index >= bypassed_until && is_counted {
                chokepoints.push(cell);
            }
            for part in parts_beside(cell) {
                bypassed_until = bypassed_until.max(last_touches[&part]);
            }
        }
        chokepoints
    }
}

/// The open cells beside this one, in the order that breaks ties.
fn neighbours(maze: &Maze, cell: Cell) -> impl Iterator<Item = Cell> {
    let sides = Moves::Four.directions().iter();
    sides.filter_map(move |&side| maze.step(cell, side))
}
