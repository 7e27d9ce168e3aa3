//! Picks the writer for an output mode.

use std::io::{self, BufWriter, Write};

use crate::code::{self, Element};
use crate::layout::Layout;
use crate::print::Print;
use crate::raster::Canvas;
use crate::scene::Scene;
use crate::{Figure, OutputMode, RenderError, View, bitmap, gif, pdf, png, svg};

const BUFFER_BYTES: usize = 1 << 16;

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

    /// Not generic, so that the writers are compiled only once.
    fn write_buffered(&self, mode: OutputMode, out: &mut dyn Write) -> Result<(), RenderError> {
        let out = &mut BufWriter::with_capacity(BUFFER_BYTES, out);
        match mode {
            OutputMode::Png => png::write(&self.canvas(mode)?, out)?,
            OutputMode::Svg => {
                let print = Print::new(self, mode)?;
                svg::write(&Scene::new(self, print.layout), print, out)?;
            }
            OutputMode::Pdf => {
                let print = Print::new(self, mode)?;
                pdf::write(&Scene::new(self, print.layout), print, out)?;
            }
            OutputMode::Jpg | OutputMode::Jpeg => bitmap::write_jpeg(&self.canvas(mode)?, out)?,
            OutputMode::Tif | OutputMode::Tiff => bitmap::write_tiff(&self.canvas(mode)?, out)?,
            OutputMode::Bmp => bitmap::write_bmp(&self.canvas(mode)?, out)?,
            OutputMode::Gif => gif::write_still(self, out)?,
            OutputMode::Text => code::write_text(self, out)?,
            OutputMode::JavaInt => code::write_java(self, Element::Int, out)?,
            OutputMode::JavaChar => code::write_java(self, Element::Char, out)?,
            OutputMode::JavaBoolean => code::write_java(self, Element::Boolean, out)?,
            OutputMode::PythonInt => code::write_python(self, Element::Int, out)?,
            OutputMode::PythonChar => code::write_python(self, Element::Char, out)?,
            OutputMode::PythonBoolean => code::write_python(self, Element::Boolean, out)?,
            _ => {
                let message = format!("writing {} is not supported", mode.name());
                return Err(io::Error::new(io::ErrorKind::Unsupported, message).into());
            }
        }
        Ok(out.flush()?)
    }

    fn canvas(&self, mode: OutputMode) -> Result<Canvas<'_>, RenderError> {
        Ok(Canvas::new(self, Print::new(self, mode)?))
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
    let size = layout.size();
    Ok((size.width, size.height))
}

/// The picture that a PNG would hold: its height, its width, and three bytes a pixel.
pub fn rgb_pixels(figure: &Figure) -> Result<([usize; 2], Vec<u8>), RenderError> {
    // It is held whole, as a BMP is, and so has the same limits.
    let canvas = figure.canvas(OutputMode::Bmp)?;
    let size = canvas.print.pixels;
    Ok((
        [size.height as usize, size.width as usize],
        bitmap::pixels(&canvas),
    ))
}
