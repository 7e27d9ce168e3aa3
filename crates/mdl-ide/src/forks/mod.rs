//! Keeps forks and `v` trails on their cells while the paths that they count along are changed.

mod baseline;
mod keep;
mod moved;
mod refactor;

pub use self::baseline::Baseline;
pub use self::keep::fixes;
pub use self::moved::{Moved, reports};
pub use self::refactor::PathRefactor;
