//! Sprites as pixels.

use image::RgbaImage;
use image::imageops::{self, FilterType};
use rustc_hash::FxHashMap;

use super::Scanline;
use crate::Sprite;
use crate::layout::Rect;

/// Each group's sprite at each size it is shown, with colours multiplied by alpha.
#[derive(Default)]
pub struct Tiles(FxHashMap<(u32, u32, u32), RgbaImage>);

impl Tiles {
    /// Returns the next `y` at which the sprite shows another of its rows.
    pub fn paint(
        &mut self,
        group: u32,
        sprite: &Sprite,
        rect: Rect,
        y: i32,
        line: &mut Scanline,
    ) -> i32 {
        // A sprite is smoothed when it shrinks. When it grows its pixels repeat, which keeps pixel art sharp.
        let (width, height) = (
            sprite.0.width().min(rect.width() as u32),
            sprite.0.height().min(rect.height() as u32),
        );
        if width == 0 || height == 0 {
            return rect.bottom;
        }
        let tile = self
            .0
            .entry((group, width, height))
            .or_insert_with(|| shrink(sprite, width, height));
        let nearest = |offset: i32, shown: i32, held: u32| {
            ((2 * offset as u64 + 1) * u64::from(held) / (2 * shown as u64)) as u32
        };
        let row = nearest(y - rect.top, rect.height(), height);
        for x in line.clip(rect.left..rect.right) {
            line.blend(
                x,
                tile.get_pixel(nearest(x - rect.left, rect.width(), width), row)
                    .0,
            );
        }
        (y + 1..rect.bottom)
            .find(|y| nearest(y - rect.top, rect.height(), height) != row)
            .unwrap_or(rect.bottom)
    }
}

fn shrink(sprite: &Sprite, width: u32, height: u32) -> RgbaImage {
    let mut image = RgbaImage::clone(&sprite.0);
    // Multiplied first, so that the colour of transparent pixels does not bleed into their neighbours.
    for pixel in image.pixels_mut() {
        let [colors @ .., alpha] = &mut pixel.0;
        *colors = colors.map(|color| ((u32::from(color) * u32::from(*alpha) + 127) / 255) as u8);
    }
    imageops::resize(&image, width, height, FilterType::Triangle)
}
