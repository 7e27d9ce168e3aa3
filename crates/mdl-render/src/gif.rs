//! GIF, still or animated. Each frame holds only the pixels that changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::geometry::Size;
use crate::print::Print;
use crate::raster::Canvas;
use crate::{Figure, OutputMode, RenderError, bitmap};

/// From 1 to 30. It matters only for a frame of more than 256 colours.
const QUANTISER_SPEED: i32 = 10;
const TRANSPARENT: [u8; 4] = [0; 4];

type Rgb = [u8; 3];

/// Figures of one size, shown one after the other in a loop.
pub struct Animation<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    print: Print,
    /// The last frame, three bytes a pixel. It is empty before the first.
    shown: Vec<u8>,
}

impl<'a> Animation<'a> {
    /// Browsers slow a shorter frame down to 100 ms.
    pub const SHORTEST_FRAME: Duration = Duration::from_millis(20);

    /// Every frame is laid out as `last` is.
    pub fn new(last: &Figure, out: &'a mut dyn Write) -> Result<Self, RenderError> {
        let print = Print::new(last, OutputMode::Gif)?;
        let Size { width, height } = print.pixels;
        let mut encoder = Encoder::new(out, width as u16, height as u16, &[]).map_err(into_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(into_io)?;
        Ok(Self {
            encoder,
            print,
            shown: Vec::new(),
        })
    }

    /// The number of pixels in a frame.
    pub fn pixels(&self) -> u64 {
        self.print.pixels.area()
    }

    pub fn add(&mut self, figure: &Figure, duration: Duration) -> io::Result<()> {
        let pixels = bitmap::pixels(&Canvas::new(figure, self.print));
        let width = self.print.pixels.width as usize;
        let mut frame = changes(as_rgb(&self.shown), as_rgb(&pixels), width);
        let hundredths = duration.max(Self::SHORTEST_FRAME).as_millis() / 10;
        frame.delay = u16::try_from(hundredths).unwrap_or(u16::MAX);
        frame.dispose = DisposalMethod::Keep;
        self.shown = pixels;
        self.encoder.write_frame(&frame).map_err(into_io)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(into_io)?.flush()
    }
}

fn as_rgb(bytes: &[u8]) -> &[Rgb] {
    let (pixels, _) = bytes.as_chunks();
    pixels
}

/// A frame around the pixels that changed, transparent where they did not.
fn changes(old: &[Rgb], new: &[Rgb], width: usize) -> Frame<'static> {
    // A frame cannot be empty, so one without changes is a single transparent pixel.
    let area = changed_area(old, new, width).unwrap_or_default();
    let mut rgba = Vec::new();
    for y in area.first_y..=area.last_y {
        for x in area.first_x..=area.last_x {
            let index = y * width + x;
            if old.get(index) == new.get(index) {
                rgba.extend(TRANSPARENT);
            } else {
                let [red, green, blue] = new[index];
                rgba.extend([red, green, blue, u8::MAX]);
            }
        }
    }
    let frame_width = (area.last_x - area.first_x + 1) as u16;
    let frame_height = (area.last_y - area.first_y + 1) as u16;
    let mut frame = Frame::from_rgba_speed(frame_width, frame_height, &mut rgba, QUANTISER_SPEED);
    frame.left = area.first_x as u16;
    frame.top = area.first_y as u16;
    frame
}

/// A rectangle of at least one pixel.
#[derive(Default)]
struct Area {
    first_x: usize,
    last_x: usize,
    first_y: usize,
    last_y: usize,
}

fn changed_area(old: &[Rgb], new: &[Rgb], width: usize) -> Option<Area> {
    let mut area = None;
    for (y, line) in new.chunks(width).enumerate() {
        let start = y * width;
        // Most lines are unchanged, and whole lines are quick to compare.
        if old.get(start..start + width) == Some(line) {
            continue;
        }
        let mut changed = (0..width).filter(|&x| old.get(start + x) != line.get(x));
        let first_x = changed.next().unwrap_or_default();
        let last_x = changed.next_back().unwrap_or(first_x);

        let area = area.get_or_insert(Area {
            first_x,
            last_x,
            first_y: y,
            last_y: y,
        });
        area.first_x = area.first_x.min(first_x);
        area.last_x = area.last_x.max(last_x);
        area.last_y = y;
    }
    area
}

pub fn write_still(figure: &Figure, out: &mut dyn Write) -> Result<(), RenderError> {
    let mut animation = Animation::new(figure, out)?;
    animation.add(figure, Duration::ZERO)?;
    Ok(animation.finish()?)
}

fn into_io(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        error => io::Error::other(error),
    }
}
