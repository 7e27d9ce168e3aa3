//! How large a picture is on paper, and how many pixels it has.

use mdl_syntax::OutputMode;

use crate::error::RenderError;
use crate::figure::Figure;
use crate::geometry::Size;
use crate::layout::{Layout, MAX_SIDE};
use crate::view::View;

/// The format could hold more, but libjpeg, which most programs read it with, refuses that.
const MAX_JPEG_SIDE: i64 = 65_500;
/// For the formats whose encoders take the whole picture at once.
const MAX_BITMAP_PIXELS: u64 = 1 << 28;
/// For a scene that is scaled before it is shown. Past this, an `f32` loses quarters of a pixel.
pub const MAX_SCENE_SIDE: i64 = 1 << 22;
/// PDF readers and TeX take no larger page.
const MAX_PAGE_INCHES: f64 = 200.0;
/// Lets a page of exactly the largest size pass.
const ROUNDING_ERROR: f64 = 1e-6;
/// What browsers take a pixel for.
const SCREEN_DPI: f64 = 96.0;
const POINTS_PER_INCH: f64 = 72.0;
const METRES_PER_INCH: f64 = 0.0254;

/// A figure's size in one format. It is always within the limits of that format.
#[derive(Clone, Copy, Debug)]
pub struct Print {
    pub layout: Layout,
    /// The size of a raster. It differs from the layout's if both a width and a dpi are asked for.
    pub pixels: Size,
    /// How many of `pixels` make an inch, if the figure says.
    pub dpi: Option<f64>,
}

impl Print {
    /// In the layout's own pixels.
    pub fn unscaled(layout: Layout) -> Self {
        Self {
            layout,
            pixels: layout.size(),
            dpi: None,
        }
    }

    pub fn new(figure: &Figure, mode: OutputMode) -> Result<Self, RenderError> {
        let inches = figure
            .look
            .width
            .filter(|&inches| inches.is_normal() && inches > 0.0);
        let dpi = figure.look.dpi.filter(|&dpi| dpi > 0).map(f64::from);
        let is_vector = matches!(mode, OutputMode::Svg | OutputMode::Pdf);
        let is_scaled = inches.is_some() && (is_vector || dpi.is_some());
        let max_layout_side = if is_scaled {
            MAX_SCENE_SIDE
        } else {
            max_side(mode)
        };
        let layout = Layout::within(max_layout_side, figure, View::default())?;

        if !is_vector
            && let Some(inches) = inches
            && let Some(dpi) = dpi
        {
            return Self::scaled_raster(layout, inches, dpi, mode);
        }
        let mut print = Self::unscaled(layout);
        print.dpi = match inches {
            Some(inches) => Some(f64::from(print.pixels.width) / inches),
            None => dpi,
        };
        print.check_limits(&format!("at unit {}", layout.unit), mode)?;
        Ok(print)
    }

    /// A raster whose pixels follow from its width on paper and its resolution.
    fn scaled_raster(
        layout: Layout,
        inches: f64,
        dpi: f64,
        mode: OutputMode,
    ) -> Result<Self, RenderError> {
        let unscaled = layout.size();
        let width = (inches * dpi).round().max(1.0);
        let height = width * f64::from(unscaled.height) / f64::from(unscaled.width);
        let height = height.round().max(1.0);

        let cause = format!("at {inches:.2} in and {dpi} dpi");
        let max_side = max_side(mode);
        if width.max(height) > max_side as f64 {
            return Err(RenderError::TooLarge(format!(
                "{cause} the picture would be {width} x {height} pixels, \
                 and the limit is {max_side} a side"
            )));
        }
        let print = Self {
            layout,
            pixels: Size {
                width: width as u32,
                height: height as u32,
            },
            dpi: Some(dpi),
        };
        print.check_limits(&cause, mode)?;
        Ok(print)
    }

    /// The width and height in points of 1/72 inch.
    pub fn points(&self) -> [f64; 2] {
        let Size { width, height } = self.pixels;
        let dpi_that_fits = f64::from(width.max(height)) / MAX_PAGE_INCHES;
        let dpi = self.dpi.unwrap_or(SCREEN_DPI.max(dpi_that_fits));
        [width, height].map(|pixels| f64::from(pixels) * POINTS_PER_INCH / dpi)
    }

    pub fn pixels_per_metre(&self) -> Option<u32> {
        let pixels = (self.dpi? / METRES_PER_INCH).round();
        Some(pixels.clamp(1.0, i32::MAX.into()) as u32)
    }

    /// The limits that only some formats have. `cause` names the settings that led to the size.
    fn check_limits(&self, cause: &str, mode: OutputMode) -> Result<(), RenderError> {
        match mode {
            OutputMode::Png | OutputMode::Svg => Ok(()),
            OutputMode::Pdf => self.check_page_size(),
            _ => self.check_pixel_count(cause, mode),
        }
    }

    fn check_page_size(&self) -> Result<(), RenderError> {
        let [width, height] = self.points().map(|points| points / POINTS_PER_INCH);
        if width.max(height) > MAX_PAGE_INCHES + ROUNDING_ERROR {
            return Err(RenderError::TooLarge(format!(
                "the page would be {width:.1} x {height:.1} in, \
                 and the limit for pdf is {MAX_PAGE_INCHES} in a side"
            )));
        }
        Ok(())
    }

    fn check_pixel_count(&self, cause: &str, mode: OutputMode) -> Result<(), RenderError> {
        let Size { width, height } = self.pixels;
        let pixels = self.pixels.area();
        if pixels > MAX_BITMAP_PIXELS {
            return Err(RenderError::TooLarge(format!(
                "{cause} the picture would be {width} x {height} = {pixels} pixels, \
                 and the limit for {} is {MAX_BITMAP_PIXELS}; png has no such limit",
                mode.name()
            )));
        }
        Ok(())
    }
}

fn max_side(mode: OutputMode) -> i64 {
    match mode {
        OutputMode::Jpg | OutputMode::Jpeg => MAX_JPEG_SIDE,
        _ => MAX_SIDE,
    }
}
