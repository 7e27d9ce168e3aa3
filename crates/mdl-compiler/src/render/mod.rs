//! A figure as a picture, as text or as code.

use std::io::{self, Write};

use crate::{Figure, OutputMode};

/// Why an output was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// The picture is past a limit, which the text names. Nothing was written.
    #[error("{0}")]
    TooLarge(String),
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// The part of a maze to paint, and at what scale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct View {
    /// Pixels a cell, in place of the figure's own unit.
    pub unit: Option<u32>,
    /// These cells alone, without margin or indices.
    pub window: Option<Window>,
}

/// A rectangle of cells. What lies outside the maze is cut off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Window {
    pub row: u32,
    pub col: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Figure {
    /// Writes the figure. The same figure gives the same bytes on every machine.
    pub fn write(&self, mode: OutputMode, mut out: impl Write) -> Result<(), RenderError> {
        let _ = (mode, &mut out);
        Err(io::Error::from(io::ErrorKind::Unsupported).into())
    }
}

/// Writes a view as PNG and returns its width and height. The default view gives the bytes of [`Figure::write`].
pub fn write_png(figure: &Figure, view: View, out: &mut dyn Write) -> Result<(u32, u32), RenderError> {
    let _ = (figure, view, out);
    Err(io::Error::from(io::ErrorKind::Unsupported).into())
}
