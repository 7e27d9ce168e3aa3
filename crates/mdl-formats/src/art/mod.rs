//! Mazes as people keep them in text: block art, line art, arrays and micromouse files.
//!
//! A file is read exactly, or not at all. Every guess is named in the description.

mod blocks;
mod drawing;
mod ends;
mod finding;
pub mod format;
mod grid;
mod gutter;
mod lattice;
mod layout;
mod lines;
mod literal;
mod mouse;
mod outside;
mod packed;
mod page;
pub mod precedence;
mod rooms;
mod strokes;
mod symbols;
#[cfg(test)]
mod tests;
mod value;
mod walls;
pub mod words;
mod write;

pub use finding::Finding;
pub use mouse::find_in_bytes;

use finding::{Art, Refusal};

/// `wall` is the user's `--wall`: the symbols, or in an array the value, that are wall. It
/// overrules every guess.
pub fn find(text: &str, wall: Option<&str>) -> Finding {
    let content = text.trim_start_matches('\u{feff}');
    match read(content, wall) {
        Ok(art) => Finding::Art(art),
        Err(refusal) => refusal.into_finding(text),
    }
}

fn read(text: &str, wall: Option<&str>) -> Result<Art, Refusal> {
    let readers = [mouse::read, packed::read, literal::read, drawing::read];
    for reader in readers {
        match reader(text, wall) {
            Err(Refusal::NotArt) => {}
            outcome => return outcome,
        }
    }
    Err(Refusal::NotArt)
}
