//! Dijkstra's algorithm and A*.

use super::estimate::Estimate;
use super::radix_heap::TieBreak;
use super::state::{Observer, SearchMemory, SearchState, allocate};
use crate::Direction;
use crate::graph::Node;

/// What turns Dijkstra's algorithm into A*.
#[derive(Clone, Copy)]
pub struct Guide<'a> {
    pub estimate: &'a Estimate<'a>,
    /// The least that a unit of the estimated length can cost.
    pub unit_cost: f64,
}

impl<O: Observer> SearchState<'_, O> {
    pub fn cheapest_first(&mut self, guide: Option<Guide>) -> Option<Node> {
        let graph = self.graph;
        let tie_break = match guide {
            Some(_) => TieBreak::Newest,
            None => TieBreak::Oldest,
        };
        self.queue_start();
        while let Some(node) = self.memory.settle_next(tie_break) {
            self.record_expansion(node);
            if self.is_goal(node) {
                return Some(node);
            }
            let cost_so_far = self.memory.costs[node as usize];
            for direction in graph.directions(node) {
                let next = graph.neighbour(node, direction);
                let cost = cost_so_far + graph.step_cost(node, next, direction);
                if !self.memory.is_improvement(next, cost) {
                    continue;
                }
                self.memory.reach_at_cost(next, direction, cost);
                let cost_left = match guide {
                    Some(guide) => guide.estimate.length_from(graph.cell(next)) * guide.unit_cost,
                    None => 0.0,
                };
                self.memory.queue.push(cost + cost_left, next);
            }
        }
        None
    }

    pub fn queue_start(&mut self) {
        allocate(&mut self.memory.costs, self.graph.node_count());
        self.memory.costs[self.start as usize] = 0.0;
        self.memory.queue.clear();
        self.memory.queue.push(0.0, self.start);
    }
}

impl SearchMemory {
    /// Takes the cheapest node from the queue, passing over those since reached more cheaply.
    #[inline]
    pub fn settle_next(&mut self, tie_break: TieBreak) -> Option<Node> {
        while let Some(node) = self.queue.pop(tie_break) {
            if !self.marks.is_settled(node) {
                self.marks.settle(node);
                return Some(node);
            }
        }
        None
    }

    /// Whether this would be the cheapest way to the node so far.
    #[inline]
    pub fn is_improvement(&self, node: Node, cost: f64) -> bool {
        if !self.marks.is_reached(node) {
            return true;
        }
        !self.marks.is_settled(node) && cost < self.costs[node as usize]
    }

    #[inline]
    pub fn reach_at_cost(&mut self, node: Node, direction: Direction, cost: f64) {
        self.costs[node as usize] = cost;
        self.marks.reach(node, direction);
    }
}
