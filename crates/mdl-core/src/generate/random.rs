//! Seeded random numbers, for the generators and the game.
//!
//! A seed must give the same maze and the same game in every release. `rand` may change its draws
//! in a new version, so tests pin them: if they fail after an upgrade, keep the old draw here.

use rand::distr::{Distribution, Uniform};
use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

const FNV_OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x100_0000_01b3;

/// The seed that a text stands for.
///
/// A whole number below 2^64 is itself. Anything else is the 64-bit FNV-1a hash of its UTF-8 bytes,
/// with `A` to `Z` in lower case.
///
/// ```
/// assert_eq!(mdl_core::seed_from_text("42"), 42);
/// assert_eq!(mdl_core::seed_from_text("Foobar"), 0x8594_4171_f739_67e8);
/// ```
pub fn seed_from_text(text: &str) -> u64 {
    if let Ok(number) = text.parse() {
        return number;
    }
    let mut hash = FNV_OFFSET_BASIS;
    for byte in text.bytes() {
        hash ^= u64::from(byte.to_ascii_lowercase());
        hash = hash.wrapping_mul(FNV_PRIME);
    }
    hash
}

/// Seeded draws that are the same on every machine and in every release.
pub struct Random {
    stream: ChaCha8Rng,
}

impl Random {
    /// The start of the seed's stream.
    pub fn new(seed: u64) -> Self {
        // `seed_from_u64` would scramble the seed into a different key.
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self {
            stream: ChaCha8Rng::from_seed(key),
        }
    }

    /// A number in `0..bound`, without bias. `bound` is at least 1 and fits 32 bits.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        // `random_range` uses another method than `Uniform`, and now and then gives another number.
        match Uniform::new(0, bound as u32) {
            Ok(range) => range.sample(&mut self.stream) as usize,
            Err(_) => 0,
        }
    }

    /// Which twelfth of its range a draw falls in, for choosing one of up to four bits.
    /// `twelfth * count / 12` is what [`Self::below`] gives for their count, but it need not wait
    /// for that to be known.
    #[inline]
    pub(super) fn twelfth(&mut self, bits: usize) -> usize {
        let mut draw = self.stream.next_u32();
        if draw == 0 {
            draw = self.replace_zero(bits);
        }
        ((u64::from(draw) * 12) >> u32::BITS) as usize
    }

    /// Three does not divide 2^32, so `below(3)` throws one draw away.
    #[cold]
    #[inline(never)]
    fn replace_zero(&mut self, bits: usize) -> u32 {
        let mut draw = 0;
        while draw == 0 && bits.count_ones() == 3 {
            draw = self.stream.next_u32();
        }
        draw
    }

    /// True in `percent` of 100 draws. `random_ratio` would be true for other draws.
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// Fisher and Yates's shuffle. That of `rand` takes several indices from one draw, and so
    /// gives another order.
    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
