//! Pictures from files, for sprites and for mazes alike.

use std::io::{BufRead, ErrorKind, Seek, SeekFrom};
use std::sync::Arc;

use image::buffer::ConvertBuffer;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};
use tiff::tags::{PhotometricInterpretation, SampleFormat, Tag};

/// A picture that stands in for a trail or for the position's disc. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Sprite(Arc<RgbaImage>);

/// Why a sprite cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpriteError {
    /// It is missing or is not a picture; the text says which.
    #[error("{0}")]
    Unreadable(String),
    /// It has this width and height, which make more pixels than the limit.
    #[error("it has {0} x {1} pixels, and the limit is {MAX_PIXELS} in all")]
    TooLarge(u32, u32),
}

const MAX_PIXELS: u64 = 1 << 26;

impl Sprite {
    /// Decodes a PNG, JPEG, GIF, TIFF, BMP or WebP picture, recognised by its content, and turns it
    /// as its EXIF data says.
    pub fn decode(mut data: impl BufRead + Seek) -> Result<Self, SpriteError> {
        // The decoder would refuse a very wide PNG without naming its size or the limit.
        if let Some((width, height)) = png_size(&mut data) {
            check_size(width, height)?;
        }
        let start = data.stream_position().map_err(unreadable)?;
        let reader = ImageReader::new(&mut data)
            .with_guessed_format()
            .map_err(unreadable)?;
        let Some(format) = reader.format().and_then(format_name) else {
            return Err(unreadable(
                "it is not a PNG, JPEG, GIF, TIFF, BMP or WebP picture",
            ));
        };
        match upright_pixels(reader) {
            Ok(pixels) => Ok(Self::new(pixels)),
            Err(Refusal::Ours(error)) => Err(error),
            Err(Refusal::Decoder(error)) => {
                data.seek(SeekFrom::Start(start)).map_err(unreadable)?;
                Err(unreadable(in_plain_words(&error, format, data)))
            }
        }
    }

    pub(crate) fn new(pixels: RgbaImage) -> Self {
        Self(Arc::new(pixels))
    }

    pub(crate) fn pixels(&self) -> &RgbaImage {
        &self.0
    }
}

/// Why decoding failed. A decoder's error has yet to be put in plain words.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
enum Refusal {
    Ours(#[from] SpriteError),
    Decoder(#[from] ImageError),
}

fn upright_pixels(reader: ImageReader<impl BufRead + Seek>) -> Result<RgbaImage, Refusal> {
    let mut decoder = reader.into_decoder()?;
    let (width, height) = decoder.dimensions();
    check_size(width, height)?;
    // Broken metadata is no reason to refuse sound pixels.
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    match image {
        // `into_rgba8` takes grey through floating point, which is a third of the time to solve it.
        DynamicImage::ImageLuma8(grey) => Ok(grey.convert()),
        image => Ok(image.into_rgba8()),
    }
}

/// `None` for a format that there is no decoder for.
fn format_name(format: ImageFormat) -> Option<&'static str> {
    match format {
        ImageFormat::Png => Some("PNG"),
        ImageFormat::Jpeg => Some("JPEG"),
        ImageFormat::Gif => Some("GIF"),
        ImageFormat::Tiff => Some("TIFF"),
        ImageFormat::Bmp => Some("BMP"),
        ImageFormat::WebP => Some("WebP"),
        _ => None,
    }
}

fn in_plain_words(error: &ImageError, format: &str, data: impl BufRead + Seek) -> String {
    match error {
        ImageError::Unsupported(_) => match unusual_tiff(data) {
            Some(kind) => format!("a TIFF with {kind} is not supported; save it as a PNG"),
            None => format!("this kind of {format} is not supported; save it as a PNG"),
        },
        ImageError::Limits(_) => format!("decoding this {format} would take too much memory"),
        ImageError::IoError(error) if error.kind() == ErrorKind::UnexpectedEof => {
            format!("the {format} file is cut short")
        }
        ImageError::IoError(error) if error.raw_os_error().is_some() => error.to_string(),
        _ => format!("the {format} file is damaged"),
    }
}

/// What keeps a TIFF from being decoded, as an image editor would call it.
fn unusual_tiff(data: impl BufRead + Seek) -> Option<String> {
    let mut decoder = tiff::decoder::Decoder::new(data).ok()?;
    let mut value_of = |tag| match decoder.find_tag_unsigned_vec::<u16>(tag) {
        Ok(Some(values)) => values.first().copied(),
        Ok(None) | Err(_) => None,
    };
    let color_model = value_of(Tag::PhotometricInterpretation)?;
    match PhotometricInterpretation::from_u16(color_model)? {
        PhotometricInterpretation::RGBPalette => return Some("a palette of colours".into()),
        PhotometricInterpretation::YCbCr => return Some("YCbCr colours".into()),
        PhotometricInterpretation::CIELab => return Some("Lab colours".into()),
        _ => {}
    }
    match value_of(Tag::SampleFormat).and_then(SampleFormat::from_u16) {
        Some(SampleFormat::IEEEFP) => return Some("floating-point values".into()),
        Some(SampleFormat::Int) => return Some("signed values".into()),
        _ => {}
    }
    match value_of(Tag::BitsPerSample)? {
        1 | 8 | 16 => None,
        bits => Some(format!("{bits} bits a channel")),
    }
}

fn unreadable(reason: impl ToString) -> SpriteError {
    SpriteError::Unreadable(reason.to_string())
}

fn check_size(width: u32, height: u32) -> Result<(), SpriteError> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        Err(SpriteError::TooLarge(width, height))
    } else {
        Ok(())
    }
}

/// The width and height, if the data is a PNG. It leaves the data where it was.
fn png_size(data: &mut (impl BufRead + Seek)) -> Option<(u32, u32)> {
    let start = data.stream_position().ok()?;
    let size = png::Decoder::new(&mut *data)
        .read_header_info()
        .ok()
        .map(png::Info::size);
    data.seek(SeekFrom::Start(start)).ok()?;
    size
}

/// A function, because the sprite's own methods are promised to the users of `mdl-compiler`.
pub fn sprite_pixels(sprite: &Sprite) -> &RgbaImage {
    sprite.pixels()
}

/// Copies the pixels first if another sprite shares them.
pub fn sprite_pixels_mut(sprite: &mut Sprite) -> &mut RgbaImage {
    Arc::make_mut(&mut sprite.0)
}

pub fn sprite_of(pixels: RgbaImage) -> Sprite {
    Sprite::new(pixels)
}
