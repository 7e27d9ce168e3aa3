//! Lays walls or terrain in a text that may have paths, which would open the cells again.

use std::collections::HashMap;

use mdl_core::Cell;
use mdl_syntax::Edit;

use super::mapping::Mapping;
use super::paths::{self, TrailEnds};
use crate::cells::{self, WALL_LETTER};
use crate::{Document, statements};

/// The paths through the cells are split or shortened, and their forks stay where they are.
pub fn lay_over_paths(
    document: &Document,
    cells: &[Cell],
    letter: char,
    trail_ends: TrailEnds,
) -> Result<Vec<Edit>, String> {
    let maze = document.figure()?.maze();
    let mut lettered = cells.to_vec();
    if letter == WALL_LETTER {
        // Where no row has a letter for it, a cell is a wall already.
        let mut lengths: HashMap<i64, u32> = HashMap::new();
        for written in statements::rows(document.source()) {
            let length = lengths.entry(written.row.number.value).or_default();
            *length = written.row.cells.count.max(*length);
        }
        lettered.retain(|cell| {
            lengths
                .get(&cell.row.into())
                .is_some_and(|&length| cell.col < length)
        });
    }
    let mut edits = paths::edits(document, &Mapping::of_walls(maze, cells), trail_ends)?;
    edits.extend(cells::set_letters(document, &lettered, letter).unwrap_or_default());
    Ok(edits)
}
