//! The configs of 42's A-Maze-ing, and the mazes that they ask for.

mod config;
mod entries;
mod keys;
mod read;
#[cfg(test)]
mod tests;

pub use self::config::Config;
pub use self::read::{is_config, is_within_limit, read};
