//! The priority queue of Dijkstra's algorithm and A*.

use std::collections::VecDeque;
use std::mem;

use crate::graph::Node;

/// A priority queue for costs that never fall below the last one taken.
///
/// Unlike a binary heap it keeps equals in the order they came, so a search can choose among them.
/// Costs are kept as their bits: they are never negative, so the bits sort as the costs do.
#[derive(Clone, Debug)]
pub struct RadixHeap {
    lowest_cost_bits: u64,
    at_lowest_cost: VecDeque<Node>,
    /// The other nodes, by the highest bit in which their cost differs from the lowest.
    buckets: [Vec<Entry>; 64],
    /// A bit for each bucket that is not empty.
    filled_buckets: u64,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    cost_bits: u64,
    node: Node,
}

/// Which of several equally cheap nodes is taken.
#[derive(Clone, Copy, Debug)]
pub enum TieBreak {
    /// Spreads evenly, so a route over free cells has few steps.
    Oldest,
    /// Presses on toward the goal.
    Newest,
}

impl Default for RadixHeap {
    fn default() -> Self {
        Self {
            lowest_cost_bits: 0,
            at_lowest_cost: VecDeque::new(),
            buckets: [const { Vec::new() }; 64],
            filled_buckets: 0,
        }
    }
}

impl RadixHeap {
    pub fn clear(&mut self) {
        self.lowest_cost_bits = 0;
        self.at_lowest_cost.clear();
        for bucket in &mut self.buckets {
            bucket.clear();
        }
        self.filled_buckets = 0;
    }

    /// A cost that rounding has put below the last one taken counts as equal to it.
    #[inline]
    pub fn push(&mut self, cost: f64, node: Node) {
        let cost_bits = cost.to_bits().max(self.lowest_cost_bits);
        self.place(Entry { cost_bits, node });
    }

    #[inline]
    pub fn pop(&mut self, tie_break: TieBreak) -> Option<Node> {
        if self.at_lowest_cost.is_empty() {
            self.advance_to_next_cost();
        }
        match tie_break {
            TieBreak::Oldest => self.at_lowest_cost.pop_front(),
            TieBreak::Newest => self.at_lowest_cost.pop_back(),
        }
    }

    #[inline]
    fn place(&mut self, entry: Entry) {
        let differing_bits = entry.cost_bits ^ self.lowest_cost_bits;
        match differing_bits.checked_ilog2() {
            None => self.at_lowest_cost.push_back(entry.node),
            Some(highest_bit) => {
                self.buckets[highest_bit as usize].push(entry);
                self.filled_buckets |= 1 << highest_bit;
            }
        }
    }

    /// The next cost is in the first filled bucket, which is then spread over the lower ones.
    fn advance_to_next_cost(&mut self) {
        if self.filled_buckets == 0 {
            return;
        }
        let first = self.filled_buckets.trailing_zeros() as usize;
        let mut bucket = mem::take(&mut self.buckets[first]);
        self.filled_buckets &= !(1 << first);
        if let Some(lowest) = bucket.iter().map(|entry| entry.cost_bits).min() {
            self.lowest_cost_bits = lowest;
        }
        for entry in bucket.drain(..) {
            self.place(entry);
        }
        // The emptied bucket keeps its memory.
        self.buckets[first] = bucket;
    }
}
