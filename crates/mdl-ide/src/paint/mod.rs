//! Turns a brush stroke on the picture into a small edit of the text.

mod brush;
mod gaps;
mod markers;
mod palette;
mod paths;
mod stroke;
mod terrain;

use mdl_core::Cell;
use mdl_syntax::{Edit, FileKind};

pub use self::brush::{Brush, Conversion, Refusal};
pub use self::palette::palette;
use crate::Document;
use crate::cells::WALL_LETTER;

/// Why the text cannot be painted, if it cannot.
pub fn obstacle(document: &Document) -> Option<&'static str> {
    if document.options().kind == FileKind::Config {
        return Some("A config file has no maze to paint.");
    }
    if document.has_faults() {
        return Some("Fix the errors before you paint.");
    }
    None
}

/// The edits for a stroke through these cells, which are none if it changes nothing.
///
/// The samples need not touch: the cells between them are painted too.
pub fn paint(
    document: &Document,
    brush: Brush,
    samples: &[Cell],
    conversion: Conversion,
) -> Result<Vec<Edit>, Refusal> {
    if let Some(reason) = obstacle(document) {
        return Err(Refusal::because(reason));
    }
    let Some(maze) = document.maze() else {
        return Err(Refusal::because("There is no maze."));
    };

    let stroke = stroke::joined(maze, samples);
    let edits = match brush {
        Brush::Path => paths::lay(document, maze, &stroke).ok_or_else(Refusal::unwritable)?,
        Brush::Wall => terrain::lay(document, WALL_LETTER, &stroke, conversion)?,
        Brush::Terrain(letter) => terrain::lay(document, letter, &stroke, conversion)?,
        Brush::Entrance | Brush::Exit | Brush::ExtraExit | Brush::Actor(_) | Brush::Erase => {
            markers::place(document, brush, &stroke).ok_or_else(Refusal::unwritable)?
        }
    };

    let painted = document.with_edits(&edits);
    if painted.has_faults()
        && let Some(error) = painted.errors().next()
    {
        let message = error.message();
        return Err(Refusal::because(format!(
            "Not painted, as it would cause an error: {message}."
        )));
    }
    Ok(edits)
}
