//! The value of `--seed`.

use std::convert::Infallible;

/// Any text will do: see [`mdl_core::seed_from_text`].
pub fn parse(text: &str) -> Result<u64, Infallible> {
    Ok(mdl_core::seed_from_text(text))
}
