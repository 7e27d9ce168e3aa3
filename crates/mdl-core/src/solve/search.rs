use super::marks::Marks;
use super::queue::Queue;
use crate::graph::{Graph, Node};
use crate::{Cell, Direction, Route};

/// Memory that outlives a search. An entry counts only where the marks say that its cell was reached.
#[derive(Clone, Debug, Default)]
pub struct Buffers {
    pub marks: Marks,
    pub queue: Queue,
    pub costs: Vec<f64>,
    pub jumped_from: Vec<Node>,
    pub walked: Vec<u8>,
}

/// Makes a buffer on first use. Fresh zeroed pages take no memory until they are written.
pub fn allocate<T: Clone + Default>(buffer: &mut Vec<T>, size: usize) {
    if buffer.len() != size {
        *buffer = vec![T::default(); size];
    }
}

/// One run of an algorithm. Each algorithm marks how it came to a cell, and returns the goal that it found.
pub struct Search<'a, O> {
    pub graph: &'a Graph<'a>,
    pub buffers: &'a mut Buffers,
    pub start: Node,
    pub goals: Vec<Node>,
    pub expanded: u64,
    observe: O,
}

/// Told of each expanded node and the direction of the step into it.
pub trait Observer: FnMut(&Graph, Node, Option<Direction>) {}

impl<F: FnMut(&Graph, Node, Option<Direction>)> Observer for F {}

impl<'a, O: Observer> Search<'a, O> {
    pub fn begin(
        graph: &'a Graph,
        buffers: &'a mut Buffers,
        start: Cell,
        goals: &[Cell],
        observe: O,
    ) -> Self {
        let start = graph.node(start);
        buffers.marks.begin(graph.size());
        buffers.marks.reach(start, Direction::Down);
        Self {
            graph,
            buffers,
            start,
            goals: graph.open_nodes(goals),
            expanded: 0,
            observe,
        }
    }

    /// The direction of the step into a reached node; `None` for the start.
    #[inline]
    pub fn arrival(&self, node: Node) -> Option<Direction> {
        (node != self.start).then(|| self.buffers.marks.arrival(node))
    }

    /// Counts and reports a step, and returns whether it ends on a goal.
    #[inline]
    pub fn visit(&mut self, node: Node, way: Option<Direction>) -> bool {
        self.expanded += 1;
        (self.observe)(self.graph, node, way);
        self.goals.binary_search(&node).is_ok()
    }

    /// Visits a node by the way it was reached.
    #[inline]
    pub fn expand(&mut self, node: Node) -> bool {
        self.visit(node, self.arrival(node))
    }

    pub fn route_to(&self, goal: Node) -> Route {
        let mut route = Route {
            cells: vec![self.graph.cell(goal)],
            cost: 0.0,
        };
        let mut node = goal;
        while let Some(way) = self.arrival(node) {
            let before = self.graph.next(node, way.opposite());
            route.cost += self.graph.step_cost(before, node, way);
            route.cells.push(self.graph.cell(before));
            node = before;
        }
        route.cells.reverse();
        route
    }
}
