//! Where a random maze's seed comes from.

use std::convert::Infallible;

use rand::TryRng;
use rand::rngs::SysRng;

/// Any text will do: see [`mdl_core::seed_from_text`].
pub fn parse(text: &str) -> Result<u64, Infallible> {
    Ok(mdl_core::seed_from_text(text))
}

/// It has 32 bits, since a short seed is easier to note down.
pub fn fresh() -> u64 {
    SysRng.try_next_u32().unwrap_or_default().into()
}
