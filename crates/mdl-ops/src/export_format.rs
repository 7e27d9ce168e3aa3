//! The things that a maze can be written as, with their names and extensions.

use std::path::Path;
use std::str::FromStr;

use mdl_formats::Format;
use mdl_formats::internal::is_writable;
use mdl_syntax::OutputMode;
use mdl_syntax::text::{nearest, quote};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    /// A maze that can be read again.
    Maze(Format),
    /// A picture, plain text or code.
    Drawing(OutputMode),
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum UnknownFormat {
    #[error("`{0}` can only be read; to draw the maze, use `png`")]
    OnlyRead(Format),
    #[error("did you mean {}?", quote(.0))]
    Misspelt(&'static str),
    #[error("the formats are {}", ExportFormat::names().join(", "))]
    Other,
}

impl ExportFormat {
    pub const MDL: Self = Self::Maze(Format::Mdl);
    pub const TEXT: Self = Self::Drawing(OutputMode::Text);
    pub const GIF: Self = Self::Drawing(OutputMode::Gif);

    /// Every format that can be written.
    pub fn all() -> impl Iterator<Item = Self> {
        let mazes = Format::ALL.iter().filter(|&&format| is_writable(format));
        let mazes = mazes.map(|&format| Self::Maze(format));
        mazes.chain(OutputMode::ALL.iter().map(|&mode| Self::Drawing(mode)))
    }

    pub fn names() -> Vec<&'static str> {
        Self::all().map(Self::name).collect()
    }

    /// What a menu offers: pictures first, and each only under one of its names.
    pub fn menu() -> Vec<Self> {
        let second_names = [
            Self::Drawing(OutputMode::Jpeg),
            Self::Drawing(OutputMode::Tiff),
        ];
        let mut formats: Vec<Self> = Self::all()
            .filter(|format| !second_names.contains(format))
            .collect();
        formats.sort_by_key(|format| matches!(format, Self::Maze(_)));
        formats
    }

    /// As `--to` spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Maze(format) => format.name(),
            Self::Drawing(mode) => mode.name(),
        }
    }

    /// The extension that `build` and `generate` give a file. Code gets `txt`, as from the Java
    /// compiler.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Maze(format) => mdl_formats::internal::extension(format),
            Self::Drawing(mode) => mode.extension(),
        }
    }

    /// The extension to suggest to someone who saves it. Code gets that of its language.
    pub fn suggested_extension(self) -> &'static str {
        use OutputMode::*;
        match self {
            Self::Drawing(JavaInt | JavaChar | JavaBoolean) => "java",
            Self::Drawing(PythonInt | PythonChar | PythonBoolean) => "py",
            other => other.extension(),
        }
    }

    pub fn is_picture(self) -> bool {
        matches!(self, Self::Drawing(mode) if mode.extension() != OutputMode::Text.extension())
    }

    /// Whether a terminal or a text editor could not show it.
    pub fn is_binary(self) -> bool {
        self.is_picture() && self != Self::Drawing(OutputMode::Svg)
    }

    /// The formats that a file's extension stands for, the usual one first. None for `.txt`, which
    /// many of them use.
    pub fn for_path(path: &Path) -> Vec<Self> {
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_ascii_lowercase();
        let extension = short_spelling(&extension);
        if extension == "txt" {
            return Vec::new();
        }
        Self::all()
            .filter(|format| short_spelling(format.suggested_extension()) == extension)
            .collect()
    }

    /// What a file's extension usually stands for.
    pub fn usual_for(path: &Path) -> Option<Self> {
        Self::for_path(path).first().copied()
    }
}

fn short_spelling(extension: &str) -> &str {
    match extension {
        "jpeg" => "jpg",
        "tiff" => "tif",
        other => other,
    }
}

impl FromStr for ExportFormat {
    type Err = UnknownFormat;

    fn from_str(name: &str) -> Result<Self, UnknownFormat> {
        match Format::from_name(name) {
            Some(format) if !is_writable(format) => return Err(UnknownFormat::OnlyRead(format)),
            Some(format) => return Ok(Self::Maze(format)),
            None => {}
        }
        if let Some(mode) = OutputMode::from_name(name) {
            return Ok(Self::Drawing(mode));
        }
        match nearest(name, Self::names()) {
            Some(guess) => Err(UnknownFormat::Misspelt(guess)),
            None => Err(UnknownFormat::Other),
        }
    }
}
