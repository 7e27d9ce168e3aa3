//! The seed of a maze for which none was given.

/// It has 32 bits, since a short seed is easier to note down.
pub fn fresh_seed() -> u64 {
    getrandom::u32().unwrap_or_default().into()
}
