//! A line of text as pixels.

use std::ops::Range;

use ab_glyph::OutlinedGlyph;
use mdl_core::Color;

use super::scanline::Scanline;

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
        let bounds = self.glyph.px_bounds();
        bounds.min.y as i32..bounds.max.y as i32
    }

    /// `y` is one of its rows, and the scanline is RGB.
    pub fn paint(&mut self, color: Color, y: i32, line: &mut Scanline) {
        let bounds = self.glyph.px_bounds();
        let rows = self.rows();
        let left = bounds.min.x as i32;
        let width = bounds.width() as usize;
        for x in line.clip(left..left + width as i32) {
            if self.alphas.is_empty() {
                self.alphas = alphas(&self.glyph, width, rows.len());
            }
            let index = (y - rows.start) as usize * width + (x - left) as usize;
            line.tint(x, color, self.alphas[index]);
        }
        if y + 1 == rows.end {
            self.alphas = Vec::new();
        }
    }
}

fn alphas(glyph: &OutlinedGlyph, width: usize, height: usize) -> Vec<u8> {
    let mut alphas = vec![0; width * height];
    glyph.draw(|x, y, coverage| {
        alphas[y as usize * width + x as usize] = (coverage * 255.0 + 0.5) as u8;
    });
    alphas
}
