//! Makes out the maze in a picture: exactly, or not at all.
//!
//! Each common colour is tried as the walls' (`ink`). The places where that ink begins and ends
//! give a grid (`lattice`, `grid`), whose cells are then looked at one by one (`cells`). The
//! readings that hold up are ranked, and the winner gets its ends from `marks` or openings.

mod badges;
mod cells;
mod checks;
mod colors;
mod doubt;
mod extent;
mod finding;
mod format;
mod freehand;
mod grid;
mod ink;
mod lattice;
mod margin;
mod marks;
pub mod original;
mod pen;
mod placement;
mod surroundings;
pub mod svg;
#[cfg(test)]
mod tests;
mod tints;

pub use format::{Photographs, interpret, recognises};
