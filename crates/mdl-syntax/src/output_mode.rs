//! The values of `output-mode`.

use crate::text::{nearest, quote};

/// What `mdl build` makes of a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum OutputMode {
    /// A PNG picture.
    #[default]
    Png,
    /// A JPEG picture, named `.jpg`.
    Jpg,
    /// A JPEG picture, named `.jpeg`.
    Jpeg,
    /// A TIFF picture, named `.tif`.
    Tif,
    /// A TIFF picture, named `.tiff`.
    Tiff,
    /// A BMP picture.
    Bmp,
    /// A GIF picture.
    Gif,
    /// An SVG picture.
    Svg,
    /// A PDF of one page.
    Pdf,
    /// One placeholder character a cell.
    Text,
    /// A Java field of type `int[][]`.
    JavaInt,
    /// A Java field of type `char[][]`.
    JavaChar,
    /// A Java field of type `boolean[][]`.
    JavaBoolean,
    /// A Python list of lists of `int`.
    PythonInt,
    /// A Python list of lists of one-character strings.
    PythonChar,
    /// A Python list of lists of `bool`.
    PythonBoolean,
}

impl OutputMode {
    /// Every mode.
    pub const ALL: &[Self] = &[
        Self::Png,
        Self::Jpg,
        Self::Jpeg,
        Self::Tif,
        Self::Tiff,
        Self::Bmp,
        Self::Gif,
        Self::Svg,
        Self::Pdf,
        Self::Text,
        Self::JavaInt,
        Self::JavaChar,
        Self::JavaBoolean,
        Self::PythonInt,
        Self::PythonChar,
        Self::PythonBoolean,
    ];

    /// The mode of this name, in any letter case and with `-` for `_`. Bare `java` and `python`
    /// mean `_int`.
    pub fn from_name(name: &str) -> Option<Self> {
        match name.to_ascii_lowercase().replace('-', "_").as_str() {
            "java" => Some(Self::JavaInt),
            "python" => Some(Self::PythonInt),
            name => Self::ALL.iter().copied().find(|mode| mode.name() == name),
        }
    }

    /// Its name in `[output-mode:...]`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Png => "png",
            Self::Jpg => "jpg",
            Self::Jpeg => "jpeg",
            Self::Tif => "tif",
            Self::Tiff => "tiff",
            Self::Bmp => "bmp",
            Self::Gif => "gif",
            Self::Svg => "svg",
            Self::Pdf => "pdf",
            Self::Text => "text",
            Self::JavaInt => "java_int",
            Self::JavaChar => "java_char",
            Self::JavaBoolean => "java_boolean",
            Self::PythonInt => "python_int",
            Self::PythonChar => "python_char",
            Self::PythonBoolean => "python_boolean",
        }
    }

    /// The extension of a file in this mode: a picture's name as it is spelled, `txt` for text and
    /// code.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Png
            | Self::Jpg
            | Self::Jpeg
            | Self::Tif
            | Self::Tiff
            | Self::Bmp
            | Self::Gif
            | Self::Svg
            | Self::Pdf => self.name(),
            _ => "txt",
        }
    }
}

/// The mode of this name, or advice for the user.
pub fn mode_named(name: &str) -> Result<OutputMode, String> {
    if let Some(mode) = OutputMode::from_name(name) {
        return Ok(mode);
    }
    match nearest(name, OutputMode::ALL.iter().map(|mode| mode.name())) {
        Some(guess) => Err(format!("did you mean {}?", quote(guess))),
        None => Err(format!("the formats are {}", mode_names())),
    }
}

pub fn mode_names() -> String {
    let names: Vec<&str> = OutputMode::ALL.iter().map(|mode| mode.name()).collect();
    names.join(", ")
}
