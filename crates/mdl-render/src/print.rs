//! How large a picture is on paper, and how many pixels it has.

use crate::layout::Layout;
use crate::{Figure, OutputMode};
use crate::{RenderError, View};

pub const MAX_SIDE: i64 = 65_535;
/// The format could hold more, but libjpeg, which most programs read it with, refuses that.
const MAX_JPEG_SIDE: i64 = 65_500;
const MAX_BITMAP_PIXELS: u64 = 1 << 28;
/// For a scene that is scaled before it is shown. Past this an `f32` no longer holds a quarter of a pixel.
const MAX_SCENE_SIDE: i64 = 1 << 22;
/// In inches. PDF readers and TeX take no larger page.
const MAX_PAGE_SIDE: f64 = 200.0;
/// What browsers take a pixel for.
const SCREEN_DPI: f64 = 96.0;

/// A figure's size in one format. It exists only within the limits of that format.
#[derive(Clone, Copy, Debug)]
pub struct Print {
    pub layout: Layout,
    /// The width and height of a raster, which differ from the layout's if both a width and a dpi are asked for.
    pub pixels: (u32, u32),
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
            .filter(|inches| inches.is_normal() && *inches > 0.0);
        let dpi = figure.look.dpi.filter(|&dpi| dpi > 0).map(f64::from);
        let is_vector = matches!(mode, OutputMode::Svg | OutputMode::Pdf);
        let is_scaled = inches.is_some() && (is_vector || dpi.is_some());
        let max_side = if matches!(mode, OutputMode::Jpg | OutputMode::Jpeg) {
            MAX_JPEG_SIDE
        } else {
            MAX_SIDE
        };
        let layout = Layout::within(
            if is_scaled { MAX_SCENE_SIDE } else { max_side },
            figure,
            View::default(),
        )?;
        let (width, height) = (f64::from(layout.size().0), f64::from(layout.size().1));
        let mut print = Self {
            dpi: inches.map(|inches| width / inches).or(dpi),
            ..Self::unscaled(layout)
        };
        let mut cause = format!("at unit {}", layout.unit);
        if let Some((inches, dpi)) = inches.zip(dpi).filter(|_| !is_vector) {
            let across = (inches * dpi).round().max(1.0);
            let down = (across * height / width).round().max(1.0);
            cause = format!("at {inches:.2} in and {dpi} dpi");
            if across.max(down) > max_side as f64 {
                return Err(RenderError::TooLarge(format!(
                    "{cause} the picture would be {across} x {down} pixels, and the limit is {max_side} a side"
                )));
            }
            (print.pixels, print.dpi) = ((across as u32, down as u32), Some(dpi));
        }
        match mode {
            OutputMode::Png | OutputMode::Svg => Ok(print),
            OutputMode::Pdf => print.within_page_limit(),
            _ => print.within_pixel_limit(&cause, mode),
        }
    }

    /// The width and height in points of 1/72 inch.
    pub fn points(&self) -> [f64; 2] {
        let longest = f64::from(self.pixels.0.max(self.pixels.1));
        let dpi = self.dpi.unwrap_or(SCREEN_DPI.max(longest / MAX_PAGE_SIDE));
        [self.pixels.0, self.pixels.1].map(|pixels| f64::from(pixels) * 72.0 / dpi)
    }

    pub fn pixels_a_metre(&self) -> Option<u32> {
        self.dpi
            .map(|dpi| (dpi / 0.0254).round().clamp(1.0, i32::MAX.into()) as u32)
    }

    fn within_page_limit(self) -> Result<Self, RenderError> {
        let [width, height] = self.points().map(|points| points / 72.0);
        if width.max(height) > MAX_PAGE_SIDE + 1e-6 {
            return Err(RenderError::TooLarge(format!(
                "the page would be {width:.1} x {height:.1} in, and the limit for pdf is {MAX_PAGE_SIDE} in a side"
            )));
        }
        Ok(self)
    }

    /// The further limit of the formats whose size follows the pixels.
    fn within_pixel_limit(self, cause: &str, mode: OutputMode) -> Result<Self, RenderError> {
        let (width, height) = self.pixels;
        let pixels = u64::from(width) * u64::from(height);
        if pixels > MAX_BITMAP_PIXELS {
            return Err(RenderError::TooLarge(format!(
                "{cause} the picture would be {width} x {height} = {pixels} pixels, and the limit for {} is \
                 {MAX_BITMAP_PIXELS}; png has no such limit",
                mode.name()
            )));
        }
        Ok(self)
    }
}
