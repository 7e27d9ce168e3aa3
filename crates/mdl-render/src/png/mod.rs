//! Streams a scene as PNG.

mod deflate;
mod huffman;

use std::io::{self, Write};

use png::{BitDepth, ColorType, PixelDimensions, Unit, chunk};

use self::deflate::Deflater;
use crate::raster::{self, Canvas, Inks, Raster, Scanline};

const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;
const CHUNK_BYTES: usize = 1 << 16;

pub fn write(canvas: &Canvas, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = canvas.print.pixels;
    let inks = raster::fewest_inks(canvas);
    let mut encoder = png::Encoder::new(out, width, height);
    if let Inks::Palette(palette) = &inks {
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::from_u8(inks.depth() as u8).unwrap_or(BitDepth::Eight));
        encoder.set_palette(palette.concat());
    } else {
        encoder.set_color(ColorType::Rgb);
    }
    encoder.set_pixel_dims(canvas.print.pixels_a_metre().map(|ppu| PixelDimensions {
        xppu: ppu,
        yppu: ppu,
        unit: Unit::Meter,
    }));
    let mut writer = encoder.write_header().map_err(io_error)?;

    let (mut raster, mut deflater) = (Raster::new(canvas, &inks), Deflater::new());
    let mut above = Scanline::new(width, &inks);
    let (mut bytes, mut bytes_above, mut filtered) = (Vec::new(), Vec::new(), Vec::new());
    above.to_bytes(&mut bytes_above);
    while let Some((line, count)) = raster.next_band() {
        line.to_bytes(&mut bytes);
        filtered.clear();
        if resembles(line, &above) {
            filtered.push(FILTER_UP);
            filtered.extend(
                bytes
                    .iter()
                    .zip(&bytes_above)
                    .map(|(byte, above)| byte.wrapping_sub(*above)),
            );
        } else {
            filtered.push(FILTER_NONE);
            filtered.extend_from_slice(&bytes);
        }
        deflater.row(&filtered);
        for _ in 1..count {
            deflater.zero_row(FILTER_UP, bytes.len());
        }
        above.copy_from(line);
        std::mem::swap(&mut bytes, &mut bytes_above);
        if deflater.output().len() >= CHUNK_BYTES {
            writer
                .write_chunk(chunk::IDAT, &std::mem::take(deflater.output()))
                .map_err(io_error)?;
        }
    }
    writer
        .write_chunk(chunk::IDAT, &deflater.finish())
        .map_err(io_error)?;
    writer.finish().map_err(io_error)
}

/// Whether a scanline differs from the one above in far fewer places than it changes along its own length.
fn resembles(line: &Scanline, above: &Scanline) -> bool {
    let differences = |a: &[u64], b: &[u64]| a.iter().zip(b).filter(|(a, b)| a != b).count();
    differences(line.words(), above.words()) * 4
        <= differences(line.words(), &line.words()[1..]) * 3
}

/// Keeps the kind of the writer's own error, by which callers know a closed pipe.
fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        error => io::Error::other(error),
    }
}
