//! What every algorithm works on: where it starts, what it looks for, and what it has seen.

use super::marks::Marks;
use super::radix_heap::RadixHeap;
use crate::graph::{Graph, Node};
use crate::{Cell, Direction, Route};

/// Memory that the next search reuses. An entry counts only if its node is marked as reached.
#[derive(Clone, Debug, Default)]
pub struct SearchMemory {
    pub marks: Marks,
    pub queue: RadixHeap,
    /// The least cost so far from the start to each node.
    pub costs: Vec<f64>,
    /// For jump points: where the jump to each node began.
    pub jumped_from: Vec<Node>,
    /// For Trémaux: the directions walked from each node, as the bits of a set.
    pub walked: Vec<u8>,
}

/// Makes a buffer on first use. Fresh zeroed pages take no memory until they are written.
pub fn allocate<T: Clone + Default>(buffer: &mut Vec<T>, size: usize) {
    if buffer.len() != size {
        *buffer = vec![T::default(); size];
    }
}

/// A search in progress.
///
/// Each algorithm is a method that marks how it came to each node, and returns the goal it found.
pub struct SearchState<'a, O> {
    pub graph: &'a Graph<'a>,
    pub memory: &'a mut SearchMemory,
    pub start: Node,
    /// Sorted.
    pub goals: Vec<Node>,
    pub expanded: u64,
    observe: O,
}

/// Is told of each expanded node, and of the direction of the step into it.
pub trait Observer: FnMut(&Graph, Node, Option<Direction>) {}

impl<F: FnMut(&Graph, Node, Option<Direction>)> Observer for F {}

impl<'a, O: Observer> SearchState<'a, O> {
    pub fn begin(
        graph: &'a Graph,
        memory: &'a mut SearchMemory,
        start: Cell,
        goals: &[Cell],
        observe: O,
    ) -> Self {
        let start = graph.node(start);
        memory.marks.begin_search(graph.node_count());
        // Any direction will do: that of the start is never read.
        memory.marks.reach(start, Direction::Down);
        Self {
            graph,
            memory,
            start,
            goals: graph.open_nodes(goals),
            expanded: 0,
            observe,
        }
    }

    #[inline]
    pub fn is_goal(&self, node: Node) -> bool {
        self.goals.binary_search(&node).is_ok()
    }

    /// The direction of the step into a reached node; `None` for the start.
    #[inline]
    pub fn arrival(&self, node: Node) -> Option<Direction> {
        if node == self.start {
            return None;
        }
        Some(self.memory.marks.arrival(node))
    }

    /// Counts a step into the node, and tells the observer.
    #[inline]
    pub fn record_step(&mut self, node: Node, direction: Option<Direction>) {
        self.expanded += 1;
        (self.observe)(self.graph, node, direction);
    }

    /// Records the step by which the node was reached.
    #[inline]
    pub fn record_expansion(&mut self, node: Node) {
        self.record_step(node, self.arrival(node));
    }

    /// Follows the marks back from the goal.
    pub fn route_to(&self, goal: Node) -> Route {
        let mut cells = vec![self.graph.cell(goal)];
        let mut cost = 0.0;
        let mut node = goal;
        while let Some(direction) = self.arrival(node) {
            let previous = self.graph.neighbour(node, direction.opposite());
            cost += self.graph.step_cost(previous, node, direction);
            cells.push(self.graph.cell(previous));
            node = previous;
        }
        cells.reverse();
        Route { cells, cost }
    }
}
