//! The methods of someone inside the maze, who can only move to a neighbouring cell.

use super::state::{Observer, SearchState, allocate};
use crate::direction_set::DirectionSet;
use crate::graph::Node;
use crate::{Direction, Moves};

impl<O: Observer> SearchState<'_, O> {
    pub fn follow_wall(&mut self) -> Option<Node> {
        let mut node = self.start;
        self.record_expansion(node);
        if self.is_goal(node) {
            return Some(node);
        }

        // Walk down until there is a wall to put a hand on.
        let wall = loop {
            if let Some(wall) = self.wall_beside(node) {
                break wall;
            }
            node = self.walk(node, Direction::Down);
            if self.is_goal(node) {
                return Some(node);
            }
            if node == self.start {
                // The maze wraps, and this column has no wall.
                return None;
            }
        };

        // Follow it. Each move follows from exactly one other, so the first move to be repeated
        // is the first one made.
        let first_node = node;
        let first_direction = self.rightmost_direction(node, wall)?;
        let mut direction = first_direction;
        loop {
            node = self.walk(node, direction);
            if self.is_goal(node) {
                return Some(node);
            }
            direction = self.rightmost_direction(node, clockwise(direction))?;
            if node == first_node && direction == first_direction {
                return None;
            }
        }
    }

    /// The maze's own edge comes first, since it leads to every other opening in the border.
    fn wall_beside(&self, node: Node) -> Option<Direction> {
        let cell = self.graph.cell(node);
        let sides = DirectionSet::of(Moves::Four.directions());
        let mut walls = sides.without(self.graph.directions(node));
        for wall in walls {
            if self.graph.maze.offset(cell, wall, 1).is_none() {
                return Some(wall);
            }
        }
        walls.next()
    }

    /// The first that is open of right, ahead, left and back.
    fn rightmost_direction(&self, node: Node, right: Direction) -> Option<Direction> {
        let back = clockwise(right);
        let open = self.graph.directions(node);
        [right, back.opposite(), right.opposite(), back]
            .into_iter()
            .find(|&direction| open.contains(direction))
    }

    pub fn tremaux(&mut self) -> Option<Node> {
        let mut node = self.start;
        allocate(&mut self.memory.walked, self.graph.node_count());
        self.memory.walked[node as usize] = 0;
        self.record_expansion(node);
        while !self.is_goal(node) {
            let Some(direction) = self.unwalked_direction(node) else {
                // Leave by the passage that first led here. At the start, all is seen.
                let arrival = self.arrival(node)?;
                node = self.walk(node, arrival.opposite());
                continue;
            };

            let next = self.graph.neighbour(node, direction);
            let is_new = !self.memory.marks.is_reached(next);
            if is_new {
                // An earlier search may have left its own.
                self.memory.walked[next as usize] = 0;
            }
            self.mark_walked(node, direction);
            self.mark_walked(next, direction.opposite());
            node = self.walk(node, direction);

            // A new passage to a known place closes a loop, so turn round.
            if !is_new {
                node = self.walk(node, direction.opposite());
            }
        }
        Some(node)
    }

    fn unwalked_direction(&self, node: Node) -> Option<Direction> {
        let walked = DirectionSet {
            bits: self.memory.walked[node as usize],
        };
        self.graph.directions(node).without(walked).next()
    }

    fn mark_walked(&mut self, node: Node, direction: Direction) {
        self.memory.walked[node as usize] |= DirectionSet::of(&[direction]).bits;
    }

    /// Makes a move, and returns where it ends.
    fn walk(&mut self, from: Node, direction: Direction) -> Node {
        let to = self.graph.neighbour(from, direction);
        // Only a first arrival is marked, so the route has no detours.
        if !self.memory.marks.is_reached(to) {
            self.memory.marks.reach(to, direction);
        }
        self.record_step(to, Some(direction));
        to
    }
}

/// A right turn from one of the four straight directions.
fn clockwise(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        _ => Direction::Up,
    }
}
