//! The searches that ignore costs.

use std::collections::VecDeque;

use super::search::{Observer, Search};
use crate::graph::Node;

impl<O: Observer> Search<'_, O> {
    pub fn breadth_first(&mut self) -> Option<Node> {
        let mut queue = VecDeque::from([self.start]);
        while let Some(node) = queue.pop_front() {
            if self.expand(node) {
                return Some(node);
            }
            for way in self.graph.ways(node) {
                let next = self.graph.next(node, way);
                if !self.buffers.marks.is_reached(next) {
                    self.buffers.marks.reach(next, way);
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// The marks lead back to the start, so they serve as the stack.
    pub fn depth_first(&mut self) -> Option<Node> {
        let (graph, mut node) = (self.graph, self.start);
        while !self.expand(node) {
            let way = loop {
                match graph
                    .ways(node)
                    .find(|&way| !self.buffers.marks.is_reached(graph.next(node, way)))
                {
                    Some(way) => break way,
                    None => node = graph.next(node, self.arrival(node)?.opposite()),
                }
            };
            node = graph.next(node, way);
            self.buffers.marks.reach(node, way);
        }
        Some(node)
    }
}
