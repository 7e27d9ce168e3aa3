//! JPEG, TIFF and BMP, whose encoders take the whole picture at once.

use std::io::{self, Cursor, Write};

use image::codecs::bmp::BmpEncoder;
use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::{ExtendedColorType, ImageEncoder, ImageError};
use tiff::encoder::{Compression, Predictor, Rational, TiffEncoder, colortype};
use tiff::tags::ResolutionUnit;

use crate::raster::{Canvas, Inks, Raster};

/// High, as sharp edges show every artefact.
const JPEG_QUALITY: u8 = 95;
/// Where a BMP holds its pixels a metre, across and down. The encoder leaves them 0.
const BMP_RESOLUTION: std::ops::Range<usize> = 38..46;

pub fn write_jpeg(canvas: &Canvas, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = JpegEncoder::new_with_quality(out, JPEG_QUALITY);
    if let Some(dpi) = canvas.print.dpi {
        encoder.set_pixel_density(PixelDensity::dpi((dpi.round() as u16).max(1)));
    }
    encode(canvas, encoder)
}

pub fn write_bmp(canvas: &Canvas, mut out: &mut dyn Write) -> io::Result<()> {
    let Some(resolution) = canvas.print.pixels_a_metre() else {
        return encode(canvas, BmpEncoder::new(&mut out));
    };
    let mut file = Vec::new();
    encode(canvas, BmpEncoder::new(&mut file))?;
    file[BMP_RESOLUTION].copy_from_slice([resolution.to_le_bytes(); 2].as_flattened());
    out.write_all(&file)
}

pub fn write_tiff(canvas: &Canvas, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = canvas.print.pixels;
    // The encoder has to seek.
    let mut file = Cursor::new(Vec::new());
    let encoder = TiffEncoder::new(&mut file).map_err(io::Error::other)?;
    let mut encoder = encoder
        .with_compression(Compression::Lzw)
        .with_predictor(Predictor::Horizontal);
    let mut image = encoder
        .new_image::<colortype::RGB8>(width, height)
        .map_err(io::Error::other)?;
    if let Some(dpi) = canvas.print.dpi {
        image.resolution(
            ResolutionUnit::Inch,
            Rational {
                n: (dpi * 1000.0).round() as u32,
                d: 1000,
            },
        );
    }
    image
        .write_data(&pixels(canvas))
        .map_err(io::Error::other)?;
    out.write_all(file.get_ref())
}

fn encode(canvas: &Canvas, encoder: impl ImageEncoder) -> io::Result<()> {
    let (width, height) = canvas.print.pixels;
    encoder
        .write_image(&pixels(canvas), width, height, ExtendedColorType::Rgb8)
        .map_err(|error| match error {
            ImageError::IoError(error) => error,
            error => io::Error::other(error),
        })
}

pub fn pixels(canvas: &Canvas) -> Vec<u8> {
    let (width, height) = canvas.print.pixels;
    let (mut pixels, mut row) = (
        Vec::with_capacity(width as usize * height as usize * 3),
        Vec::new(),
    );
    let mut raster = Raster::new(canvas, &Inks::Rgb);
    while let Some((line, count)) = raster.next_band() {
        line.to_bytes(&mut row);
        (0..count).for_each(|_| pixels.extend_from_slice(&row));
    }
    pixels
}
