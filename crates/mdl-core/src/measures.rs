//! How hard a maze is, measured along its shortest route.
//!
//! Like the statistics, these count steps between side-by-side cells, whatever the cells cost.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;

use crate::flood::Flood;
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
pub struct ShortestRoute<'a> {
    graph: Graph<'a>,
    exits: &'a [Cell],
    /// From the start to one of the exits.
    nodes: Vec<Node>,
    turns: u32,
    /// The indices of the nodes that have a neighbour off the route. The goal may be one.
    forks: Vec<usize>,
    /// The steps that count as one: 2 where a file counts rooms, which lie on odd lines.
    step_length: u32,
    surroundings: OnceCell<Surroundings>,
}

/// What a flood from the whole route finds.
struct Surroundings {
    deepest: Node,
    depth: u32,
    has_loop: bool,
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
        let graph = solver.into_graph();
        let nodes: Vec<Node> = route.cells.iter().map(|&cell| graph.node(cell)).collect();
        let is_next = |step: usize, node: Node| nodes[step] == node;
        Some(Self::trace(
            graph,
            exits,
            start,
            route.steps(),
            is_next,
            step_length,
        ))
    }

    /// The same without a search, for one who knows the distances to the exits.
    pub fn along(
        maze: &'a Maze,
        start: Cell,
        step_length: u32,
        distances: &Distances,
    ) -> Option<Self> {
        let steps = distances.steps(start)? as usize;
        let is_next =
            |step: usize, node: Node| distances.steps_of_node(node) == Some((steps - step) as u32);
        let graph = Graph::new(maze, Moves::Four);
        Some(Self::trace(
            graph,
            maze.exits(),
            start,
            steps,
            is_next,
            step_length,
        ))
    }

    /// Each step goes to the first neighbour that `is_next`, which gets the step's number from 1.
    fn trace(
        graph: Graph<'a>,
        exits: &'a [Cell],
        start: Cell,
        steps: usize,
        is_next: impl Fn(usize, Node) -> bool,
        step_length: u32,
    ) -> Self {
        let mut node = graph.node(start);
        let mut nodes = Vec::with_capacity(steps + 1);
        nodes.push(node);
        let mut turns = 0;
        let mut heading = None;
        for step in 1..=steps {
            let mut directions = graph.directions(node);
            // The way back is left out, which in a corridor leaves nothing to choose.
            if let Some(heading) = heading {
                directions = directions.without_way_back(heading);
            }
            let Some(direction) = directions.find(|&way| is_next(step, graph.neighbour(node, way)))
            else {
                break;
            };
            turns += u32::from(heading.is_some_and(|heading| heading != direction));
            heading = Some(direction);
            node = graph.neighbour(node, direction);
            nodes.push(node);
        }

        // A shortest route touches itself nowhere, so any other neighbour is off it.
        let is_fork = |&index: &usize| {
            let on_route = &nodes[index.saturating_sub(1)..nodes.len().min(index + 2)];
            let directions = graph.directions(nodes[index]);
            directions.len() as usize >= on_route.len()
                && directions
                    .into_iter()
                    .any(|way| !on_route.contains(&graph.neighbour(nodes[index], way)))
        };
        Self {
            forks: (0..nodes.len()).filter(is_fork).collect(),
            graph,
            exits,
            nodes,
            turns,
            step_length,
            surroundings: OnceCell::new(),
        }
    }

    /// Both ends included.
    pub fn cells(&self) -> Vec<Cell> {
        self.nodes
            .iter()
            .map(|&node| self.graph.cell(node))
            .collect()
    }

    /// Works one number out.
    pub fn measure(&self, measure: Measure) -> u32 {
        match measure {
            Measure::RouteSteps => (self.nodes.len() as u32 - 1) / self.step_length,
            Measure::Turns => self.turns,
            Measure::Decisions => self.decision_cells().count() as u32,
            Measure::LongestDecoy => self.surroundings().depth / self.step_length,
            Measure::Chokepoints => self.chokepoints().count() as u32,
        }
    }

    pub(crate) fn decision_cells(&self) -> impl Iterator<Item = Cell> {
        let before_goal = self
            .forks
            .iter()
            .filter(|&&index| index + 1 < self.nodes.len());
        before_goal.map(|&index| self.graph.cell(self.nodes[index]))
    }

    /// A cell that is farthest from the route.
    pub(crate) fn deepest_cell(&self) -> Cell {
        self.graph.cell(self.surroundings().deepest)
    }

    fn surroundings(&self) -> &Surroundings {
        self.surroundings.get_or_init(|| self.flood())
    }

    fn flood(&self) -> Surroundings {
        let forks: Vec<Node> = self.forks.iter().map(|&index| self.nodes[index]).collect();
        let mut flood = Flood::new(&self.graph, &self.nodes, &forks);
        let mut deepest = self.nodes[0];
        while let Some(first) = flood.spread(|_, _| {}) {
            deepest = first;
        }
        Surroundings {
            deepest,
            depth: flood.depth,
            has_loop: flood.has_loop,
        }
    }

    /// The cells or rooms that lie on every route from the start to an exit, in the route's order.
    pub fn chokepoints(&self) -> impl Iterator<Item = Cell> {
        let is_bypassed = self.bypassed_nodes();
        let indices = (0..self.nodes.len()).filter(move |&index| !is_bypassed[index]);
        let cells = indices.map(|index| self.graph.cell(self.nodes[index]));
        cells.filter(|cell| self.step_length == 1 || (cell.row % 2 == 1 && cell.col % 2 == 1))
    }

    /// For each node of the route, whether another route avoids it.
    fn bypassed_nodes(&self) -> Vec<bool> {
        let mut is_bypassed = vec![false; self.nodes.len()];
        if self.exits.len() == 1 && !self.surroundings().has_loop {
            return is_bypassed;
        }

        // Without the route, the maze falls into parts. Each is a way round all that lies between
        // the first and the last node that it touches.
        let graph = &self.graph;
        let mut rest = graph.maze.clone();
        for &node in &self.nodes {
            rest.set(graph.cell(node), TerrainId::WALL);
        }
        let parts = Region::empty(&rest);
        let mut spans = HashMap::new();
        for &index in &self.forks {
            for direction in graph.directions(self.nodes[index]) {
                let next = graph.cell(graph.neighbour(self.nodes[index], direction));
                if let Some(part) = parts.component_at(next) {
                    spans.entry(part).or_insert(index + 1..index).end = index;
                }
            }
        }
        // A part with another exit leads past the route's end.
        for part in self
            .exits
            .iter()
            .filter_map(|&exit| parts.component_at(exit))
        {
            if let Some(span) = spans.get_mut(&part) {
                span.end = self.nodes.len();
            }
        }

        let mut spans: Vec<Range<usize>> = spans.into_values().collect();
        spans.sort_unstable_by_key(|span| span.start);
        let mut marked_until = 0;
        for span in spans {
            let unmarked = span.start.max(marked_until)..span.end;
            if !unmarked.is_empty() {
                marked_until = unmarked.end;
                is_bypassed[unmarked].fill(true);
            }
        }
        is_bypassed
    }
}
