//! A short path's steps as bits, so that checking a file of many paths does not read their text
//! again.

use std::num::NonZeroU8;

use mdl_core::{Cell, Direction};

use crate::moves::Move;

/// From 1 to 64 single steps. Bit `n` of each mask is about step `n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steps {
    vertical: u64,
    /// Up or left.
    backward: u64,
    count: NonZeroU8,
}

/// The change of row and column for each value of a step's two bits, `vertical` and `backward`.
const OFFSETS: [(i32, i32); 4] = [(0, 1), (0, -1), (1, 0), (-1, 0)];

impl Steps {
    /// The most steps that fit, one for each bit of a mask.
    pub const MAX: u8 = 64;

    /// `None` if there are no steps or too many, or if a move has a count of 0.
    pub(crate) fn pack(moves: impl Iterator<Item = Move>) -> Option<Self> {
        let mut vertical = 0;
        let mut backward = 0;
        let mut count = 0;
        for written in moves {
            let steps = u8::try_from(written.count).ok()?;
            if steps == 0 || steps > Self::MAX - count {
                return None;
            }
            let is_vertical = matches!(written.direction, Direction::Up | Direction::Down);
            let is_backward = matches!(written.direction, Direction::Up | Direction::Left);
            // Multiplying spares two branches, which a maze's moves make hard to predict.
            let bits = lowest_bits(steps.into()) << count;
            vertical |= bits * u64::from(is_vertical);
            backward |= bits * u64::from(is_backward);
            count += steps;
        }
        Some(Self {
            vertical,
            backward,
            count: NonZeroU8::new(count)?,
        })
    }

    #[inline]
    pub fn count(self) -> u32 {
        self.count.get().into()
    }

    /// Whether a step undoes the one before.
    #[inline]
    pub fn has_reversal(self) -> bool {
        // Bit `n` of these compares step `n` with the next one.
        let same_axis = !(self.vertical ^ (self.vertical >> 1));
        let other_way = self.backward ^ (self.backward >> 1);
        let has_next = lowest_bits(self.count() - 1);
        (same_axis & other_way & has_next) != 0
    }

    /// The cell after each step, on a grid without edges.
    #[inline]
    pub fn cells(self, start: Cell) -> impl Iterator<Item = Cell> {
        let mut cell = start;
        (0..self.count()).map(move |step| {
            let vertical = (self.vertical >> step) & 1;
            let backward = (self.backward >> step) & 1;
            let (down, right) = OFFSETS[(2 * vertical + backward) as usize];
            cell = shifted(cell, down, right);
            cell
        })
    }

    /// The cell after so many steps, on a grid without edges.
    #[inline]
    pub fn cell_after(self, start: Cell, steps: u32) -> Cell {
        let taken = lowest_bits(steps.min(self.count()));
        let down = self.distance(taken & self.vertical);
        let right = self.distance(taken & !self.vertical);
        shifted(start, down, right)
    }

    /// How far the steps in `mask` lead: those forward, less those backward.
    #[inline]
    fn distance(self, mask: u64) -> i32 {
        let forward = (mask & !self.backward).count_ones();
        let backward = (mask & self.backward).count_ones();
        forward as i32 - backward as i32
    }
}

/// A step above or left of the grid wraps round to a huge number, which is outside it too.
#[inline]
fn shifted(cell: Cell, down: i32, right: i32) -> Cell {
    Cell::new(
        cell.row.wrapping_add_signed(down),
        cell.col.wrapping_add_signed(right),
    )
}

/// A mask of the lowest bits.
#[inline]
fn lowest_bits(count: u32) -> u64 {
    u64::MAX.unbounded_shr(u64::BITS - count)
}
