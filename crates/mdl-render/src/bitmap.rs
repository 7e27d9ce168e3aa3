//! JPEG, TIFF and BMP, whose encoders take the whole picture at once.

use std::io::{self, Cursor, Write};

use image::codecs::bmp::BmpEncoder;
use image::codecs::jpeg::{JpegEncoder, PixelDensity};
use image::{ExtendedColorType, ImageEncoder, ImageError};
use tiff::encoder::{Compression, Predictor, Rational, TiffEncoder, colortype};
use tiff::tags::ResolutionUnit;

use crate::geometry::Size;
use crate::raster::{Canvas, Inks, Raster};

/// High, as sharp edges show every artefact.
const JPEG_QUALITY: u8 = 95;
/// Where a BMP holds its pixels per metre, across and down. The encoder leaves them 0.
const BMP_RESOLUTION: std::ops::Range<usize> = 38..46;

pub fn write_jpeg(canvas: &Canvas, out: &mut dyn Write) -> io::Result<()> {
    let mut encoder = JpegEncoder::new_with_quality(out, JPEG_QUALITY);
    if let Some(dpi) = canvas.print.dpi {
        encoder.set_pixel_density(PixelDensity::dpi((dpi.round() as u16).max(1)));
    }
    encode(canvas, encoder)
}

pub fn write_bmp(canvas: &Canvas, mut out: &mut dyn Write) -> io::Result<()> {
    let Some(resolution) = canvas.print.pixels_per_metre() else {
        return encode(canvas, BmpEncoder::new(&mut out));
    };
    let mut file = Vec::new();
    encode(canvas, BmpEncoder::new(&mut file))?;
    file[BMP_RESOLUTION].copy_from_slice([resolution.to_le_bytes(); 2].as_flattened());
    out.write_all(&file)
}

pub fn write_tiff(canvas: &Canvas, out: &mut dyn Write) -> io::Result<()> {
    let Size { width, height } = canvas.print.pixels;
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
        let thousandths = Rational {
            n: (dpi * 1000.0).round() as u32,
            d: 1000,
        };
        image.resolution(ResolutionUnit::Inch, thousandths);
    }
    image
        .write_data(&pixels(canvas))
        .map_err(io::Error::other)?;
    out.write_all(file.get_ref())
}

fn encode(canvas: &Canvas, encoder: impl ImageEncoder) -> io::Result<()> {
    let Size { width, height } = canvas.print.pixels;
    encoder
        .write_image(&pixels(canvas), width, height, ExtendedColorType::Rgb8)
        .map_err(|error| match error {
            ImageError::IoError(error) => error,
            error => io::Error::other(error),
        })
}

/// The whole picture, three bytes a pixel.
pub fn pixels(canvas: &Canvas) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(canvas.print.pixels.area() as usize * 3);
    let mut row = Vec::new();
    let mut raster = Raster::new(canvas, &Inks::Rgb);
    while let Some(band) = raster.next_band() {
        band.line.to_bytes(&mut row);
        for _ in 0..band.height {
            pixels.extend_from_slice(&row);
        }
    }
    pixels
}
