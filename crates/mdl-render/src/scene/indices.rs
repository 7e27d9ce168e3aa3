//! The row and column numbers in the margin.
//!
//! The margin is one unit wide. Numbers shrink to fit it as far as they stay legible; then row numbers turn on their
//! side. Where the font would blur they are made of dots, and a margin too narrow even for those stays empty.

use mdl_core::Color;

use super::{Glyph, Group, Shape};
use crate::font;
use crate::layout::Axis;
use crate::layout::Layout;
use crate::layout::Rect;

const INK: Color = Color::BLACK;
const SMALLEST_FONT: i32 = 7;
/// Bounds the memory that a glyph takes.
const LARGEST_FONT: i32 = 400;
const DOTTED_SIZE: i32 = 5;
/// Five rows of three dots, an octal digit a row.
const DOTTED_DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71222, 0o75757, 0o75717,
];

pub fn labels(layout: &Layout) -> Vec<Group> {
    let unit = layout.unit;
    if unit <= DOTTED_SIZE {
        return Vec::new();
    }
    let gap = (unit / 8).max(1);
    let most_digits = |axis: &Axis| (axis.cells().end - 1).to_string().len() as i32;
    let (row_digits, col_digits) = (most_digits(&layout.rows), most_digits(&layout.cols));
    let fits = |digits: i32, size: i32| digits * advance(size) + gap <= unit;
    let size = if unit < SMALLEST_FONT + 2 {
        DOTTED_SIZE
    } else {
        let usual = (unit * 2 / 5).clamp(SMALLEST_FONT, LARGEST_FONT);
        (SMALLEST_FONT..=usual)
            .rev()
            .find(|&size| fits(row_digits.max(col_digits), size))
            .unwrap_or(SMALLEST_FONT)
    };
    let (advance, turned) = (advance(size), !fits(row_digits, size));
    let baseline = unit - gap;

    let mut glyphs = Vec::new();
    let mut write = |number: &str, x: i32, y: i32, turned: bool| {
        for (character, offset) in number.chars().zip((0..).map(|place| place * advance)) {
            let (x, y) = if turned {
                (x, y - offset)
            } else {
                (x + offset, y)
            };
            glyphs.push(Glyph {
                character,
                size,
                x,
                y,
                turned,
            });
        }
    };
    let length = |number: &str| number.len() as i32 * advance;
    for (number, start) in spread(&layout.cols, advance * 2 / 3, length) {
        write(&number, start, baseline, false);
    }
    if turned {
        for (number, start) in spread(&layout.rows, advance * 2 / 3, length) {
            write(&number, baseline, start + length(&number), true);
        }
    } else {
        for (number, start) in spread(&layout.rows, size / 3, |_| size) {
            write(&number, baseline - length(&number), start + size, false);
        }
    }
    vec![if size == DOTTED_SIZE {
        Group::Shapes(INK, glyphs.iter().flat_map(dots).collect())
    } else {
        Group::Text(INK, glyphs)
    }]
}

fn advance(size: i32) -> i32 {
    if size == DOTTED_SIZE {
        4
    } else {
        font::digit_advance(size)
    }
}

/// Every number, or every 2nd, 5th, 10th and so on to keep `gap` between them, each with its first pixel.
fn spread(axis: &Axis, gap: i32, length: impl Fn(&str) -> i32) -> Vec<(String, i32)> {
    let needed = length(&(axis.cells().end - 1).to_string()) + gap;
    let mut steps = (0..6).flat_map(|power| [1, 2, 5].map(|step| step * 10_u32.pow(power)));
    // Two steps span as many narrow cells as wide ones.
    let step = steps
        .find(|step| axis.edge(2 * step) - axis.edge(0) >= 2 * needed)
        .unwrap_or(u32::MAX);
    let place = |index: u32| {
        let number = index.to_string();
        let pixels = axis.centred(index, length(&number));
        (pixels.start >= 0 && i64::from(pixels.end) <= axis.length())
            .then_some((number, pixels.start))
    };
    axis.cells()
        .step_by(step as usize)
        .filter_map(place)
        .collect()
}

fn dots(glyph: &Glyph) -> impl Iterator<Item = Shape> {
    let pattern = glyph
        .character
        .to_digit(10)
        .map_or(0, |digit| DOTTED_DIGITS[digit as usize]);
    (0..15)
        .filter(move |bit| pattern >> bit & 1 == 1)
        .map(|bit| {
            let (along, up) = (2 - bit % 3, bit / 3);
            let (x, y) = if glyph.turned {
                (glyph.x - 1 - up, glyph.y - 1 - along)
            } else {
                (glyph.x + along, glyph.y - 1 - up)
            };
            Shape::Rect(Rect::new(x..x + 1, y..y + 1))
        })
}
