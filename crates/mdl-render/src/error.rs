//! Why a figure could not be written.

use std::io;

/// Why an output was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// The picture is past a limit, which the text names. Nothing was written.
    #[error("{0}")]
    TooLarge(String),
    /// This placeholder is above U+FFFF, so a Java `char` cannot hold it. Nothing was written.
    #[error(
        "the placeholder {0:?} (U+{code:X}) does not fit in a Java char, which ends at U+FFFF",
        code = u32::from(*.0)
    )]
    NotAJavaChar(char),
    /// The part asked for holds no cell of the maze. Nothing was written.
    #[error("the window does not contain any cell of the maze")]
    EmptyWindow,
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
