//! The methods of someone inside the maze, who can only move to a neighbouring cell.

use super::search::{Observer, Search, allocate};
use crate::graph::{Node, Ways};
use crate::{Direction, Moves};

impl<O: Observer> Search<'_, O> {
    pub fn follow_wall(&mut self) -> Option<Node> {
        let (graph, mut node) = (self.graph, self.start);
        if self.expand(node) {
            return Some(node);
        }
        let wall = loop {
            if let Some(wall) = self.wall_beside(node) {
                break wall;
            }
            if self.walk(&mut node, Direction::Down) {
                return Some(node);
            }
            if node == self.start {
                return None;
            }
        };

        let choose = |node: Node, right: Direction| {
            let ahead = clockwise(right).opposite();
            [right, ahead, right.opposite(), ahead.opposite()]
                .into_iter()
                .find(|&way| graph.ways(node).contains(way))
        };
        // Each move follows from exactly one other, so the first to repeat is the first one made.
        let mut way = choose(node, wall)?;
        let first = (node, way);
        while !self.walk(&mut node, way) {
            way = choose(node, clockwise(way))?;
            if (node, way) == first {
                return None;
            }
        }
        Some(node)
    }

    /// The maze's own edge comes first, since it leads to every other opening in the border.
    fn wall_beside(&self, node: Node) -> Option<Direction> {
        let walls =
            Ways::of(Moves::Four.directions().iter().copied()).without(self.graph.ways(node));
        walls.min_by_key(|&way| {
            self.graph
                .maze
                .offset(self.graph.cell(node), way, 1)
                .is_some()
        })
    }

    pub fn tremaux(&mut self) -> Option<Node> {
        let (graph, mut node) = (self.graph, self.start);
        allocate(&mut self.buffers.walked, graph.size());
        self.buffers.walked[node as usize] = 0;
        let mut is_at_goal = self.expand(node);
        while !is_at_goal {
            let Some(way) = graph
                .ways(node)
                .without(Ways(self.buffers.walked[node as usize]))
                .next()
            else {
                self.walk_back(&mut node)?;
                continue;
            };
            let next = graph.next(node, way);
            let is_new = !self.buffers.marks.is_reached(next);
            if is_new {
                self.buffers.walked[next as usize] = 0;
            }
            self.buffers.walked[node as usize] |= Ways::of([way]).0;
            self.buffers.walked[next as usize] |= Ways::of([way.opposite()]).0;
            is_at_goal = self.walk(&mut node, way);
            if !is_new {
                self.walk(&mut node, way.opposite());
            }
        }
        Some(node)
    }

    /// Leaves a node by the passage that first led to it; `None` at the start.
    fn walk_back(&mut self, node: &mut Node) -> Option<bool> {
        let way = self.arrival(*node)?.opposite();
        Some(self.walk(node, way))
    }

    /// Makes a move, and returns whether it ends on a goal. Only a first arrival is marked, so the route has no detours.
    fn walk(&mut self, node: &mut Node, way: Direction) -> bool {
        *node = self.graph.next(*node, way);
        if !self.buffers.marks.is_reached(*node) {
            self.buffers.marks.reach(*node, way);
        }
        self.visit(*node, Some(way))
    }
}

fn clockwise(way: Direction) -> Direction {
    match way {
        Direction::Up => Direction::Right,
        Direction::Right => Direction::Down,
        Direction::Down => Direction::Left,
        _ => Direction::Up,
    }
}
