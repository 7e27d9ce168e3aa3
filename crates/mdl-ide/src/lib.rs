//! Internal to `mdl`, with no promise of stability: editor features as plain functions.
//!
//! A [`Document`] and a position go in, plain data comes out. Nothing here knows a protocol or
//! reads a file.

pub mod annotations;
pub mod art;
mod cells;
mod closers;
pub mod compiler;
pub mod completion;
mod document;
pub mod edits;
mod findings;
pub mod fixes;
pub mod forks;
pub mod formatting;
pub mod hover;
mod minimap;
mod moves;
pub mod navigation;
pub mod origin;
pub mod outline;
pub mod paint;
pub mod refactor;
pub mod reshape;
pub mod route;
pub mod rules;
pub mod set;
mod spelling;
mod statements;
pub mod target;
pub mod typing;

pub use compiler::{Options, Override};
pub use document::{Document, SharedLoader};
