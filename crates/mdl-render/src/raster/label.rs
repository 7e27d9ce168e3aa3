//! A line of text as pixels.

use std::ops::Range;

use ab_glyph::OutlinedGlyph;
use mdl_core::Color;

use super::Scanline;

/// How much of each pixel in its box one character covers.
pub struct Letter {
    glyph: OutlinedGlyph,
    /// Held only while the scanline is on the character.
    alphas: Vec<u8>,
}

impl Letter {
    pub fn new(glyph: OutlinedGlyph) -> Self {
        Self {
            glyph,
            alphas: Vec::new(),
        }
    }

    pub fn rows(&self) -> Range<i32> {
        self.glyph.px_bounds().min.y as i32..self.glyph.px_bounds().max.y as i32
    }

    /// `y` is one of its rows, and the scanline is RGB.
    pub fn paint(&mut self, color: Color, y: i32, line: &mut Scanline) {
        let (bounds, rows) = (self.glyph.px_bounds(), self.rows());
        let (left, width) = (bounds.min.x as i32, bounds.width() as usize);
        for x in line.clip(left..left + width as i32) {
            if self.alphas.is_empty() {
                self.alphas.resize(width * rows.len(), 0);
                self.glyph.draw(|x, y, part| {
                    self.alphas[y as usize * width + x as usize] = (part * 255.0 + 0.5) as u8
                });
            }
            line.tint(
                x,
                color,
                self.alphas[(y - rows.start) as usize * width + (x - left) as usize],
            );
        }
        if y + 1 == rows.end {
            self.alphas = Vec::new();
        }
    }
}
