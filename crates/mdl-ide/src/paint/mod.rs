//! Turns a brush stroke on the picture into a small edit of the text.

mod brush;
mod brush_list;
mod gaps;
mod markers;
mod palette;
mod paths;
mod stroke;
mod terrain;

use mdl_core::Cell;
use mdl_syntax::{Edit, FileKind};

pub use self::brush::{Brush, Conversion, Refusal, Tool};
pub use self::brush_list::{NamedBrush, brushes};
use crate::Document;
use crate::cells::WALL_LETTER;
use crate::edits::edits_to;

/// An editor is slow to make an edit for each letter of a large area.
const MOST_SMALL_EDITS: usize = 256;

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
pub fn paint(
    document: &Document,
    brush: Brush,
    tool: Tool,
    samples: &[Cell],
    conversion: Conversion,
) -> Result<Vec<Edit>, Refusal> {
    if let Some(reason) = obstacle(document) {
        return Err(Refusal::because(reason));
    }
    let Some(maze) = document.maze() else {
        return Err(Refusal::because("There is no maze."));
    };

    let tool = if brush.is_marker() { Tool::Line } else { tool };
    let Some(stroke) = stroke::of(maze, tool, samples) else {
        let most = stroke::LARGEST_AREA;
        let reason = format!("Not painted, as the area has more than the limit of {most} cells.");
        return Err(Refusal::because(reason));
    };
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
    if edits.len() > MOST_SMALL_EDITS {
        return Ok(edits_to(document.source(), &painted.source().to_string()));
    }
    Ok(edits)
}
