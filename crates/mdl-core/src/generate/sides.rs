//! The sides of a room, and how a random one of several is picked without a branch.

use super::random::Random;

/// A side of a room. It is a number, so that a random draw or a table lookup gives one directly.
pub(super) type Side = usize;

pub(super) const RIGHT: Side = 0;
pub(super) const LEFT: Side = 1;
pub(super) const DOWN: Side = 2;
pub(super) const UP: Side = 3;
pub(super) const ROOM_SIDES: [Side; 4] = [RIGHT, LEFT, DOWN, UP];

/// An entry for each twelfth that can be drawn, and for each set of sides.
pub(super) type PickTable<T> = [[T; 16]; 12];

const PICKED_SIDES: PickTable<u8> = {
    let mut table = [[0; 16]; 12];
    // A constant cannot use `for`.
    let mut entry: usize = 0;
    while entry < 12 * 16 {
        let (twelfth, set) = (entry / 16, entry % 16);
        let mut rest = set;
        let mut skipped = 0;
        while skipped < twelfth * set.count_ones() as usize / 12 {
            // Drop the first side.
            rest &= rest - 1;
            skipped += 1;
        }
        table[twelfth][set] = (rest.trailing_zeros() % 4) as u8;
        entry += 1;
    }
    table
};

/// Some of a room's sides, with a bit for each.
#[derive(Clone, Copy)]
pub(super) struct SideSet(usize);

/// One side of a set.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    twelfth: usize,
    set: usize,
}

impl SideSet {
    #[inline]
    pub fn from_bits(bits: u8) -> Self {
        Self(usize::from(bits) % 16)
    }

    /// The value of the side of every possible pick.
    pub fn table_of<T>(value: impl Fn(Side) -> T) -> PickTable<T> {
        PICKED_SIDES.map(|sides| sides.map(|side| value(side.into())))
    }

    #[inline]
    pub fn has_several(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    /// `None` if the set is empty.
    #[inline]
    pub fn pick(self, random: &mut Random) -> Option<Pick> {
        let Self(set) = self;
        (set != 0).then(|| Pick {
            twelfth: random.twelfth(set),
            set,
        })
    }
}

impl Pick {
    #[inline]
    pub fn side(self) -> Side {
        self.look_up(&PICKED_SIDES).into()
    }

    #[inline]
    pub fn look_up<T: Copy>(self, table: &PickTable<T>) -> T {
        table[self.twelfth][self.set]
    }
}
