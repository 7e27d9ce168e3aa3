//! Makes random mazes, from options and perhaps a config.
//!
//! A [`Recipe`] settles all but the seed, so that a batch reads its config once. The seed comes from the front end.

mod amazeing;
mod header;
mod mdl;

use mdl_core::internal::{TooSlow, check_speed};
use mdl_core::{Carving, Maze, MazeError};
use mdl_formats::Format;
use mdl_formats::internal::amazeing::{Config as AmazeingConfig, is_config, is_within_limit};
use mdl_syntax::OutputMode;
use mdl_syntax::encoding::MAX_SOURCE_BYTES;
use mdl_syntax::text::{list, nearest};

use self::mdl::MdlConfig;
use crate::export::{Export, ExportError, ExportOptions, export};
use crate::open::{CheckedFile, OpenOptions};
use crate::{ExportFormat, OpenedMaze, Scale};

/// What is given here wins over the config.
#[derive(Clone, Copy, Debug, Default)]
pub struct GenerateOptions {
    pub size: Option<Size>,
    /// Whether the size counts rooms, and the endpoints go inside a closed border. An A-Maze-ing config always does so.
    pub counts_rooms: bool,
    pub algorithm: Option<Carving>,
    /// The percentage of dead ends to open into loops.
    pub loops: Option<u32>,
    /// Go on even where the algorithm would take minutes.
    pub allows_slow: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub rows: u32,
    pub cols: u32,
}

#[derive(Debug, thiserror::Error)]
pub enum GenerateError {
    #[error("the config has errors")]
    Config(Box<CheckedFile>),
    #[error("{0}")]
    TooLarge(String),
    #[error(transparent)]
    TooSlow(#[from] TooSlow),
    #[error("the size leaves the config's `{key}` {x},{y} outside the maze")]
    EndpointOutside { key: &'static str, x: u32, y: u32 },
    /// No maze fits the options.
    #[error("{0}")]
    Impossible(String),
    #[error(transparent)]
    Export(#[from] ExportError),
}

impl From<mdl_core::GenerateError> for GenerateError {
    fn from(error: mdl_core::GenerateError) -> Self {
        Self::Impossible(error.to_string())
    }
}

pub struct Recipe {
    config: Config,
    /// The config's warnings and hints.
    pub checked: CheckedFile,
    /// What the user may not expect of its mazes.
    pub notes: Vec<String>,
    /// The config's sprites, as it names them.
    pub sprite_names: Vec<String>,
}

enum Config {
    Mdl(Box<MdlConfig>),
    Amazeing(AmazeingConfig),
}

/// One maze without a config.
pub fn generate(
    options: &GenerateOptions,
    seed: u64,
    to: &ExportOptions,
) -> Result<Export, GenerateError> {
    Recipe::new(options)?.export(seed, to)
}

impl Recipe {
    /// Without a config.
    pub fn new(options: &GenerateOptions) -> Result<Self, GenerateError> {
        mdl::default_recipe(options)
    }

    /// From the text of an MDL or A-Maze-ing config.
    pub fn from_config(
        text: &str,
        file: &OpenOptions,
        options: &GenerateOptions,
    ) -> Result<Self, GenerateError> {
        if is_config(text) {
            amazeing::recipe(text, options)
        } else {
            mdl::recipe(text, &file.load_sprite, options)
        }
    }

    /// The config's own seed.
    pub fn seed(&self) -> Option<u64> {
        match &self.config {
            Config::Mdl(config) => config.seed(),
            Config::Amazeing(config) => config.seed,
        }
    }

    /// The config's `output-mode`.
    pub fn output_mode(&self) -> OutputMode {
        match &self.config {
            Config::Mdl(config) => config.output_mode(),
            Config::Amazeing(_) => OutputMode::default(),
        }
    }

    /// The `OUTPUT_FILE` of an A-Maze-ing config, which may be anything that a stranger wrote.
    pub fn output_file(&self) -> Option<&str> {
        match &self.config {
            Config::Mdl(_) => None,
            Config::Amazeing(config) => Some(&config.output_file),
        }
    }

    /// The format that its mazes are usually kept in.
    pub fn usual_format(&self) -> Format {
        match &self.config {
            Config::Mdl(config) if config.scale == Scale::Cells => Format::Mdl,
            _ => Format::Hex,
        }
    }

    /// The seed's maze, to show or to solve.
    pub fn maze(&self, seed: u64) -> Result<OpenedMaze, GenerateError> {
        let figure = match &self.config {
            Config::Mdl(config) => config.figure(seed)?,
            Config::Amazeing(config) => amazeing::figure(config, seed)?,
        };
        Ok(OpenedMaze::from_figure(figure, self.usual_format()))
    }

    /// The seed's maze as a file. As MDL, it has the config's settings and comments.
    pub fn export(&self, seed: u64, options: &ExportOptions) -> Result<Export, GenerateError> {
        let file = match (&self.config, options.to) {
            (Config::Mdl(config), ExportFormat::Maze(Format::Mdl)) => config.as_rows(seed)?,
            (Config::Mdl(config), ExportFormat::Maze(Format::MdlPaths)) => config.as_paths(seed)?,
            _ => export(self.maze(seed)?, options)?,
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

pub fn algorithm_names() -> String {
    list(Carving::ALL.iter().map(|carving| carving.name()), "or")
}

impl Size {
    /// The same size in cells, if that is within the limit.
    fn in_cells(self, scale: Scale) -> Result<Self, GenerateError> {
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
    fn check_speed(&self, carving: Carving, cells: Size) -> Result<(), TooSlow> {
        if self.allows_slow {
            return Ok(());
        }
        check_speed(carving, cells.rows, cells.cols)
    }
}
