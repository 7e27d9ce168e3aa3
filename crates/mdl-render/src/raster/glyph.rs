//! Characters as pixels.

use std::ops::Range;

use mdl_core::Color;
use rustc_hash::FxHashMap;

use super::Scanline;
use crate::font;
use crate::scene::{Glyph, PAPER};

/// Three shades and the paper keep a black and white maze at two bits a pixel.
const SHADES: usize = 3;

/// From the faintest to the colour itself.
pub fn shades(color: Color) -> [Color; SHADES] {
    std::array::from_fn(|shade| {
        let [red, green, blue] = std::array::from_fn(|channel| {
            let (ink, paper) = (
                usize::from(color.channels()[channel]),
                usize::from(PAPER.channels()[channel]),
            );
            ((ink * (shade + 1) + paper * (SHADES - 1 - shade)) / SHADES) as u8
        });
        Color::rgb(red, green, blue)
    })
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
pub struct Stamps(FxHashMap<(char, i32, bool), Vec<Dot>>);

impl Stamps {
    pub fn rows(&mut self, glyph: &Glyph) -> Range<i32> {
        let dots = self.dots(glyph);
        dots.first().zip(dots.last()).map_or(0..0, |(first, last)| {
            glyph.y + first.y..glyph.y + last.y + 1
        })
    }

    pub fn paint(&mut self, glyph: &Glyph, inks: &[u32; SHADES], y: i32, line: &mut Scanline) {
        let (dots, y) = (self.dots(glyph), y - glyph.y);
        for dot in dots[dots.partition_point(|dot| dot.y < y)..]
            .iter()
            .take_while(|dot| dot.y == y)
        {
            line.fill(
                glyph.x + dot.x..glyph.x + dot.x + 1,
                inks[usize::from(dot.shade)],
            );
        }
    }

    fn dots(&mut self, glyph: &Glyph) -> &[Dot] {
        self.0
            .entry((glyph.character, glyph.size, glyph.turned))
            .or_insert_with(|| {
                let mut dots = Vec::new();
                font::cover(glyph.character, glyph.size, |x, y, coverage| {
                    // Rounding towards the darker shade keeps the thin strokes of small digits.
                    if let Some(shade) =
                        ((coverage.min(1.0) * SHADES as f32 + 0.6) as u8).checked_sub(1)
                    {
                        dots.push(if glyph.turned {
                            Dot {
                                y: -1 - x,
                                x: y,
                                shade,
                            }
                        } else {
                            Dot { y, x, shade }
                        });
                    }
                });
                dots.sort_unstable();
                dots
            })
    }
}
