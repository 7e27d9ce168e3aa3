//! Directions as bits, for the searches' inner loops.

use crate::{Direction, Moves};

/// A set of directions, in which bit `direction as u8` stands for each.
///
/// It yields them in the order that breaks ties.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct DirectionSet {
    pub bits: u8,
}

impl DirectionSet {
    #[inline]
    pub fn of(directions: &[Direction]) -> Self {
        let mut set = Self::default();
        for &direction in directions {
            set.insert(direction);
        }
        set
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.bits.count_ones()
    }

    #[inline]
    pub fn contains(self, direction: Direction) -> bool {
        self.bits & (1 << direction as u8) != 0
    }

    #[inline]
    pub fn overlaps(self, others: Self) -> bool {
        self.bits & others.bits != 0
    }

    #[inline]
    pub fn insert(&mut self, direction: Direction) {
        self.bits |= 1 << direction as u8;
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self {
            bits: self.bits & !others.bits,
        }
    }

    /// For a node that was entered in this direction. Opposite directions differ in the last bit.
    #[inline]
    pub fn without_way_back(self, arrival: Direction) -> Self {
        Self {
            bits: self.bits & !(1 << (arrival as u8 ^ 1)),
        }
    }
}

impl Iterator for DirectionSet {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        if self.bits == 0 {
            return None;
        }
        let first = direction_numbered(self.bits.trailing_zeros() as u8);
        // Clear the lowest bit.
        self.bits &= self.bits - 1;
        Some(first)
    }
}

/// The inverse of `direction as u8`, read from the low three bits.
#[inline]
pub(crate) fn direction_numbered(number: u8) -> Direction {
    Moves::Eight.directions()[usize::from(number & 0b111)]
}
