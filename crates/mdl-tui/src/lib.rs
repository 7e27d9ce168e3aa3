//! Internal to `mdl`, with no promise of stability: the terminal viewer, the game and its level
//! editor.
//!
//! A [`Session`] owns the terminal and runs one [`Screen`] at a time. Screens draw their maze on
//! a `Board`.

mod board;
mod editor;
pub mod game;
mod hint;
mod palette;
mod screen;
mod terminal;
mod tile;
pub mod viewer;

pub use editor::EditableGame;
pub use palette::Palette;
pub use screen::{Flow, Screen};
pub use terminal::{Session, before_exit_by_signal, is_available};
