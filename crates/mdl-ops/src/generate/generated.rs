//! One maze of a recipe, before it is shown or written.

use mdl_core::Maze;
use mdl_core::internal::ShortestRoute;
use mdl_formats::Format;
use mdl_syntax::encoding::MAX_SOURCE_BYTES;
use serde::Serialize;

use super::{Config, GenerateError, Recipe, amazeing};
use crate::analyze::RouteMeasures;
use crate::export::{Export, ExportOptions, export};
use crate::{ExportFormat, OpenedMaze, Scale};

pub struct Generated<'a> {
    pub(super) recipe: &'a Recipe,
    pub(super) seed: u64,
    pub(super) maze: Maze,
}

/// The object of `generate --json`. Its keys are promised.
#[derive(Debug, Serialize)]
pub struct GenerateReport<'a> {
    /// Null if the maze is not written.
    file: Option<&'a str>,
    seed: u64,
    #[serde(flatten)]
    measures: RouteMeasures,
}

impl Generated<'_> {
    pub fn report<'a>(&self, file: Option<&'a str>) -> GenerateReport<'a> {
        let step_length = Scale::of(self.recipe.usual_format()).divisor();
        let route = ShortestRoute::find(&self.maze, step_length);
        GenerateReport {
            file,
            seed: self.seed,
            measures: RouteMeasures::of(route),
        }
    }

    /// To show or to solve.
    pub fn open(self) -> OpenedMaze {
        let figure = match &self.recipe.config {
            Config::Mdl(config) => config.figure(self.maze),
            Config::Amazeing(_) => amazeing::figure(self.maze),
        };
        OpenedMaze::from_figure(figure, self.recipe.usual_format())
    }

    /// As MDL, it has the config's settings and comments.
    pub fn export(self, options: &ExportOptions) -> Result<Export, GenerateError> {
        let file = match (&self.recipe.config, options.to) {
            (Config::Mdl(config), ExportFormat::Maze(Format::Mdl)) => config.as_rows(self.maze),
            (Config::Mdl(config), ExportFormat::Maze(Format::MdlPaths)) => {
                config.as_paths(&self.maze)
            }
            _ => export(self.open(), options)?,
        };
        if file.held_bytes() as u64 > MAX_SOURCE_BYTES {
            let limit = MAX_SOURCE_BYTES >> 20;
            return Err(GenerateError::TooLarge(format!(
                "it would pass the limit of {limit} MiB for a file"
            )));
        }
        Ok(file)
    }
}
