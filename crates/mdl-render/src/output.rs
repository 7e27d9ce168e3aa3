//! Picks the writer for an output mode.

use std::io::{self, BufWriter, Write};

use crate::code::{self, Element};
use crate::layout::Layout;
use crate::print::Print;
use crate::raster::Canvas;
use crate::scene::Scene;
use crate::{Figure, OutputMode, RenderError, View, bitmap, gif, pdf, png, svg};

impl Figure {
    /// Writes the figure. The same figure gives the same bytes on every machine.
    ///
    /// ```
    /// # use mdl_render::{Figure, OutputMode};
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
            _ => Err(io::Error::new(
                io::ErrorKind::Unsupported,
                format!("there is no writer for {}", mode.name()),
            ))?,
        }
        Ok(out.flush()?)
    }
}

/// Writes a view as PNG and returns its width and height. The size on paper plays no part.
pub fn write_png(
    figure: &Figure,
    view: View,
    out: &mut dyn Write,
) -> Result<(u32, u32), RenderError> {
    let layout = Layout::new(figure, view)?;
    png::write(&Canvas::new(figure, Print::unscaled(layout)), out)?;
    Ok(layout.size())
}
