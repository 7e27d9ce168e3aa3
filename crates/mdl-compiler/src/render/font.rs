//! The one font, which is part of the program. A size is the height of a digit in pixels.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};

/// The height and the advance of a digit in the font's own units.
pub const DIGIT_HEIGHT: f32 = 1493.0;
const DIGIT_ADVANCE: f32 = 1303.0;

static FONT: LazyLock<FontRef<'static>> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::regular()).expect("the embedded font is valid"));

/// From one digit to the next, in whole pixels so that each digit always looks the same.
pub fn digit_advance(size: i32) -> i32 {
    (size as f32 * DIGIT_ADVANCE / DIGIT_HEIGHT).round() as i32
}

/// A character's outline in the font's own units, with y upwards.
pub fn outline(character: char) -> Vec<OutlineCurve> {
    FONT.outline(FONT.glyph_id(character)).map(|outline| outline.curves).unwrap_or_default()
}

/// Reports how much of each pixel a character covers, from 0 to 1. Pixels count right and down from the start of
/// the baseline.
pub fn cover(character: char, size: i32, mut report: impl FnMut(i32, i32, f32)) {
    let glyph = FONT.glyph_id(character).with_scale(size as f32 * FONT.height_unscaled() / DIGIT_HEIGHT);
    if let Some(glyph) = FONT.outline_glyph(glyph) {
        let corner = glyph.px_bounds().min;
        glyph.draw(|x, y, coverage| report(corner.x as i32 + x as i32, corner.y as i32 + y as i32, coverage));
    }
}
