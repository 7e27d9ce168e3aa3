//! Makes random mazes, from options and perhaps a config.
//!
//! A [`Recipe`] settles all but the seed, so that a batch reads its config once. The seed comes
//! from the front end.

mod amazeing;
mod error;
mod generated;
mod header;
mod mdl;
mod options;

use mdl_core::Maze;
use mdl_core::internal::CustomGenerator;
pub use mdl_core::internal::{Bounds, Difficulty, Mask, Order};
use mdl_formats::Format;
pub use mdl_formats::internal::read_mask;
use mdl_syntax::OutputMode;

use self::amazeing::AmazeingConfig;
pub use self::error::GenerateError;
pub use self::generated::{GenerateReport, Generated};
use self::mdl::MdlConfig;
pub use self::options::{
    GenerateOptions, Size, algorithm_named, algorithm_names, difficulty_named, difficulty_names,
};
use crate::Scale;
use crate::export::{Export, ExportOptions};
use crate::open::{CheckedFile, OpenOptions};

pub struct Recipe {
    config: Config,
    generator: CustomGenerator,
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
    Recipe::new(options)?.generate(seed)?.export(to)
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
            generator: CustomGenerator {
                order: options.order,
                ..config.generator()
            },
            config: Config::Amazeing(config),
            checked,
            sprite_names: Vec::new(),
        })
    }

    fn from_mdl(config: MdlConfig) -> Self {
        Self {
            generator: config.generator.clone(),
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

    /// Finds what would keep every seed of a batch from giving a maze.
    pub fn check(&self, first_seed: u64) -> Result<(), GenerateError> {
        Ok(self.generator.check(first_seed)?)
    }

    /// For one who has kept the maze that this seed gave.
    pub fn recall(&self, seed: u64, maze: Maze) -> Generated<'_> {
        Generated {
            recipe: self,
            seed,
            maze,
        }
    }

    pub fn generate(&self, seed: u64) -> Result<Generated<'_>, GenerateError> {
        Ok(self.recall(seed, self.generator.generate(seed)?))
    }
}
