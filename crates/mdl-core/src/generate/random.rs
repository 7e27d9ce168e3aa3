//! ChaCha8 with draws of our own, because those of `rand` may change between its releases.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The seed that a text stands for: a whole number below 2^64 is itself, and anything else is the 64-bit FNV-1a hash
/// of its UTF-8 bytes, with `A` to `Z` in lower case.
///
/// ```
/// assert_eq!(mdl_core::seed_from_text("42"), 42);
/// assert_eq!(mdl_core::seed_from_text("Foobar"), 0x8594_4171_f739_67e8);
/// ```
pub fn seed_from_text(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| {
        (hash ^ u64::from(byte.to_ascii_lowercase())).wrapping_mul(0x100_0000_01b3)
    };
    text.parse()
        .unwrap_or_else(|_| text.bytes().fold(0xcbf2_9ce4_8422_2325, mix))
}

/// Seeded draws that are the same on every machine and in every release.
pub struct Random(ChaCha8Rng);

impl Random {
    /// The start of the seed's stream.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number in `0..bound`, without bias, by Lemire's method. `bound` is from 1 and fits 32 bits.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let bound = bound as u32;
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            if product as u32 >= bound || product as u32 >= bound.wrapping_neg() % bound {
                return (product >> 32) as usize;
            }
        }
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
