//! A breadth-first search that only spreads, one step at a time.

use crate::Direction;
use crate::direction_set::DirectionSet;
use crate::graph::{Graph, Node};

pub(crate) struct Flood<'a> {
    graph: &'a Graph<'a>,
    /// A node that is reached hands its directions to the front, and has none left. So a step
    /// reads one byte of this large table, and nothing else.
    unreached: Vec<DirectionSet>,
    front: Vec<(Node, DirectionSet)>,
    next_front: Vec<(Node, DirectionSet)>,
    /// The steps that it has spread.
    pub depth: u32,
    /// Whether a node beyond the sources led on to one that was reached already.
    pub has_loop: bool,
}

impl<'a> Flood<'a> {
    /// It spreads from the `sources`, in their order. They are among the `reached`.
    pub fn new(graph: &'a Graph<'a>, reached: &[Node], sources: &[Node]) -> Self {
        let mut unreached: Vec<DirectionSet> = graph.all_directions().collect();
        for &node in reached {
            unreached[node as usize] = DirectionSet::default();
        }
        let with_directions = |&node: &Node| (node, graph.directions(node));
        Self {
            graph,
            unreached,
            front: sources.iter().map(with_directions).collect(),
            next_front: Vec::new(),
            depth: 0,
            has_loop: false,
        }
    }

    /// Goes one step farther, and tells how each node was entered. Gives the first of them.
    #[inline]
    pub fn spread(&mut self, mut on_entering: impl FnMut(Node, Direction)) -> Option<Node> {
        self.next_front.clear();
        for &(node, directions) in &self.front {
            for direction in directions {
                let next = self.graph.neighbour(node, direction);
                let onward = std::mem::take(&mut self.unreached[next as usize]);
                if onward != DirectionSet::default() {
                    on_entering(next, direction);
                    // Without the way back, a corridor has no branch that is hard to predict.
                    self.next_front
                        .push((next, onward.without_way_back(direction)));
                } else if self.depth > 0 {
                    self.has_loop = true;
                }
            }
        }
        std::mem::swap(&mut self.front, &mut self.next_front);
        let &(first, _) = self.front.first()?;
        self.depth += 1;
        Some(first)
    }
}
