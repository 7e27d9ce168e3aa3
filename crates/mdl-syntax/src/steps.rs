//! A short path's steps as bits, so that checking a file of many paths does not read their text again.

use std::num::NonZeroU8;

use mdl_core::Direction;

use crate::moves::Move;

/// From 1 to 64 single steps. Bit `n` of each mask is about step `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    vertical: u64,
    /// Up or left.
    backward: u64,
    count: NonZeroU8,
}

impl Steps {
    /// `None` for no step, for too many, and where a move takes none.
    pub(crate) fn pack(moves: impl Iterator<Item = Move>) -> Option<Self> {
        let (mut vertical, mut backward, mut count) = (0, 0, 0);
        for written in moves {
            let steps = u8::try_from(written.count).ok().filter(|steps| (1..=64 - count).contains(steps))?;
            let bits = lowest(steps.into()) << count;
            vertical |= bits * u64::from(matches!(written.direction, Direction::Up | Direction::Down));
            backward |= bits * u64::from(matches!(written.direction, Direction::Up | Direction::Left));
            count += steps;
        }
        Some(Self { vertical, backward, count: NonZeroU8::new(count)? })
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.count.get().into()
    }

    /// Whether a step undoes the one before.
    #[inline]
    pub fn has_reversal(self) -> bool {
        let changes = |bits: u64| bits ^ bits >> 1;
        !changes(self.vertical) & changes(self.backward) & lowest(self.count() - 1) != 0
    }

    /// Each step's change in row and in column.
    #[inline]
    pub fn deltas(self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.count()).map(move |step| {
            let (vertical, sign) = ((self.vertical >> step & 1) as i32, 1 - 2 * (self.backward >> step & 1) as i32);
            (sign * vertical, sign * (1 - vertical))
        })
    }

    /// The change in row and in column over the first so many steps.
    #[inline]
    pub fn displacement(self, steps: u32) -> (i32, i32) {
        let along = |axis: u64| {
            let taken = axis & lowest(steps.min(self.count()));
            taken.count_ones() as i32 - 2 * (taken & self.backward).count_ones() as i32
        };
        (along(self.vertical), along(!self.vertical))
    }
}

/// A mask of the lowest bits.
#[inline]
fn lowest(count: u32) -> u64 {
    u64::MAX.unbounded_shr(64 - count)
}
