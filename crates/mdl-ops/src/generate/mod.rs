//! Makes random mazes, from options and perhaps a config.
//!
//! A [`Recipe`] settles all but the seed, so that a batch reads its config once. The seed comes
//! from the front end.

mod amazeing;
mod error;
mod header;
mod mdl;
mod options;

use mdl_formats::Format;
use mdl_syntax::OutputMode;
use mdl_syntax::encoding::MAX_SOURCE_BYTES;

use self::amazeing::AmazeingConfig;
pub use self::error::GenerateError;
use self::mdl::MdlConfig;
pub use self::options::{GenerateOptions, Size, algorithm_named, algorithm_names};
use crate::export::{Export, ExportOptions, export};
use crate::open::{CheckedFile, OpenOptions};
use crate::{ExportFormat, OpenedMaze, Scale};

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
        Ok(Self::from_mdl(MdlConfig::default_for(options)?))
    }

    /// From the text of an MDL or A-Maze-ing config.
    pub fn from_config(
        text: &str,
        file: &OpenOptions,
        options: &GenerateOptions,
    ) -> Result<Self, GenerateError> {
        if !amazeing::is_config(text) {
            let config = MdlConfig::read(text, &file.load_sprite, options)?;
            return Ok(Self::from_mdl(config));
        }
        let (config, checked) = amazeing::read_config(text, options)?;
        Ok(Self {
            notes: config.remark().into_iter().collect(),
            config: Config::Amazeing(config),
            checked,
            sprite_names: Vec::new(),
        })
    }

    fn from_mdl(config: MdlConfig) -> Self {
        Self {
            checked: config.checked.clone(),
            notes: Vec::new(),
            sprite_names: config.sprite_names.clone(),
            config: Config::Mdl(Box::new(config)),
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
