//! A shape to carve a maze in: the dark part of a picture, or the `#` of a text.

use mdl_core::internal::Mask;
use mdl_core::{Cell, Maze, TerrainId};
use mdl_render::{Sprite, sprite_pixels};
use mdl_syntax::encoding::decode;
use mdl_syntax::report::Levels;
use mdl_syntax::text::lines;

use crate::image;
use crate::picture::svg;
use crate::reporter::Reporter;

/// How bright red, green and blue look, in thousandths.
const CHANNEL_WEIGHTS: [u32; 3] = [299, 587, 114];
/// A picture with nothing brighter has no paper, and is dark all over.
const DARKEST_PAPER: u32 = 128;

pub fn read_mask(bytes: Vec<u8>) -> Result<Mask, String> {
    let mut reporter = Reporter::new(Levels::default());
    let picture = if image::recognises(&bytes) {
        image::decode(&bytes, &mut reporter)
    } else if svg::recognises(&bytes) {
        svg::draw(&bytes, &mut reporter)
    } else {
        let (text, _) = decode(bytes).map_err(|error| error.to_string())?;
        return Mask::new(hashes(&text)?).map_err(|error| error.to_string());
    };
    let Some(picture) = picture else {
        return Err(reporter.finish().first_message());
    };
    Mask::new(dark_pixels(&picture)?).map_err(|error| error.to_string())
}

fn dark_pixels(picture: &Sprite) -> Result<Maze, String> {
    let pixels = sprite_pixels(picture);
    let mut shape =
        Maze::new(pixels.height(), pixels.width()).map_err(|error| error.to_string())?;
    // In a photograph the paper is grey. On white, orange is dark and yellow is not.
    let paper = pixels
        .pixels()
        .map(|pixel| brightness(pixel.0))
        .max()
        .unwrap_or(0);
    let brightest_dark = paper.max(DARKEST_PAPER) * 3 / 4;
    for (col, row, pixel) in pixels.enumerate_pixels() {
        if brightness(pixel.0) <= brightest_dark {
            shape.set(Cell::new(row, col), TerrainId::PATH);
        }
    }
    Ok(shape)
}

/// From 0 to 255, on white paper.
fn brightness([red, green, blue, alpha]: [u8; 4]) -> u32 {
    let channels = [red, green, blue].into_iter().zip(CHANNEL_WEIGHTS);
    let darkness: u32 = channels
        .map(|(value, weight)| u32::from(u8::MAX - value) * weight)
        .sum();
    u32::from(u8::MAX) - darkness / 1000 * u32::from(alpha) / u32::from(u8::MAX)
}

/// Spaces at a line's end and blank lines around the text cannot be seen, so they do not count.
fn hashes(text: &str) -> Result<Maze, String> {
    let all: Vec<&str> = lines(text.trim_end())
        .map(|(line, _)| line.trim_end())
        .collect();
    let first = all.iter().position(|line| !line.is_empty()).unwrap_or(0);
    let rows = &all[first..];
    if rows.iter().any(|line| line.contains('\t')) {
        return Err("a tab has no fixed width; draw the mask with spaces or dots".into());
    }
    let width = rows
        .iter()
        .map(|line| line.chars().count())
        .max()
        .unwrap_or(0);
    let mut shape = Maze::new(rows.len().max(1) as u32, width.max(1) as u32)
        .map_err(|error| error.to_string())?;
    for (row, line) in (0..).zip(rows) {
        for (col, symbol) in (0..).zip(line.chars()) {
            if symbol == '#' {
                shape.set(Cell::new(row, col), TerrainId::PATH);
            }
        }
    }
    Ok(shape)
}
