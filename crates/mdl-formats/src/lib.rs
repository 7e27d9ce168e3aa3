//! Reads and writes mazes in every format that `mdl` knows.
#![warn(missing_docs)]

#[allow(missing_docs)]
mod amazeing;
mod format;

pub use format::Format;

/// What the other `mdl` crates build on. It is no part of the API and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub mod amazeing {
        pub use crate::amazeing::*;
    }
}
