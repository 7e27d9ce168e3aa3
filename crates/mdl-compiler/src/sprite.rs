use std::fmt::Display;
use std::io::{BufRead, Seek, SeekFrom};
use std::sync::Arc;

use image::{DynamicImage, ImageDecoder, ImageReader, RgbaImage};

/// A picture that stands in for a trail or for the position's disc. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite(pub(crate) Arc<RgbaImage>);

/// Why a sprite cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpriteError {
    /// It is missing or is no picture; the text says which.
    #[error("{0}")]
    Unreadable(String),
    /// It has this width and height, which make more pixels than the limit.
    #[error("it has {0} x {1} pixels, and the limit is {MAX_PIXELS} in all")]
    TooLarge(u32, u32),
}

const MAX_PIXELS: u64 = 1 << 26;

impl Sprite {
    /// Decodes a PNG, JPEG, GIF, TIFF or BMP picture, recognised by its content.
    pub fn decode(mut data: impl BufRead + Seek) -> Result<Self, SpriteError> {
        // The decoder would refuse a very wide PNG in words that name neither its size nor the limit.
        if let Some((width, height)) = png_size(&mut data) {
            check_size(width, height)?;
        }
        let reader = ImageReader::new(&mut data).with_guessed_format().map_err(unreadable)?;
        if reader.format().is_none() {
            return Err(SpriteError::Unreadable("it is not a PNG, JPEG, GIF, TIFF or BMP picture".into()));
        }
        let decoder = reader.into_decoder().map_err(unreadable)?;
        let (width, height) = decoder.dimensions();
        check_size(width, height)?;
        let image = DynamicImage::from_decoder(decoder).map_err(unreadable)?;
        Ok(Self(Arc::new(image.into_rgba8())))
    }
}

/// A decoder's own words may hold line breaks, and bytes of the file.
fn unreadable(error: impl Display) -> SpriteError {
    SpriteError::Unreadable(error.to_string().replace(char::is_control, " ").trim().into())
}

fn check_size(width: u32, height: u32) -> Result<(), SpriteError> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS { Err(SpriteError::TooLarge(width, height)) } else { Ok(()) }
}

/// It leaves the data where it was.
fn png_size(data: &mut (impl BufRead + Seek)) -> Option<(u32, u32)> {
    let start = data.stream_position().ok()?;
    let size = png::Decoder::new(&mut *data).read_header_info().ok().map(png::Info::size);
    data.seek(SeekFrom::Start(start)).ok().and(size)
}

pub fn sprite_pixels(sprite: &Sprite) -> &RgbaImage {
    &sprite.0
}
