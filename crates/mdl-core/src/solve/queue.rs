use std::collections::VecDeque;
use std::mem;

use crate::graph::Node;

/// A radix heap: a priority queue for costs that never fall below the last one taken.
///
/// Unlike a binary heap it keeps equals in the order they came, which lets a search choose how ties fall.
#[derive(Clone, Debug)]
pub struct Queue {
    /// The bits of the lowest cost. Costs are never negative, so their bits sort as they do.
    lowest: u64,
    at_lowest: VecDeque<Node>,
    /// The others, by the highest bit in which they differ from `lowest`.
    buckets: [Vec<(u64, Node)>; 64],
    /// A bit for each bucket that is not empty.
    filled: u64,
}

/// Which of several equally cheap nodes is taken.
#[derive(Clone, Copy, Debug)]
pub enum Ties {
    /// Spreads evenly, so a route over free cells has few steps.
    Oldest,
    /// Presses on toward the goal.
    Newest,
}

impl Default for Queue {
    fn default() -> Self {
        Self {
            lowest: 0,
            at_lowest: VecDeque::new(),
            buckets: [const { Vec::new() }; 64],
            filled: 0,
        }
    }
}

impl Queue {
    pub fn clear(&mut self) {
        self.at_lowest.clear();
        self.buckets.iter_mut().for_each(Vec::clear);
        (self.lowest, self.filled) = (0, 0);
    }

    /// A cost that rounding has put below the last one taken counts as equal to it.
    #[inline]
    pub fn push(&mut self, cost: f64, node: Node) {
        self.place(cost.to_bits().max(self.lowest), node);
    }

    #[inline]
    pub fn pop(&mut self, ties: Ties) -> Option<Node> {
        if self.at_lowest.is_empty() {
            self.advance()?;
        }
        match ties {
            Ties::Oldest => self.at_lowest.pop_front(),
            Ties::Newest => self.at_lowest.pop_back(),
        }
    }

    #[inline]
    fn place(&mut self, bits: u64, node: Node) {
        match (bits ^ self.lowest).checked_ilog2() {
            None => self.at_lowest.push_back(node),
            Some(bucket) => {
                self.buckets[bucket as usize].push((bits, node));
                self.filled |= 1 << bucket;
            }
        }
    }

    /// Moves on to the next cost, spreading its bucket over the lower ones.
    fn advance(&mut self) -> Option<()> {
        let first = self.filled.trailing_zeros() as usize;
        let mut bucket = mem::take(self.buckets.get_mut(first)?);
        self.filled &= self.filled - 1;
        self.lowest = bucket.iter().map(|&(bits, _)| bits).min()?;
        bucket
            .drain(..)
            .for_each(|(bits, node)| self.place(bits, node));
        self.buckets[first] = bucket;
        Some(())
    }
}
