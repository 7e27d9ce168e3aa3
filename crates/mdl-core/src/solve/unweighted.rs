//! The searches that ignore costs.

use std::collections::VecDeque;

use super::state::{Observer, SearchState};
use crate::Direction;
use crate::graph::Node;

impl<O: Observer> SearchState<'_, O> {
    pub fn breadth_first(&mut self) -> Option<Node> {
        let mut queue = VecDeque::from([self.start]);
        while let Some(node) = queue.pop_front() {
            self.record_expansion(node);
            if self.is_goal(node) {
                return Some(node);
            }
            for direction in self.graph.directions(node) {
                let next = self.graph.neighbour(node, direction);
                if !self.memory.marks.is_reached(next) {
                    self.memory.marks.reach(next, direction);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// The marks lead back to the start, so they serve as the stack.
    pub fn depth_first(&mut self) -> Option<Node> {
        let mut node = self.start;
        loop {
            self.record_expansion(node);
            if self.is_goal(node) {
                return Some(node);
            }
            // Go back until there is somewhere new to go. If even the start has none, all is seen.
            let direction = loop {
                if let Some(direction) = self.direction_to_unreached(node) {
                    break direction;
                }
                let arrival = self.arrival(node)?;
                node = self.graph.neighbour(node, arrival.opposite());
            };
            node = self.graph.neighbour(node, direction);
            self.memory.marks.reach(node, direction);
        }
    }

    #[inline]
    fn direction_to_unreached(&self, node: Node) -> Option<Direction> {
        self.graph.directions(node).find(|&direction| {
            let next = self.graph.neighbour(node, direction);
            !self.memory.marks.is_reached(next)
        })
    }
}
