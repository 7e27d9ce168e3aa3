//! A stroke on the picture as a small edit of the text.

mod gaps;
mod markers;
mod stroke;
mod terrain;

use mdl_core::{ActorKind, Cell, Maze, TerrainId};
use mdl_syntax::{Edit, FileKind, Line, Position};

pub use self::terrain::palette;
use crate::edits::edits_to;
use crate::refactor::Refactor;
use crate::{Document, cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Path,
    Wall,
    /// One of the [`palette`], by its letter.
    Terrain(char),
    Entrance,
    /// In place of all there are.
    Exit,
    ExtraExit,
    Actor(ActorKind),
    /// Takes away entrance, exits and characters.
    Erase,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// Paths can only open cells. The stroke would work once they are converted.
    NeedsRows,
    Because(String),
}

/// Whether a stroke that needs rows may convert the paths to rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conversion {
    Allowed,
    Forbidden,
}

/// Why the text cannot be painted, if it cannot.
pub fn obstacle(document: &Document) -> Option<&'static str> {
    if document.options().kind == FileKind::Config {
        return Some("A config holds no maze to paint.");
    }
    if document.analysis().findings.has_faults() {
        return Some("Painting waits until the errors are mended.");
    }
    None
}

/// The edits for a stroke through these cells; none if it changes nothing. Gaps between the cells are filled in.
pub fn paint(
    document: &Document,
    brush: Brush,
    samples: &[Cell],
    conversion: Conversion,
) -> Result<Vec<Edit>, Refusal> {
    let refuse = |reason: &str| Refusal::Because(reason.into());
    let maze = obstacle(document)
        .map_or(document.maze().ok_or("There is no maze."), Err)
        .map_err(refuse)?;
    let stroke = stroke::joined(maze, samples);
    let edits = match brush {
        Brush::Path => lay_path(document, maze, &stroke),
        Brush::Wall | Brush::Terrain(_) => {
            let letter = if let Brush::Terrain(letter) = brush {
                letter
            } else {
                'w'
            };
            let Some((edits, changed)) = terrain::prepare(document, letter, &stroke) else {
                return Err(refuse("There is no such terrain."));
            };
            match (
                changed.is_empty(),
                document.analysis().paths.all().is_empty(),
            ) {
                (true, _) => Some(Vec::new()),
                (_, true) => cells::set_letters(document, &changed, letter)
                    .map(|letters| [edits, letters].concat()),
                _ if conversion == Conversion::Forbidden => return Err(Refusal::NeedsRows),
                _ => {
                    let converted = Refactor::ToRows.edits(document);
                    let converted = converted
                        .map_err(|error| refuse(&format!("Not converted, since {error}.")))?;
                    let rows = document.with_edits(&converted.unwrap_or_default());
                    Some(edits_to(
                        document.source(),
                        &rows.source().text_with(&paint(
                            &rows,
                            brush,
                            samples,
                            Conversion::Forbidden,
                        )?),
                    ))
                }
            }
        }
        _ => markers::place(document, brush, &stroke),
    };
    let edits = edits.ok_or_else(|| refuse("This stroke has no form in the text."))?;
    let after = document.with_edits(&edits);
    let mut errors = after
        .analysis()
        .findings
        .diagnostics
        .iter()
        .filter(|found| found.severity() == mdl_syntax::Severity::Error);
    match errors
        .next()
        .filter(|_| after.analysis().findings.has_faults())
    {
        Some(error) => Err(Refusal::Because(format!(
            "Not painted, since then {}.",
            error.message()
        ))),
        None => Ok(edits),
    }
}

fn lay_path(document: &Document, maze: &Maze, stroke: &[Cell]) -> Option<Vec<Edit>> {
    let changed: Vec<Cell> = stroke
        .iter()
        .copied()
        .filter(|&cell| maze.get(cell) != TerrainId::PATH)
        .collect();
    match (
        changed.is_empty(),
        document.source().has_rows() && document.analysis().paths.all().is_empty(),
    ) {
        (true, _) => Some(Vec::new()),
        (_, true) => cells::set_letters(document, &changed, 'p'),
        (_, false) => stroke::as_paths(document, stroke).map(|edit| vec![edit]),
    }
}

/// The line goes, but for its comment.
fn remove_line(number: u32, line: &Line) -> Edit {
    let end = match line.comment() {
        Some(comment) => Position::new(number, comment.start),
        None if line.ending.is_empty() => Position::new(number, line.text.len() as u32),
        None => Position::new(number + 1, 0),
    };
    Edit {
        start: Position::new(number, 0),
        end,
        text: String::new(),
    }
}
