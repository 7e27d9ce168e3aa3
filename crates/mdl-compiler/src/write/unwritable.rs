//! Why a figure cannot be written as text.

use mdl_core::{Cell, Maze};
use mdl_syntax::encoding::MAX_SOURCE_BYTES;

const MAX_SOURCE_MIB: u64 = MAX_SOURCE_BYTES >> 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unwritable {
    #[error("with its trails spelled out, the file could pass the limit of {MAX_SOURCE_MIB} MiB")]
    TooLarge,
    /// The format has no place for something.
    #[error("{0}")]
    Unfit(String),
}

impl From<String> for Unwritable {
    fn from(reason: String) -> Self {
        Self::Unfit(reason)
    }
}

/// The most bytes that a `vc` line of so many steps takes, not counting its style and label.
pub fn chain_bytes(maze: &Maze, steps: u64) -> u64 {
    let widest = Cell::new(maze.rows() - 1, maze.cols() - 1);
    let step = format!(" > {widest}").len() as u64;
    (steps + 1) * step + "vc: rgb(255:255:255),;\r\n".len() as u64
}

/// A short `v` line can stand for more cells than a file may hold, so this comes before any is
/// spelled out.
pub fn check_size(file_bytes: u64) -> Result<(), Unwritable> {
    if file_bytes <= MAX_SOURCE_BYTES {
        Ok(())
    } else {
        Err(Unwritable::TooLarge)
    }
}
