//! The wall and terrain brushes, which change the letters of rows. A wall also cuts paths.

use mdl_core::{Cell, Maze, Terrain};
use mdl_syntax::Edit;

use super::brush::{Conversion, Refusal};
use super::markers::has_marker;
use super::palette::palette;
use crate::Document;
use crate::cells::{self, WALL_LETTER};
use crate::compiler::write;
use crate::edits::{append_settings, edits_to, raise_version};
use crate::refactor::Refactor;
use crate::reshape::{TrailEnds, lay_over_paths};

pub fn lay(
    document: &Document,
    letter: char,
    stroke: &[Cell],
    conversion: Conversion,
) -> Result<Vec<Edit>, Refusal> {
    let maze = document.maze().ok_or_else(Refusal::unwritable)?;
    let Some(terrain) = terrain_of(maze, letter) else {
        return Err(Refusal::because("There is no such terrain."));
    };

    let mut changed = stroke.to_vec();
    changed.retain(|&cell| write::letter(maze, maze.get(cell)) != letter);
    let is_wall = terrain.cost().is_none();
    if is_wall {
        // An endpoint is open whatever its letter says, and a character must not be walled in.
        changed.retain(|&cell| !has_marker(maze, cell));
    }
    if changed.is_empty() {
        return Ok(Vec::new());
    }

    if letter == WALL_LETTER {
        return lay_over_paths(document, &changed, letter, TrailEnds::MustStay)
            .map_err(|cause| Refusal::because(format!("Not painted, as {cause}.")));
    }
    if document.has_paths() {
        return match conversion {
            Conversion::Allowed => convert_and_lay(document, letter, stroke),
            Conversion::Forbidden => Err(Refusal::NeedsRows),
        };
    }

    let mut edits = Vec::new();
    let is_declared = maze
        .terrains()
        .any(|(id, _)| write::letter(maze, id) == letter);
    if !is_declared {
        let value = write::terrain(terrain).ok_or_else(Refusal::unwritable)?;
        edits.push(append_settings(
            document.source(),
            [format!("[terrain:{value}]")],
        ));
        if let Some(edit) = raise_version(document) {
            edits.push(edit);
        }
    }
    let letters = cells::set_letters(document, &changed, letter).ok_or_else(Refusal::unwritable)?;
    edits.extend(letters);
    Ok(edits)
}

fn terrain_of(maze: &Maze, letter: char) -> Option<Terrain> {
    if letter == WALL_LETTER {
        return Some(Terrain::wall());
    }
    palette(maze)
        .into_iter()
        .find(|terrain| terrain.symbol() == Some(letter))
}

/// The edits that convert the paths to rows and paint those.
fn convert_and_lay(
    document: &Document,
    letter: char,
    stroke: &[Cell],
) -> Result<Vec<Edit>, Refusal> {
    let to_rows = Refactor::ToRows
        .edits(document)
        .map_err(|error| Refusal::because(format!("Not converted: {error}.")))?;
    let converted = document.with_edits(&to_rows.unwrap_or_default());
    let edits = lay(&converted, letter, stroke, Conversion::Forbidden)?;
    let painted = converted.source().text_with(&edits);
    Ok(edits_to(document.source(), &painted))
}
