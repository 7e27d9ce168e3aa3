use crate::Direction;
use crate::graph::{Node, way_numbered};

/// What a search knows of each cell, in one byte: the number of the search that reached it, whether it is settled, and
/// the direction of the step into it. Marks of earlier searches read as none, so they are wiped only when numbers run out.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    bytes: Vec<u8>,
    /// The current search's number, in the high four bits.
    current: u8,
}

const SETTLED: u8 = 0b1000;
const NEXT_SEARCH: u8 = 0b1_0000;

impl Marks {
    pub fn begin(&mut self, size: usize) {
        match self.current.checked_add(NEXT_SEARCH) {
            Some(next) if self.bytes.len() == size => self.current = next,
            _ => {
                *self = Self {
                    bytes: vec![0; size],
                    current: NEXT_SEARCH,
                }
            }
        }
    }

    #[inline]
    pub fn is_reached(&self, node: Node) -> bool {
        self.bytes[node as usize] >= self.current
    }

    #[inline]
    pub fn reach(&mut self, node: Node, way: Direction) {
        self.bytes[node as usize] = self.current | way as u8;
    }

    #[inline]
    pub fn arrival(&self, node: Node) -> Direction {
        way_numbered(self.bytes[node as usize])
    }

    #[inline]
    pub fn is_settled(&self, node: Node) -> bool {
        self.bytes[node as usize] >= self.current | SETTLED
    }

    /// Returns whether this is the first time.
    #[inline]
    pub fn settle(&mut self, node: Node) -> bool {
        let is_first = !self.is_settled(node);
        self.bytes[node as usize] |= SETTLED;
        is_first
    }
}
