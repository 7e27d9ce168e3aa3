//! The one font, which is part of the program.
//!
//! Indices are measured by their `size`, the height of a digit in pixels. Labels are measured by
//! their `em`, as type usually is.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, OutlineCurve, OutlinedGlyph};

/// The height and the advance of a digit in the font's own units.
pub const DIGIT_HEIGHT: f32 = 1493.0;
const DIGIT_ADVANCE: f32 = 1303.0;

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(dejavu::sans::regular()).expect("the embedded font is valid")
});

/// From one digit to the next, in whole pixels so that each digit always looks the same.
pub fn digit_advance(size: i32) -> i32 {
    (size as f32 * DIGIT_ADVANCE / DIGIT_HEIGHT).round() as i32
}

/// A character's outline in the font's own units, with y upwards.
pub fn outline(character: char) -> Vec<OutlineCurve> {
    FONT.outline(FONT.glyph_id(character))
        .map(|outline| outline.curves)
        .unwrap_or_default()
}

/// Reports how much of each pixel a character covers, from 0 to 1. Pixels count right and down
/// from the start of the baseline.
pub fn cover(character: char, size: i32, mut report: impl FnMut(i32, i32, f32)) {
    let glyph = FONT
        .glyph_id(character)
        .with_scale(size as f32 * FONT.height_unscaled() / DIGIT_HEIGHT);
    if let Some(glyph) = FONT.outline_glyph(glyph) {
        let corner = glyph.px_bounds().min;
        glyph.draw(|x, y, coverage| {
            let x = corner.x as i32 + x as i32;
            let y = corner.y as i32 + y as i32;
            report(x, y, coverage);
        });
    }
}

/// The font's own units in an em, which is the size of a label.
pub const EM: f32 = 2048.0;

/// The characters that a label shows. One line has no use for a control character, and XML cannot
/// hold it.
pub fn shown(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|character| match character {
        '\u{2028}' | '\u{2029}' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        control if control.is_control() => ' ',
        _ => character,
    })
}

/// A character that the font lacks is drawn as a box.
pub fn glyph_id(character: char) -> u16 {
    let GlyphId(id) = FONT.glyph_id(character);
    id
}

/// From a character to the next, in ems.
pub fn advance(character: char) -> f32 {
    FONT.h_advance_unscaled(FONT.glyph_id(character)) / EM
}

/// The width of a label in pixels.
pub fn text_width(text: &str, em: f32) -> f32 {
    shown(text).map(advance).sum::<f32>() * em
}

/// A label's characters, ready to be drawn where they stand.
pub fn place(text: &str, mut x: f32, baseline: f32, em: f32) -> Vec<OutlinedGlyph> {
    let scale = em * FONT.height_unscaled() / EM;
    let mut glyphs = Vec::new();
    for character in shown(text) {
        let glyph = FONT
            .glyph_id(character)
            .with_scale_and_position(scale, (x, baseline));
        // A space has no outline.
        if let Some(outlined) = FONT.outline_glyph(glyph) {
            glyphs.push(outlined);
        }
        x += advance(character) * em;
    }
    glyphs
}
