//! Reading, editing and formatting text. What needs a maze is tested with the compiler.
#![cfg(test)]

mod editing;
mod files;
mod formatting;
