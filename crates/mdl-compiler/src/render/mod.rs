//! A figure as a picture, as text or as code.
//!
//! A picture is described once, as a [`Scene`]. The rasteriser and the SVG and PDF writers only draw that.

mod bitmap;
mod code;
mod font;
mod gif;
mod ground;
mod layout;
mod note;
mod pdf;
mod png;
mod print;
mod raster;
mod scene;
mod svg;
#[cfg(test)]
mod tests;

use std::io::{self, BufWriter, Write};

use mdl_core::{Cell, Maze};

use self::code::Element;
pub use self::gif::Animation;
use self::layout::{Layout, Rect};
pub use self::note::drawing_note;
use self::print::Print;
use self::raster::Canvas;
use self::scene::Scene;
use crate::{Figure, OutputMode};

/// Why an output was not written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// The picture is past a limit, which the text names. Nothing was written.
    #[error("{0}")]
    TooLarge(String),
    /// This placeholder is above U+FFFF, so a Java `char` cannot hold it. Nothing was written.
    #[error("the placeholder {0:?} (U+{code:X}) does not fit in a Java char, which ends at U+FFFF", code = u32::from(*.0))]
    NotAJavaChar(char),
    /// The part asked for holds no cell of the maze. Nothing was written.
    #[error("the window holds no cell of the maze")]
    EmptyWindow,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize, serde::Serialize)]
#[serde(deny_unknown_fields)]
pub struct Window {
    pub row: u32,
    pub col: u32,
    pub rows: u32,
    pub cols: u32,
}

impl Window {
    /// The part inside the maze, moved in if there is none.
    pub fn within(self, maze: &Maze) -> Self {
        let (row, col) = (self.row.min(maze.rows() - 1), self.col.min(maze.cols() - 1));
        Self { row, col, rows: self.rows.clamp(1, maze.rows() - row), cols: self.cols.clamp(1, maze.cols() - col) }
    }

    pub fn contains(self, cell: Cell) -> bool {
        let is_within = |at: u32, first: u32, count: u32| at.checked_sub(first).is_some_and(|offset| offset < count);
        is_within(cell.row, self.row, self.rows) && is_within(cell.col, self.col, self.cols)
    }
}

impl Figure {
    /// Writes the figure. The same figure gives the same bytes on every machine.
    ///
    /// ```
    /// use mdl_compiler::{Figure, OutputMode};
    /// use mdl_core::{Maze, TerrainId};
    ///
    /// let mut maze = Maze::new(2, 3)?;
    /// maze.row_mut(1)[1] = TerrainId::PATH;
    /// let mut text = Vec::new();
    /// Figure::new(maze).write(OutputMode::Text, &mut text)?;
    /// assert_eq!(text, b"###\n# #\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write(&self, mode: OutputMode, mut out: impl Write) -> Result<(), RenderError> {
        self.write_buffered(mode, &mut out)
    }

    fn write_buffered(&self, mode: OutputMode, out: &mut dyn Write) -> Result<(), RenderError> {
        let out = &mut BufWriter::with_capacity(1 << 16, out);
        let print = || Print::new(self, mode);
        let canvas = || print().map(|print| Canvas::new(self, print));
        let vector = || print().map(|print| (Scene::new(self, print.layout), print));
        match mode {
            OutputMode::Png => png::write(&canvas()?, out)?,
            OutputMode::Svg => {
                let (scene, print) = vector()?;
                svg::write(&scene, print, out)?;
            }
            OutputMode::Pdf => {
                let (scene, print) = vector()?;
                pdf::write(&scene, print, out)?;
            }
            OutputMode::Jpg | OutputMode::Jpeg => bitmap::write_jpeg(&canvas()?, out)?,
            OutputMode::Tif | OutputMode::Tiff => bitmap::write_tiff(&canvas()?, out)?,
            OutputMode::Bmp => bitmap::write_bmp(&canvas()?, out)?,
            OutputMode::Gif => gif::write_still(self, out)?,
            OutputMode::Text => code::write_text(self, out)?,
            OutputMode::JavaInt => code::write_java(self, Element::Int, out)?,
            OutputMode::JavaChar => code::write_java(self, Element::Char, out)?,
            OutputMode::JavaBoolean => code::write_java(self, Element::Boolean, out)?,
            OutputMode::PythonInt => code::write_python(self, Element::Int, out)?,
            OutputMode::PythonChar => code::write_python(self, Element::Char, out)?,
            OutputMode::PythonBoolean => code::write_python(self, Element::Boolean, out)?,
            _ => Err(io::Error::new(io::ErrorKind::Unsupported, format!("there is no writer for {}", mode.name())))?,
        }
        Ok(out.flush()?)
    }
}

/// Writes a view as PNG and returns its width and height. The size on paper plays no part.
pub fn write_png(figure: &Figure, view: View, out: &mut dyn Write) -> Result<(u32, u32), RenderError> {
    let layout = Layout::new(figure, view)?;
    png::write(&Canvas::new(figure, Print::unscaled(layout)), out)?;
    Ok(layout.size())
}
