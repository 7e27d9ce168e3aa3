//! Dijkstra's algorithm and A*.

use super::estimate::Estimate;
use super::queue::Ties;
use super::search::{Buffers, Observer, Search, allocate};
use crate::Direction;
use crate::graph::Node;

impl<O: Observer> Search<'_, O> {
    /// A* if given a guide: an estimate of the length left, and the least that a unit of it costs.
    pub fn cheapest_first(&mut self, guide: Option<(&Estimate, f64)>) -> Option<Node> {
        let graph = self.graph;
        let ties = if guide.is_some() {
            Ties::Newest
        } else {
            Ties::Oldest
        };
        self.queue_start();
        loop {
            let node = self.buffers.settle_next(ties)?;
            if self.expand(node) {
                return Some(node);
            }
            let so_far = self.buffers.costs[node as usize];
            for way in graph.ways(node) {
                let next = graph.next(node, way);
                let cost = so_far + graph.step_cost(node, next, way);
                if self.buffers.improve(next, way, cost) {
                    let left = guide.map_or(0.0, |(estimate, unit)| {
                        estimate.length_from(graph.cell(next)) * unit
                    });
                    self.buffers.queue.push(cost + left, next);
                }
            }
        }
    }

    pub fn queue_start(&mut self) {
        allocate(&mut self.buffers.costs, self.graph.size());
        self.buffers.costs[self.start as usize] = 0.0;
        self.buffers.queue.clear();
        self.buffers.queue.push(0.0, self.start);
    }
}

impl Buffers {
    /// Takes the cheapest node from the queue, passing over those since reached more cheaply.
    #[inline]
    pub fn settle_next(&mut self, ties: Ties) -> Option<Node> {
        loop {
            let node = self.queue.pop(ties)?;
            if self.marks.settle(node) {
                return Some(node);
            }
        }
    }

    /// Records a way to a node if it is the cheapest so far, and returns whether it is.
    #[inline]
    pub fn improve(&mut self, node: Node, way: Direction, cost: f64) -> bool {
        let best = &mut self.costs[node as usize];
        let is_better =
            !self.marks.is_reached(node) || (!self.marks.is_settled(node) && cost < *best);
        if is_better {
            *best = cost;
            self.marks.reach(node, way);
        }
        is_better
    }
}
