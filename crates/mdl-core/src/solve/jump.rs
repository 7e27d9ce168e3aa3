//! Jump point search (Harabor and Grastien, 2012): A* for 8 moves, one cost and no wrapping.
//!
//! Of all equally short routes it follows only those that take their diagonal steps first. These
//! turn away from a straight line only just past a wall's corner, so no other cell is queued.

use super::estimate::Estimate;
use super::radix_heap::TieBreak;
use super::state::{Observer, SearchState, allocate};
use crate::Direction::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::direction_set::DirectionSet;
use crate::graph::{Graph, Node, step_length};

/// Steps in one direction, up to a node at which a route may end or turn.
struct Jump {
    landing: Node,
    steps: u32,
}

impl<O: Observer> SearchState<'_, O> {
    /// Searches for the first goal.
    pub fn jump_points(&mut self, estimate: &Estimate) -> Option<Node> {
        let graph = self.graph;
        let goal = *self.goals.first()?;
        allocate(&mut self.memory.jumped_from, graph.node_count());
        self.queue_start();
        while let Some(node) = self.memory.settle_next(TieBreak::Newest) {
            self.record_expansion(node);
            if self.is_goal(node) {
                self.mark_cells_jumped_over(node);
                return Some(node);
            }
            let length_so_far = self.memory.costs[node as usize];
            let directions = match self.arrival(node) {
                Some(arrival) => directions_onward(graph, node, arrival),
                None => graph.directions(node),
            };
            for direction in directions {
                let Some(Jump { landing, steps }) = jump(graph, node, direction, goal) else {
                    continue;
                };
                let length = length_so_far + f64::from(steps) * step_length(direction);
                if self.memory.is_improvement(landing, length) {
                    self.memory.reach_at_cost(landing, direction, length);
                    self.memory.jumped_from[landing as usize] = node;
                    let length_left = estimate.length_from(graph.cell(landing));
                    self.memory.queue.push(length + length_left, landing);
                }
            }
        }
        None
    }

    /// Fills in the marks between the jump points, so that they lead back step by step.
    fn mark_cells_jumped_over(&mut self, goal: Node) {
        let mut node = goal;
        while let Some(direction) = self.arrival(node) {
            let take_off = self.memory.jumped_from[node as usize];
            while node != take_off {
                self.memory.marks.reach(node, direction);
                node = self.graph.neighbour(node, direction.opposite());
            }
        }
    }
}

/// The two straight parts of a diagonal, or the two sides of a straight line.
fn flanks(direction: Direction) -> [Direction; 2] {
    match direction {
        Down | Up => [Right, Left],
        Right | Left => [Down, Up],
        DownRight => [Down, Right],
        UpLeft => [Up, Left],
        DownLeft => [Down, Left],
        UpRight => [Up, Right],
    }
}

/// The directions worth trying from a node that was entered in the direction `arrival`.
fn directions_onward(graph: &Graph, node: Node, arrival: Direction) -> DirectionSet {
    let mut onward = DirectionSet::of(&[arrival]);
    let previous = graph.neighbour(node, arrival.opposite());
    for flank in flanks(arrival) {
        if arrival.is_diagonal() {
            onward.insert(flank);
        } else if !graph.directions(previous).contains(flank) {
            // A wall was on this side, so the route may turn round its corner.
            onward.insert(flank);
            for diagonal in [DownRight, UpLeft, DownLeft, UpRight] {
                if DirectionSet::of(&flanks(diagonal)) == DirectionSet::of(&[arrival, flank]) {
                    onward.insert(diagonal);
                }
            }
        }
    }
    onward
}

fn jump(graph: &Graph, from: Node, direction: Direction, goal: Node) -> Option<Jump> {
    if direction.is_diagonal() {
        jump_diagonally(graph, from, direction, goal)
    } else {
        jump_straight(graph, from, direction, goal)
    }
}

/// Lands on the goal, or where a straight jump can go on.
fn jump_diagonally(graph: &Graph, from: Node, direction: Direction, goal: Node) -> Option<Jump> {
    let [vertical, horizontal] = flanks(direction);
    let mut landing = from;
    let mut steps = 0;
    while graph.directions(landing).contains(direction) {
        landing = graph.neighbour(landing, direction);
        steps += 1;
        if landing == goal
            || jump_straight(graph, landing, vertical, goal).is_some()
            || jump_straight(graph, landing, horizontal, goal).is_some()
        {
            return Some(Jump { landing, steps });
        }
    }
    None
}

/// Lands on the goal, or just past the end of a wall on either side.
#[inline]
fn jump_straight(graph: &Graph, from: Node, direction: Direction, goal: Node) -> Option<Jump> {
    let stride = graph.stride(direction);
    let sides = DirectionSet::of(&flanks(direction));
    let mut landing = from;
    let mut steps = 0;
    let mut open_before = graph.directions(from);
    while open_before.contains(direction) {
        landing = landing.wrapping_add_signed(stride);
        steps += 1;
        let open_here = graph.directions(landing);
        if landing == goal || open_here.without(open_before).overlaps(sides) {
            return Some(Jump { landing, steps });
        }
        open_before = open_here;
    }
    None
}
