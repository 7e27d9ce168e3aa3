//! Internal to `mdl`, with no promise of stability: the terminal viewer and the game.
//!
//! A [`Session`] owns the terminal and runs one [`Screen`] at a time. Screens draw their maze on
//! a `Board`.

mod board;
pub mod game;
mod hint;
mod palette;
mod screen;
mod terminal;
mod tile;
pub mod viewer;

pub use palette::Palette;
pub use screen::{Flow, Screen};
pub use terminal::{Session, is_available};
