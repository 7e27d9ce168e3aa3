//! What the user asks of a maze, beside its config.

use std::sync::Arc;

use mdl_core::internal::{Difficulty, Mask, Order, check_speed};
use mdl_core::{Carving, Maze, MazeError};
use mdl_formats::internal::amazeing::is_within_limit;
use mdl_syntax::text::{list, nearest};

use super::error::GenerateError;
use crate::Scale;

/// What is given here wins over the config.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GenerateOptions {
    pub size: Option<Size>,
    /// Whether the size counts rooms, and the endpoints go inside a closed border. An A-Maze-ing
    /// config always does so.
    pub counts_rooms: bool,
    pub algorithm: Option<Carving>,
    /// The percentage of dead ends to open into loops.
    pub loops: Option<u32>,
    /// It counts rooms where the size does.
    pub order: Order,
    pub mask: Option<Arc<Mask>>,
    /// Go on even where the algorithm would take minutes.
    pub allows_slow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: u32,
    pub cols: u32,
}

/// Fails with a guess at what was meant, or with a list of the names.
pub fn algorithm_named(name: &str) -> Result<Carving, String> {
    if let Some(carving) = Carving::from_name(name) {
        return Ok(carving);
    }
    match nearest(name, Carving::ALL.iter().map(|carving| carving.name())) {
        Some(guess) => Err(format!("did you mean `{guess}`?")),
        None => Err(format!("choose {}", algorithm_names())),
    }
}

/// Fails with a list of the names.
pub fn difficulty_named(name: &str) -> Result<Difficulty, String> {
    Difficulty::from_name(name).ok_or_else(|| format!("choose {}", list(difficulty_names(), "or")))
}

pub fn difficulty_names() -> Vec<&'static str> {
    Difficulty::ALL.map(Difficulty::name).into()
}

pub fn algorithm_names() -> String {
    list(Carving::ALL.iter().map(|carving| carving.name()), "or")
}

impl Size {
    /// The same size in cells, if that is within the limit.
    pub(super) fn in_cells(self, scale: Scale) -> Result<Self, GenerateError> {
        if u64::from(self.rows) * u64::from(self.cols) > Maze::MAX_CELLS {
            return Err(GenerateError::TooLarge(MazeError::TooManyCells.to_string()));
        }
        if scale == Scale::Cells {
            return Ok(self);
        }
        if !is_within_limit(self.cols, self.rows) {
            return Err(GenerateError::TooLarge(format!(
                "with its walls, {}",
                MazeError::TooManyCells
            )));
        }
        Ok(Self {
            rows: 2 * self.rows + 1,
            cols: 2 * self.cols + 1,
        })
    }
}

impl GenerateOptions {
    /// Every seed keeps its maze, so a slow size can still be asked for.
    pub(super) fn check_speed(&self, carving: Carving, cells: Size) -> Result<(), GenerateError> {
        if self.allows_slow {
            return Ok(());
        }
        Ok(check_speed(carving, cells.rows, cells.cols)?)
    }
}
