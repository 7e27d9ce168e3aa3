//! A picture as a map: the darker a pixel, the more it costs.

use std::io::Cursor;

use mdl_compiler::{Figure, Sprite, SpriteError};
use mdl_core::{Cell, Color, Maze, Terrain, TerrainId};
use mdl_render::sprite_pixels;
use mdl_syntax::Location;
use mdl_syntax::code::Code;

use crate::interpretation::{Interpretation, Kind};
use crate::picture::original::show_as_backdrop;
use crate::reporter::Reporter;

/// How PNG, JPEG, GIF and TIFF files start.
const SIGNATURES: [&[u8]; 6] = [
    b"\x89PNG",
    b"\xff\xd8\xff",
    b"GIF87a",
    b"GIF89a",
    b"II*\0",
    b"MM\0*",
];

const MAX_BRIGHTNESS: usize = 100;

/// Whether the bytes start as a picture of pixels does.
pub fn recognises(bytes: &[u8]) -> bool {
    // A text may start with `BM` too, so the reserved zeros after the file's size must be there.
    let is_bmp = matches!(bytes, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]);
    let is_webp = bytes.starts_with(b"RIFF") && bytes.get(8..12) == Some(b"WEBP");
    is_bmp
        || is_webp
        || SIGNATURES
            .iter()
            .any(|signature| bytes.starts_with(signature))
}

/// From 0 to [`MAX_BRIGHTNESS`].
pub fn brightness([red, green, blue, _]: [u8; 4]) -> usize {
    usize::from(red.max(green).max(blue)) * MAX_BRIGHTNESS / 255
}

pub fn cost(brightness: usize) -> f64 {
    (MAX_BRIGHTNESS - brightness) as f64
}

pub fn read(bytes: &[u8], reporter: &mut Reporter) -> Option<Interpretation> {
    let picture = decode(bytes, reporter)?;
    interpret_pixels(picture, reporter)
}

pub fn decode(bytes: &[u8], reporter: &mut Reporter) -> Option<Sprite> {
    match Sprite::decode(Cursor::new(bytes)) {
        Ok(picture) => Some(picture),
        Err(error) => {
            let code = match error {
                SpriteError::TooLarge(..) => Code::TooLarge,
                _ => Code::Syntax,
            };
            reporter.fail(code, Location::default(), || {
                format!("cannot read the picture: {error}")
            })
        }
    }
}

pub fn interpret_pixels(picture: Sprite, reporter: &mut Reporter) -> Option<Interpretation> {
    let maze = maze_of(&picture, reporter)?;
    let description = format!(
        "{}x{} map of costs: it has no walls, and a darker pixel costs more",
        maze.rows(),
        maze.cols()
    );
    let mut figure = Figure::new(maze);
    show_as_backdrop(&mut figure, picture);
    Some(Interpretation {
        kind: Kind::Photograph,
        figure,
        description,
        original: None,
    })
}

fn maze_of(picture: &Sprite, reporter: &mut Reporter) -> Option<Maze> {
    let pixels = sprite_pixels(picture);
    let mut maze = match Maze::new(pixels.height(), pixels.width()) {
        Ok(maze) => maze,
        Err(error) => {
            return reporter.fail(Code::InvalidValue, Location::default(), || {
                error.to_string()
            });
        }
    };
    let mut terrain_by_brightness = [None; MAX_BRIGHTNESS + 1];
    for (row, line) in (0..).zip(pixels.rows()) {
        for (col, pixel) in (0..).zip(line) {
            let brightness = brightness(pixel.0);
            let terrain = terrain_by_brightness[brightness].get_or_insert_with(|| {
                maze.add_terrain(grey_terrain(brightness))
                    .unwrap_or(TerrainId::PATH)
            });
            maze.set(Cell::new(row, col), *terrain);
        }
    }
    maze.set_entrance(Some(Cell::new(0, 0)));
    maze.set_exits(vec![Cell::new(maze.rows() - 1, maze.cols() - 1)]);
    Some(maze)
}

/// In the darkest grey that has this brightness.
fn grey_terrain(brightness: usize) -> Terrain {
    let grey = (brightness * 255).div_ceil(MAX_BRIGHTNESS) as u8;
    Terrain::open(cost(brightness)).with_color(Color::rgb(grey, grey, grey))
}
