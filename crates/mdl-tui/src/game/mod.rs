//! The game.
//!
//! `rules` simulates a round and `screen` holds what the player sees and does. `input` maps keys
//! and the mouse to those actions, and `draw` shows the result.

mod draw;
mod input;
mod legend;
mod level;
pub(crate) mod portrait;
mod rules;
mod screen;
#[cfg(test)]
mod tests;
mod walker;

pub(crate) use input::is_switch_key;
pub use level::populate;
pub use screen::GameScreen;
