//! The digits of the indices as pixels, in a few shades so that they fit a palette.

use std::ops::Range;

use mdl_core::Color;
use rustc_hash::FxHashMap;

use super::scanline::Scanline;
use crate::font;
use crate::shape::{Glyph, GlyphForm, PAPER};

/// Three shades and the paper keep a black and white maze at two bits a pixel.
const SHADES: usize = 3;
/// More than a half, since rounding towards the darker shade keeps the strokes of small digits.
const ROUNDING: f32 = 0.6;

/// From the faintest to the colour itself.
pub fn shades(color: Color) -> [Color; SHADES] {
    std::array::from_fn(|shade| mix_with_paper(color, shade + 1))
}

/// `parts` of the colour in [`SHADES`], and the rest paper.
fn mix_with_paper(color: Color, parts: usize) -> Color {
    let [red, green, blue] = std::array::from_fn(|channel| {
        let ink = usize::from(color.channels()[channel]);
        let paper = usize::from(PAPER.channels()[channel]);
        ((ink * parts + paper * (SHADES - parts)) / SHADES) as u8
    });
    Color::rgb(red, green, blue)
}

/// A pixel of a character, from the start of its baseline.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Dot {
    y: i32,
    x: i32,
    shade: u8,
}

/// The sorted dots of each character, worked out once.
#[derive(Default)]
pub struct Stamps {
    dots: FxHashMap<GlyphForm, Vec<Dot>>,
}

impl Stamps {
    pub fn rows(&mut self, glyph: &Glyph) -> Range<i32> {
        let dots = self.dots(glyph.form);
        match (dots.first(), dots.last()) {
            (Some(first), Some(last)) => glyph.y + first.y..glyph.y + last.y + 1,
            _ => 0..0,
        }
    }

    pub fn paint(&mut self, glyph: &Glyph, inks: &[u32; SHADES], y: i32, line: &mut Scanline) {
        let dots = self.dots(glyph.form);
        let row = y - glyph.y;
        let first = dots.partition_point(|dot| dot.y < row);
        for dot in dots[first..].iter().take_while(|dot| dot.y == row) {
            let x = glyph.x + dot.x;
            line.fill(x..x + 1, inks[usize::from(dot.shade)]);
        }
    }

    fn dots(&mut self, form: GlyphForm) -> &[Dot] {
        self.dots.entry(form).or_insert_with(|| sorted_dots(form))
    }
}

fn sorted_dots(form: GlyphForm) -> Vec<Dot> {
    let mut dots = Vec::new();
    font::cover(form.character, form.size, |x, y, coverage| {
        let parts = (coverage.min(1.0) * SHADES as f32 + ROUNDING) as u8;
        if parts == 0 {
            return;
        }
        let shade = parts - 1;
        if form.turned {
            dots.push(Dot {
                y: -1 - x,
                x: y,
                shade,
            });
        } else {
            dots.push(Dot { y, x, shade });
        }
    });
    dots.sort_unstable();
    dots
}
