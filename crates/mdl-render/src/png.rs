//! Streams a scene as PNG, a scanline at a time.

use std::io::{self, Write};

use flate2::Compression;
use flate2::write::ZlibEncoder;
use png::{BitDepth, ColorType, PixelDimensions, Unit, chunk};

use crate::raster::{self, Canvas, Inks, Raster, Scanline};

/// On a large maze, level 1 doubles the size of the file. Level 6 doubles the time, and saves less
/// than a third of the size.
const COMPRESSION: Compression = Compression::new(2);
const CHUNK_BYTES: usize = 1 << 16;

// The first byte of a scanline says how to read the rest.
/// The bytes as they are.
const FILTER_NONE: u8 = 0;
/// Each byte less the one above it.
const FILTER_UP: u8 = 2;

pub fn write(canvas: &Canvas, out: &mut dyn Write) -> io::Result<()> {
    let inks = raster::fewest_inks(canvas);
    let mut writer = write_header(canvas, &inks, out)?;
    let mut compressor = ZlibEncoder::new(Vec::new(), COMPRESSION);
    let mut filter = Filter::new(canvas.print.pixels.width, &inks);
    let repeat = filter.repeated_line();

    let mut raster = Raster::new(canvas, &inks);
    while let Some(band) = raster.next_band() {
        compressor.write_all(filter.apply(band.line))?;
        for _ in 1..band.height {
            compressor.write_all(&repeat)?;
        }
        let compressed = compressor.get_mut();
        if compressed.len() >= CHUNK_BYTES {
            writer
                .write_chunk(chunk::IDAT, compressed)
                .map_err(into_io)?;
            compressed.clear();
        }
    }
    writer
        .write_chunk(chunk::IDAT, &compressor.finish()?)
        .map_err(into_io)?;
    writer.finish().map_err(into_io)
}

fn write_header<W: Write>(canvas: &Canvas, inks: &Inks, out: W) -> io::Result<png::Writer<W>> {
    let size = canvas.print.pixels;
    let mut encoder = png::Encoder::new(out, size.width, size.height);
    if let Inks::Palette(palette) = inks {
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::from_u8(inks.depth() as u8).unwrap_or(BitDepth::Eight));
        encoder.set_palette(palette.concat());
    } else {
        encoder.set_color(ColorType::Rgb);
    }
    if let Some(pixels) = canvas.print.pixels_per_metre() {
        encoder.set_pixel_dims(Some(PixelDimensions {
            xppu: pixels,
            yppu: pixels,
            unit: Unit::Meter,
        }));
    }
    encoder.write_header().map_err(into_io)
}

/// Prepares scanlines for the compressor. The `png` crate could too, but it would look at every
/// scanline, and most of a maze's are known to repeat the one above.
struct Filter {
    above: Scanline,
    bytes_above: Vec<u8>,
    // Kept only to spare allocations.
    bytes: Vec<u8>,
    filtered: Vec<u8>,
}

impl Filter {
    fn new(width: u32, inks: &Inks) -> Self {
        // PNG takes the scanline above the first to be all zeros.
        let above = Scanline::new(width, inks);
        let mut bytes_above = Vec::new();
        above.to_bytes(&mut bytes_above);
        Self {
            above,
            bytes_above,
            bytes: Vec::new(),
            filtered: Vec::new(),
        }
    }

    /// The filtered form of any scanline that is the same as the one above.
    fn repeated_line(&self) -> Vec<u8> {
        let mut line = vec![0; 1 + self.bytes_above.len()];
        line[0] = FILTER_UP;
        line
    }

    fn apply(&mut self, line: &Scanline) -> &[u8] {
        line.to_bytes(&mut self.bytes);
        self.filtered.clear();
        if resembles(line, &self.above) {
            self.filtered.push(FILTER_UP);
            let pairs = self.bytes.iter().zip(&self.bytes_above);
            self.filtered
                .extend(pairs.map(|(byte, above)| byte.wrapping_sub(*above)));
        } else {
            self.filtered.push(FILTER_NONE);
            self.filtered.extend_from_slice(&self.bytes);
        }
        self.above.copy_from(line);
        std::mem::swap(&mut self.bytes, &mut self.bytes_above);
        &self.filtered
    }
}

/// Whether a scanline differs from the one above in at most three quarters as many places as it
/// changes along its own length.
fn resembles(line: &Scanline, above: &Scanline) -> bool {
    let words = line.words();
    let changes_from_above = count_differences(words, above.words());
    let changes_along = count_differences(words, &words[1..]);
    changes_from_above * 4 <= changes_along * 3
}

fn count_differences(words: &[u64], others: &[u64]) -> usize {
    words
        .iter()
        .zip(others)
        .filter(|(word, other)| word != other)
        .count()
}

/// Keeps the kind of the writer's own error, by which callers know a closed pipe.
fn into_io(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        error => io::Error::other(error),
    }
}
