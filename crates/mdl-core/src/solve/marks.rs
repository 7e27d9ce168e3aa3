//! What a search knows of each node, in one byte.

use crate::Direction;
use crate::direction_set::direction_numbered;
use crate::graph::Node;

/// From its highest bit, a mark holds the number of the search that reached the node (four bits),
/// whether the node is settled (one), and the direction of the step into it (three).
///
/// Marks of earlier searches read as none, so they are wiped only when the numbers run out.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    bytes: Vec<u8>,
    /// In the high four bits.
    search_number: u8,
}

const SETTLED: u8 = 0b1000;
const ONE_SEARCH: u8 = 0b1_0000;

impl Marks {
    pub fn begin_search(&mut self, node_count: usize) {
        if self.bytes.len() == node_count
            && let Some(next) = self.search_number.checked_add(ONE_SEARCH)
        {
            self.search_number = next;
        } else {
            self.bytes = vec![0; node_count];
            self.search_number = ONE_SEARCH;
        }
    }

    #[inline]
    pub fn is_reached(&self, node: Node) -> bool {
        self.bytes[node as usize] >= self.search_number
    }

    #[inline]
    pub fn reach(&mut self, node: Node, direction: Direction) {
        self.bytes[node as usize] = self.search_number | direction as u8;
    }

    #[inline]
    pub fn arrival(&self, node: Node) -> Direction {
        direction_numbered(self.bytes[node as usize])
    }

    /// Whether the cheapest way to the node is known.
    #[inline]
    pub fn is_settled(&self, node: Node) -> bool {
        self.bytes[node as usize] >= (self.search_number | SETTLED)
    }

    #[inline]
    pub fn settle(&mut self, node: Node) {
        self.bytes[node as usize] |= SETTLED;
    }
}
