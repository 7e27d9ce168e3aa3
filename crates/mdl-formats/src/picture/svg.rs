//! Turns an SVG into pixels, which are then read as any picture is.

use image::RgbaImage;
use mdl_render::{Sprite, sprite_of};
use mdl_syntax::Location;
use mdl_syntax::code::Code;
use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{ImageHrefResolver, Options, Resolvers, Tree};

use crate::reporter::Reporter;

/// How far into a file its `<svg` may be, behind a declaration and comments.
const PROLOGUE_BYTES: usize = 4096;
/// A small drawing is enlarged to about this many pixels a side, so that its lines are distinct.
const USUAL_SIDE: f32 = 1600.0;
const LONGEST_SIDE: f32 = 6000.0;

pub fn recognises(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(PROLOGUE_BYTES)];
    let start = start.strip_prefix(b"\xef\xbb\xbf").unwrap_or(start);
    start.trim_ascii_start().starts_with(b"<") && memchr::memmem::find(start, b"<svg").is_some()
}

/// Without its text, and without the pictures that it links to: this crate opens no files.
pub fn draw(bytes: &[u8], reporter: &mut Reporter) -> Option<Sprite> {
    let resolvers = Resolvers {
        image_href: ImageHrefResolver {
            resolve_data: Box::new(|_, _, _, _| None),
            resolve_string: Box::new(|_, _, _| None),
        },
    };
    let drawn = match Tree::from_data(bytes, &Options::default(), &resolvers) {
        Ok(tree) => pixels(&tree).ok_or_else(|| "it has no size".to_owned()),
        // The parser quotes what it found, whatever that is.
        Err(error) => Err(error.to_string().replace(char::is_control, "?")),
    };
    match drawn {
        Ok(pixels) => Some(sprite_of(pixels)),
        Err(reason) => reporter.fail(Code::Syntax, Location::default(), || {
            format!("cannot read the SVG: {reason}")
        }),
    }
}

fn pixels(tree: &Tree) -> Option<RgbaImage> {
    let size = tree.size();
    let side = size.width().max(size.height());
    // A whole factor keeps sharp edges sharp.
    let scale = (USUAL_SIDE / side).ceil().min(LONGEST_SIDE / side);
    let width = (size.width() * scale).ceil() as u32;
    let height = (size.height() * scale).ceil() as u32;
    let mut pixmap = Pixmap::new(width, height)?;
    pixmap.fill(Color::WHITE);
    resvg::render(
        tree,
        Transform::from_scale(scale, scale),
        &mut pixmap.as_mut(),
    );
    RgbaImage::from_raw(width, height, pixmap.take())
}
