//! Sprites as pixels.
//!
//! A sprite is smoothed when it shrinks. When it grows its pixels repeat, which keeps pixel art
//! sharp.

use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use rustc_hash::FxHashMap;

use super::scanline::{Scanline, times_alpha};
use crate::geometry::Rect;
use crate::sprite::Sprite;

/// Each group's sprite at each size it is shown, with its colours multiplied by alpha.
#[derive(Default)]
pub struct Tiles {
    images: FxHashMap<TileKey, RgbaImage>,
}

#[derive(PartialEq, Eq, Hash)]
struct TileKey {
    group: u32,
    width: u32,
    height: u32,
}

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
        let width = sprite.pixels().width().min(rect.width() as u32);
        let height = sprite.pixels().height().min(rect.height() as u32);
        if width == 0 || height == 0 {
            return rect.bottom;
        }
        let key = TileKey {
            group,
            width,
            height,
        };
        let tile = self
            .images
            .entry(key)
            .or_insert_with(|| shrink(sprite, width, height));

        let row_at = |y: i32| nearest_pixel(y - rect.top, rect.height(), height);
        let row = row_at(y);
        for x in line.clip(rect.left..rect.right) {
            let col = nearest_pixel(x - rect.left, rect.width(), width);
            let Rgba(pixel) = *tile.get_pixel(col, row);
            line.blend(x, pixel);
        }
        (y + 1..rect.bottom)
            .find(|&y| row_at(y) != row)
            .unwrap_or(rect.bottom)
    }
}

/// The pixel of a tile that lies under the middle of the pixel at `offset`, when the tile is
/// stretched to `shown_size`.
fn nearest_pixel(offset: i32, shown_size: i32, tile_size: u32) -> u32 {
    let half_pixels = 2 * offset as u64 + 1;
    (half_pixels * u64::from(tile_size) / (2 * shown_size as u64)) as u32
}

fn shrink(sprite: &Sprite, width: u32, height: u32) -> RgbaImage {
    let mut image = sprite.pixels().clone();
    // Multiplied first, so that the colour of a transparent pixel does not bleed into others.
    for Rgba([colors @ .., alpha]) in image.pixels_mut() {
        *colors = colors.map(|color| times_alpha(color, *alpha));
    }
    if image.dimensions() == (width, height) {
        return image;
    }
    imageops::resize(&image, width, height, FilterType::Triangle)
}
