//! What would be lost if a maze's file were replaced.

use std::io::Cursor;

use mdl_compiler::Sprite;
use mdl_core::{Cell, Color, Maze};
use mdl_render::sprite_pixels;
use mdl_syntax::text::lines;

use crate::format::Format;
use crate::image;

/// A line of a file.
#[derive(Debug, PartialEq, Eq)]
pub struct LostLine {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
    /// What the new text has in its place. Empty if it has nothing.
    pub becomes: String,
}

/// The first line of `old` that could not be written again from `new`.
///
/// A reader passes over much: titles, comments, and the difference between a tree and a wall. So no
/// list of losses is kept. The new text is converted back, and must then say all that the old one
/// did. It may say more, such as a route.
pub fn lost_line(
    old: &str,
    old_format: Format,
    new: &[u8],
    new_format: Format,
) -> Option<LostLine> {
    let restored = convert(new, new_format, old_format).unwrap_or_default();
    let mut restored_lines = lines(&restored)
        .map(|(line, _)| line)
        .filter(|line| says_something(line));
    for (index, (line, _)) in lines(old).enumerate() {
        if !says_something(line) {
            continue;
        }
        let restored_line = restored_lines.next().unwrap_or_default();
        if !is_kept_in(line, restored_line) {
            return Some(LostLine {
                number: index + 1,
                text: line.into(),
                becomes: restored_line.into(),
            });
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
    line.chars()
        .filter(move |&symbol| !is_layout(symbol))
        .map(|symbol| symbol.to_ascii_lowercase())
}

fn says_something(line: &str) -> bool {
    symbols(line).next().is_some()
}

/// Whether `new` has all the symbols of `old`, in their order. It may have more, such as a mark for
/// the start.
fn is_kept_in(old: &str, new: &str) -> bool {
    let mut wanted = symbols(old).peekable();
    for symbol in symbols(new) {
        wanted.next_if_eq(&symbol);
    }
    wanted.peek().is_none()
}

/// Whether the maze was made from this picture, and lacks some of its colours or shades.
///
/// Such a maze has a cell for each pixel, at the cost of its brightness. A drawing of the maze
/// differs from its cells only at trails, whose brightness has nothing to do with the costs beneath
/// them.
pub fn is_made_from_picture(maze: &Maze, picture: &[u8]) -> bool {
    let Ok(picture) = Sprite::decode(Cursor::new(picture)) else {
        return false;
    };
    let pixels = sprite_pixels(&picture);
    if pixels.height() != maze.rows() || pixels.width() != maze.cols() {
        return false;
    }
    let mut differing = 0_u64;
    let mut of_the_same_cost = 0_u64;
    for (col, row, pixel) in pixels.enumerate_pixels() {
        let [red, green, blue, _] = pixel.0;
        let terrain = maze.terrain(maze.get(Cell::new(row, col)));
        if terrain.color() == Some(Color::rgb(red, green, blue)) {
            continue;
        }
        differing += 1;
        if terrain.cost() == Some(image::cost(image::brightness(pixel.0))) {
            of_the_same_cost += 1;
        }
    }
    2 * of_the_same_cost > differing
}
