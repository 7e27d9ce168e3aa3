//! GIF, still or animated. Each frame holds only the pixels that changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::print::Print;
use crate::raster::Canvas;
use crate::{Figure, OutputMode};
use crate::{RenderError, bitmap};

/// Of 1 to 30. It matters only for a frame of more than 256 colours.
const QUANTISER_SPEED: i32 = 10;

/// Figures of one size, shown one after the other in a loop.
pub struct Animation<'a> {
    encoder: Encoder<&'a mut dyn Write>,
    print: Print,
    /// RGB; empty before the first frame.
    shown: Vec<u8>,
}

impl<'a> Animation<'a> {
    /// Browsers slow a shorter frame down to 100 ms.
    pub const SHORTEST_FRAME: Duration = Duration::from_millis(20);

    /// Every frame is laid out as `last` is.
    pub fn new(last: &Figure, out: &'a mut dyn Write) -> Result<Self, RenderError> {
        let print = Print::new(last, OutputMode::Gif)?;
        let (width, height) = print.pixels;
        let mut encoder = Encoder::new(out, width as u16, height as u16, &[]).map_err(into_io)?;
        encoder.set_repeat(Repeat::Infinite).map_err(into_io)?;
        Ok(Self {
            encoder,
            print,
            shown: Vec::new(),
        })
    }

    pub fn pixels(&self) -> u64 {
        let (width, height) = self.print.pixels;
        u64::from(width) * u64::from(height)
    }

    pub fn add(&mut self, figure: &Figure, duration: Duration) -> io::Result<()> {
        let pixels = bitmap::pixels(&Canvas::new(figure, self.print));
        let mut frame = self.changes(pixels.as_chunks().0);
        frame.delay =
            (duration.max(Self::SHORTEST_FRAME).as_millis() / 10).min(u16::MAX.into()) as u16;
        frame.dispose = DisposalMethod::Keep;
        self.shown = pixels;
        self.encoder.write_frame(&frame).map_err(into_io)
    }

    pub fn finish(self) -> io::Result<()> {
        self.encoder.into_inner().map_err(into_io)?.flush()
    }

    /// The box around what differs from the last frame, transparent where it does not.
    fn changes(&self, new: &[[u8; 3]]) -> Frame<'static> {
        let (width, old) = (self.print.pixels.0 as usize, self.shown.as_chunks::<3>().0);
        let differs = |at: usize| old.get(at) != new.get(at);
        let (mut left, mut right, mut top, mut bottom) = (usize::MAX, 0, usize::MAX, 0);
        for (y, line) in new
            .chunks(width)
            .enumerate()
            .filter(|&(y, line)| old.get(y * width..(y + 1) * width) != Some(line))
        {
            let mut changed = (0..line.len()).filter(|x| differs(y * width + x));
            let first = changed.next().unwrap_or_default();
            (left, right) = (
                left.min(first),
                right.max(changed.next_back().unwrap_or(first)),
            );
            (top, bottom) = (top.min(y), y);
        }
        let (left, top) = (left.min(right), top.min(bottom));
        let places = (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * width + x));
        let mut rgba: Vec<u8> = places
            .flat_map(|at| {
                if differs(at) {
                    [new[at][0], new[at][1], new[at][2], 255]
                } else {
                    [0; 4]
                }
            })
            .collect();
        let frame = Frame::from_rgba_speed(
            (right - left + 1) as u16,
            (bottom - top + 1) as u16,
            &mut rgba,
            QUANTISER_SPEED,
        );
        Frame {
            left: left as u16,
            top: top as u16,
            ..frame
        }
    }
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
