//! A short path's steps as bits, so that checking a file of many paths does not read their text again.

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

impl Steps {
    /// `None` for no step, for too many, and where a move takes none.
    pub(crate) fn pack(moves: impl Iterator<Item = Move>) -> Option<Self> {
        let (mut vertical, mut backward, mut count) = (0, 0, 0);
        for written in moves {
            let steps = u8::try_from(written.count)
                .ok()
                .filter(|steps| (1..=64 - count).contains(steps))?;
            let bits = lowest(steps.into()) << count;
            vertical |=
                bits * u64::from(matches!(written.direction, Direction::Up | Direction::Down));
            backward |=
                bits * u64::from(matches!(written.direction, Direction::Up | Direction::Left));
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
        let changes = |bits: u64| bits ^ bits >> 1;
        !changes(self.vertical) & changes(self.backward) & lowest(self.count() - 1) != 0
    }

    /// The cell after each step, on a grid without edges.
    #[inline]
    pub fn cells(self, start: Cell) -> impl Iterator<Item = Cell> {
        (0..self.count()).scan(start, move |cell, step| {
            let way = (self.vertical >> step & 1) << 1 | self.backward >> step & 1;
            let (down, right) = [(0, 1), (0, -1), (1, 0), (-1, 0)][way as usize];
            *cell = shifted(*cell, down, right);
            Some(*cell)
        })
    }

    /// The cell after so many steps, on a grid without edges.
    #[inline]
    pub fn cell_after(self, start: Cell, steps: u32) -> Cell {
        let along = |axis: u64| {
            let taken = axis & lowest(steps.min(self.count()));
            taken.count_ones() as i32 - 2 * (taken & self.backward).count_ones() as i32
        };
        shifted(start, along(self.vertical), along(!self.vertical))
    }
}

/// Above or left of the grid, the cell is far outside it.
#[inline]
fn shifted(cell: Cell, down: i32, right: i32) -> Cell {
    Cell::new(
        cell.row.wrapping_add_signed(down),
        cell.col.wrapping_add_signed(right),
    )
}

/// A mask of the lowest bits.
#[inline]
fn lowest(count: u32) -> u64 {
    u64::MAX.unbounded_shr(64 - count)
}
