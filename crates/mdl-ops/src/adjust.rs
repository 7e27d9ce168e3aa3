//! Gives a maze other ends or other settings, on its way to another format.

use std::sync::Arc;

use mdl_formats::Format;
use mdl_ide::{Override, set};
use mdl_render::FigureParts;
use mdl_syntax::settings::Key;

use crate::convert::{ConvertError, ConvertOptions, convert};
use crate::open::{OpenError, OpenOptions};
use crate::solve::SolveError;
use crate::{OpenedMaze, Place};

#[derive(Clone, Debug, Default)]
pub struct Adjustments {
    /// In place of the entrance.
    pub start: Option<Place>,
    /// In place of the exits.
    pub end: Option<Place>,
    pub settings: Vec<Override>,
}

#[derive(Debug, thiserror::Error)]
pub enum AdjustError {
    #[error(transparent)]
    End(#[from] SolveError),
    /// Settings need an MDL text.
    #[error(transparent)]
    Convert(#[from] ConvertError),
    #[error("with these settings the maze has an error: {0}")]
    Settings(#[from] OpenError),
}

/// `options` are those that the maze was opened with.
pub fn adjust(
    mut maze: OpenedMaze,
    adjustments: &Adjustments,
    options: &OpenOptions,
) -> Result<OpenedMaze, AdjustError> {
    let mut settings = Vec::new();
    let has_new_ends = adjustments.start.is_some() || adjustments.end.is_some();
    if has_new_ends {
        let document = maze.document.clone();
        maze = maze.with_ends(adjustments.start, adjustments.end)?;
        if document.is_some() {
            settings.extend(settings_for_ends(&maze));
            maze.document = document;
        }
    }
    for setting in &adjustments.settings {
        let is_overruled = match setting.key() {
            Key::Entrance => adjustments.start.is_some(),
            Key::Exit => adjustments.end.is_some(),
            _ => false,
        };
        if !is_overruled {
            settings.push(setting.clone());
        }
    }
    if settings.is_empty() {
        return Ok(maze);
    }

    // A path may start at an end, and would move with it. Rows stay where they are.
    let to_mdl = ConvertOptions {
        to: Format::Mdl,
        keeps_paths: !has_new_ends,
    };
    let mut document = convert(&maze, &to_mdl)?.into_document(options)?;
    for setting in &settings {
        document = document.with_edits(&set::edits(&document, setting));
    }
    Ok(OpenedMaze {
        format: maze.format,
        ..OpenedMaze::from_document(Arc::new(document))?
    })
}

fn settings_for_ends(maze: &OpenedMaze) -> Vec<Override> {
    let maze = maze.figure.maze();
    let entrance = maze
        .entrance()
        .map(|cell| cell.to_string())
        .unwrap_or_default();
    let exits: Vec<String> = maze.exits().iter().map(ToString::to_string).collect();
    // An end that the maze lacks has an empty value, which makes no setting.
    let settings = [
        Override::new("entrance", &entrance),
        Override::new("exit", &exits.join(",")),
    ];
    settings.into_iter().flatten().collect()
}

impl OpenedMaze {
    /// The maze with other ends. It no longer has its MDL text, which gives the old ones.
    pub fn with_ends(
        mut self,
        start: Option<Place>,
        end: Option<Place>,
    ) -> Result<Self, SolveError> {
        let scale = self.scale();
        let maze = self.figure.maze_mut();
        if let Some(place) = start {
            let cell = place
                .cell(maze, scale)
                .map_err(|error| SolveError::Start(place, error))?;
            maze.set_entrance(Some(cell));
            self.document = None;
        }
        if let Some(place) = end {
            let cell = place
                .cell(maze, scale)
                .map_err(|error| SolveError::End(place, error))?;
            maze.set_exits(vec![cell]);
            self.document = None;
        }
        Ok(self)
    }
}
