//! What would be lost if a maze's file were replaced.

use std::io::Cursor;

use mdl_compiler::Sprite;
use mdl_compiler::internal::sprite_pixels;
use mdl_core::{Cell, Maze};
use mdl_syntax::text::lines;

use crate::Format;

/// A line of a file.
#[derive(Debug, PartialEq, Eq)]
pub struct LostLine {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

/// The first line of `old` that could not be written again from `new`.
///
/// A reader passes over much: titles, comments, and the difference between a tree and a wall. So no list of losses is
/// kept. The new text is converted back, and must then say all that the old one did. It may say more, such as a route.
pub fn lost_line(old: &str, old_format: Format, new: &[u8], new_format: Format) -> Option<LostLine> {
    let restored = convert(new, new_format, old_format).unwrap_or_default();
    let mut restored_lines = lines(&restored).map(|(line, _)| line).filter(|line| says_something(line));
    for (index, (line, _)) in lines(old).enumerate() {
        if says_something(line) && !is_kept_in(line, restored_lines.next().unwrap_or_default()) {
            return Some(LostLine { number: index + 1, text: line.into() });
        }
    }
    None
}

fn convert(bytes: &[u8], from: Format, to: Format) -> Option<String> {
    let file = crate::read_as(bytes, from).ok()?;
    let written = crate::write(file.figure(), to).ok()?;
    Some(written.into_text())
}

/// A line without its layout: spaces, separators, quotes and letter case.
fn symbols(line: &str) -> impl Iterator<Item = char> {
    let is_layout = |symbol: char| symbol.is_whitespace() || matches!(symbol, ',' | ';' | '"');
    line.chars().filter(move |&symbol| !is_layout(symbol)).map(|symbol| symbol.to_ascii_lowercase())
}

fn says_something(line: &str) -> bool {
    symbols(line).next().is_some()
}

fn is_kept_in(old: &str, new: &str) -> bool {
    let mut new_symbols = symbols(new);
    symbols(old).all(|symbol| new_symbols.any(|new_symbol| new_symbol == symbol))
}

/// Whether the maze was made from this picture, and lacks its colours.
///
/// Such a maze has a cell for each pixel, at the cost of its brightness. In a drawing of the maze, the only coloured
/// pixels are trails, whose brightness has nothing to do with the costs beneath them.
pub fn is_made_from_picture(maze: &Maze, picture: &[u8]) -> bool {
    let Ok(picture) = Sprite::decode(Cursor::new(picture)) else { return false };
    let pixels = sprite_pixels(&picture);
    if pixels.height() != maze.rows() || pixels.width() != maze.cols() {
        return false;
    }
    let mut colored = 0_u64;
    let mut agreeing = 0_u64;
    for (col, row, pixel) in pixels.enumerate_pixels() {
        let [red, green, blue, _] = pixel.0;
        if red == green && green == blue {
            continue;
        }
        colored += 1;
        let cost = maze.terrain(maze.get(Cell::new(row, col))).cost();
        if cost == Some((100 - crate::image::brightness(pixel.0)) as f64) {
            agreeing += 1;
        }
    }
    2 * agreeing > colored
}
