//! The game's level editor. It has the preview's brushes and changes, and edits the same text.
//!
//! `screen` holds what the user sees and does, `input` maps keys and the mouse to those actions,
//! and `draw` shows the result. `switch` goes between it and the game.

mod draw;
mod input;
mod screen;
mod switch;

pub use switch::EditableGame;
