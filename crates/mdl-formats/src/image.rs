//! A picture as a map: the darker a pixel, the more it costs.

use std::io::Cursor;

use mdl_compiler::{Figure, Sprite, SpriteError};
use mdl_core::{Cell, Color, Maze, Terrain, TerrainId};
use mdl_render::{FigureParts, sprite_pixels};
use mdl_syntax::Location;
use mdl_syntax::code::Code;

use crate::log::Log;

pub fn recognises(bytes: &[u8]) -> bool {
    let signatures: [&[u8]; 6] = [
        b"\x89PNG",
        b"\xff\xd8\xff",
        b"GIF87a",
        b"GIF89a",
        b"II*\0",
        b"MM\0*",
    ];
    signatures
        .iter()
        .any(|signature| bytes.starts_with(signature))
        || matches!(bytes, [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..])
}

/// From 0 to 100.
pub fn brightness([red, green, blue, _]: [u8; 4]) -> usize {
    usize::from(red.max(green).max(blue)) * 100 / 255
}

pub fn read(bytes: &[u8], log: &mut Log) -> Option<Figure> {
    let picture = match Sprite::decode(Cursor::new(bytes)) {
        Ok(picture) => picture,
        Err(error) => {
            let code = if matches!(error, SpriteError::TooLarge(..)) {
                Code::TooLarge
            } else {
                Code::Syntax
            };
            return log.fail(code, Location::default(), || {
                format!("cannot read the picture: {error}")
            });
        }
    };
    let pixels = sprite_pixels(&picture);
    let mut maze = match Maze::new(pixels.height(), pixels.width()) {
        Ok(maze) => maze,
        Err(error) => {
            return log.fail(Code::InvalidValue, Location::default(), || {
                error.to_string()
            });
        }
    };
    let mut by_brightness = [None; 101];
    for (row, line) in (0..).zip(pixels.rows()) {
        for (col, pixel) in (0..).zip(line) {
            let brightness = brightness(pixel.0);
            let terrain = by_brightness[brightness].get_or_insert_with(|| {
                let grey = (brightness * 255).div_ceil(100) as u8;
                let terrain = Terrain::open((100 - brightness) as f64)
                    .with_color(Color::rgb(grey, grey, grey));
                maze.add_terrain(terrain).unwrap_or(TerrainId::PATH)
            });
            maze.set(Cell::new(row, col), *terrain);
        }
    }
    maze.set_entrance(Some(Cell::new(0, 0)));
    maze.set_exits(vec![Cell::new(maze.rows() - 1, maze.cols() - 1)]);
    let mut figure = Figure::new(maze);
    let look = figure.look_mut();
    (look.unit, look.margin, look.show_grid, look.show_indices) = (1, false, false, false);
    look.backdrop = Some(picture);
    Some(figure)
}
