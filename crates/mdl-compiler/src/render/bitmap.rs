//! JPEG, TIFF and BMP, whose encoders take the whole picture at once.

use std::io::{self, Cursor, Write};

use image::codecs::bmp::BmpEncoder;
use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageError};
use tiff::encoder::{Compression, Predictor, TiffEncoder, colortype};

use super::raster::{Inks, Raster};
use super::scene::Scene;

/// High, as sharp edges show every artefact.
const JPEG_QUALITY: u8 = 95;

pub fn write_jpeg(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    encode(scene, JpegEncoder::new_with_quality(out, JPEG_QUALITY))
}

pub fn write_bmp(scene: &Scene, mut out: &mut dyn Write) -> io::Result<()> {
    encode(scene, BmpEncoder::new(&mut out))
}

pub fn write_tiff(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let (width, height) = scene.layout.size();
    // The encoder has to seek.
    let mut file = Cursor::new(Vec::new());
    let encoder = TiffEncoder::new(&mut file).map_err(io::Error::other)?;
    let mut encoder = encoder.with_compression(Compression::Lzw).with_predictor(Predictor::Horizontal);
    encoder.write_image::<colortype::RGB8>(width, height, &pixels(scene)).map_err(io::Error::other)?;
    out.write_all(file.get_ref())
}

fn encode(scene: &Scene, encoder: impl ImageEncoder) -> io::Result<()> {
    let (width, height) = scene.layout.size();
    encoder.write_image(&pixels(scene), width, height, ExtendedColorType::Rgb8).map_err(|error| match error {
        ImageError::IoError(error) => error,
        error => io::Error::other(error),
    })
}

pub fn pixels(scene: &Scene) -> Vec<u8> {
    let (width, height) = scene.layout.size();
    let (mut pixels, mut row) = (Vec::with_capacity(width as usize * height as usize * 3), Vec::new());
    let mut raster = Raster::new(scene, &Inks::Rgb);
    while let Some((line, count)) = raster.next_band() {
        line.to_bytes(&mut row);
        (0..count).for_each(|_| pixels.extend_from_slice(&row));
    }
    pixels
}
