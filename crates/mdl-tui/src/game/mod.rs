//! The game: [`rules`] simulates a round, [`screen`] takes the player's input, and [`draw`] shows it.

mod draw;
mod level;
mod rules;
mod screen;
#[cfg(test)]
mod tests;
mod walker;

pub use level::populate;
pub use screen::GameScreen;
