//! Reading, as the library offers it.

use mdl_compiler::{Diagnostic, Figure, Severity, SpriteError};
use mdl_core::Maze;

use crate::Format;
use crate::reading::{self, Options};

/// Reads a maze in the format that its content shows. It opens no files, so a sprite in MDL is an
/// error.
///
/// ```
/// use mdl_formats::Format;
///
/// let file = mdl_formats::read(b"D53\nD56\n\n0,0\n0,1\n")?;
/// assert_eq!(file.format(), Format::Hex);
/// assert_eq!((file.maze().rows(), file.maze().cols()), (5, 7));
/// # Ok::<(), mdl_formats::ReadError>(())
/// ```
pub fn read(bytes: &[u8]) -> Result<MazeFile, ReadError> {
    read_from(bytes, None)
}

/// Reads a maze in the given format.
///
/// ```
/// use mdl_formats::Format;
///
/// let error = mdl_formats::read_as(b"0,0,1\n0,0\n0,0,0\n", Format::Matrix).unwrap_err();
/// assert_eq!(error.diagnostics()[0].code(), "short-row");
/// ```
pub fn read_as(bytes: &[u8], format: Format) -> Result<MazeFile, ReadError> {
    read_from(bytes, Some(format))
}

fn read_from(bytes: &[u8], from: Option<Format>) -> Result<MazeFile, ReadError> {
    let no_sprites =
        &mut |_: &str| Err(SpriteError::Unreadable("no sprite loader was given".into()));
    let reading = reading::read(bytes.to_vec(), from, &Options::default(), no_sprites);
    let (errors, warnings): (Vec<_>, _) = reading
        .findings
        .diagnostics
        .into_iter()
        .partition(|diagnostic| diagnostic.severity() == Severity::Error);
    match (reading.format, reading.figure) {
        (Some(format), Some(figure)) if errors.is_empty() => Ok(MazeFile {
            format,
            figure,
            warnings,
        }),
        _ => Err(ReadError(errors)),
    }
}

/// A maze that was read.
#[derive(Clone, Debug)]
pub struct MazeFile {
    format: Format,
    figure: Figure,
    warnings: Vec<Diagnostic>,
}

impl MazeFile {
    /// The format it was in.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The maze, in cells, with the endpoints that the file gives or implies.
    pub fn maze(&self) -> &Maze {
        self.figure.maze()
    }

    /// The maze with its look, to draw or to write.
    pub fn figure(&self) -> &Figure {
        &self.figure
    }

    /// The same, to keep.
    pub fn into_figure(self) -> Figure {
        self.figure
    }

    /// The warnings and hints, in the order of the text.
    pub fn warnings(&self) -> &[Diagnostic] {
        &self.warnings
    }
}

/// The errors that keep a file from being a maze. It prints them one to a line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", one_to_a_line(.0))]
pub struct ReadError(Vec<Diagnostic>);

impl ReadError {
    /// The errors, in the order of the text.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.0
    }
}

fn one_to_a_line(errors: &[Diagnostic]) -> String {
    let lines: Vec<String> = errors.iter().map(ToString::to_string).collect();
    lines.join("\n")
}
