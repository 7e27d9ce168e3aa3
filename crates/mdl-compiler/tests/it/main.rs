//! The language, from text to maze and diagnostics.
#![cfg(test)]

mod case;
mod docs;
mod errors;
mod limits;
mod mazes;
mod one_mistake;
mod portable;
mod properties;
mod tables;
mod version_1_1;
mod wording;
mod writing;
