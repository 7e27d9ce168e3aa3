//! Jump point search (Harabor and Grastien, 2012): A* for 8 moves, one cost and no wrapping.
//!
//! Of all equally short routes it follows only those that take their diagonal steps first. These turn away from a
//! straight line only just past a wall's corner, so no other cell needs to be queued.

use std::f64::consts::SQRT_2;

use super::estimate::Estimate;
use super::queue::Ties;
use super::search::{Observer, Search, allocate};
use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::graph::{Graph, Node, Ways};

impl<O: Observer> Search<'_, O> {
    /// Searches for the first goal.
    pub fn jump_points(&mut self, estimate: &Estimate) -> Option<Node> {
        let (graph, goal) = (self.graph, *self.goals.first()?);
        allocate(&mut self.buffers.jumped_from, graph.size());
        self.queue_start();
        loop {
            let node = self.buffers.settle_next(Ties::Newest)?;
            if self.expand(node) {
                self.mark_cells_jumped_over(node);
                return Some(node);
            }
            let so_far = self.buffers.costs[node as usize];
            for way in self
                .arrival(node)
                .map_or(graph.ways(node), |way| onward(graph, node, way))
            {
                let Some((next, steps)) = jump(graph, node, way, goal) else {
                    continue;
                };
                let length =
                    so_far + f64::from(steps) * if way.is_diagonal() { SQRT_2 } else { 1.0 };
                if self.buffers.improve(next, way, length) {
                    self.buffers.jumped_from[next as usize] = node;
                    self.buffers
                        .queue
                        .push(length + estimate.length_from(graph.cell(next)), next);
                }
            }
        }
    }

    fn mark_cells_jumped_over(&mut self, mut node: Node) {
        while let Some(way) = self.arrival(node) {
            let from = self.buffers.jumped_from[node as usize];
            while node != from {
                self.buffers.marks.reach(node, way);
                node = self.graph.next(node, way.opposite());
            }
        }
    }
}

/// The two straight parts of a diagonal, or the two sides of a straight line.
fn flanks(way: Direction) -> [Direction; 2] {
    match way {
        Down | Up => [Right, Left],
        Right | Left => [Down, Up],
        DownRight => [Down, Right],
        UpLeft => [Up, Left],
        DownLeft => [Down, Left],
        UpRight => [Up, Right],
    }
}

/// The directions worth trying from a node that was entered by `way`.
fn onward(graph: &Graph, node: Node, way: Direction) -> Ways {
    let mut ways = Ways::of([way]);
    let before = graph.ways(graph.next(node, way.opposite()));
    for flank in flanks(way) {
        if way.is_diagonal() {
            ways.insert(flank);
        } else if !before.contains(flank) {
            ways.insert(flank);
            let is_between =
                |&diagonal: &Direction| Ways::of(flanks(diagonal)) == Ways::of([way, flank]);
            [DownRight, UpLeft, DownLeft, UpRight]
                .into_iter()
                .filter(is_between)
                .for_each(|way| ways.insert(way));
        }
    }
    ways
}

/// The next node in this direction at which a route may end or turn, and the steps to it.
fn jump(graph: &Graph, mut node: Node, way: Direction, goal: Node) -> Option<(Node, u32)> {
    if !way.is_diagonal() {
        return jump_straight(graph, node, way, goal);
    }
    let mut steps = 0;
    while graph.ways(node).contains(way) {
        (node, steps) = (graph.next(node, way), steps + 1);
        if node == goal
            || flanks(way)
                .into_iter()
                .any(|part| jump_straight(graph, node, part, goal).is_some())
        {
            return Some((node, steps));
        }
    }
    None
}

#[inline]
fn jump_straight(graph: &Graph, mut node: Node, way: Direction, goal: Node) -> Option<(Node, u32)> {
    let (stride, sides) = (graph.stride(way), Ways::of(flanks(way)));
    let (mut steps, mut before) = (0, graph.ways(node));
    while before.contains(way) {
        (node, steps) = (node.wrapping_add_signed(stride), steps + 1);
        let here = graph.ways(node);
        if node == goal || here.without(before).0 & sides.0 != 0 {
            return Some((node, steps));
        }
        before = here;
    }
    None
}
