//! The row and column numbers in the margin.
//!
//! The margin is one unit wide. Numbers shrink to fit it for as long as they stay legible, and
//! then row numbers turn on their side. Where the font would blur, they are made of dots. A margin
//! too narrow even for those stays empty.

use crate::axis::{Axis, round_strides};
use crate::font;
use crate::geometry::Rect;
use crate::layout::Layout;
use crate::shape::{Glyph, GlyphForm, Group, INK, Shape};

const SMALLEST_FONT: i32 = 7;
/// Bounds the memory that a glyph takes.
const LARGEST_FONT: i32 = 400;
const DOTTED_HEIGHT: i32 = 5;
const DOTTED_WIDTH: i32 = 3;
/// Five rows of three dots, from the top. Each octal digit is a row.
const DOTTED_DIGITS: [u16; 10] = [
    0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71222, 0o75757, 0o75717,
];

/// `None` if the margin is too narrow.
pub fn draw(layout: &Layout) -> Option<Group> {
    if layout.unit <= DOTTED_HEIGHT {
        return None;
    }
    let size = digit_size(layout);
    let advance = advance(size);
    // Numbers stand on this `y` above the maze, and end at this `x` beside it.
    let inner_edge = layout.unit - gap_to_maze(layout);
    let length = |text: &str| text.len() as i32 * advance;
    let word_space = advance * 2 / 3;

    let mut writer = NumberWriter {
        size,
        advance,
        glyphs: Vec::new(),
    };
    for number in spread(&layout.cols, word_space, length) {
        writer.write_level(&number.text, number.start, inner_edge);
    }
    if fits_margin(most_digits(&layout.rows), size, layout) {
        let line_space = size / 3;
        for number in spread(&layout.rows, line_space, |_| size) {
            let x = inner_edge - length(&number.text);
            writer.write_level(&number.text, x, number.start + size);
        }
    } else {
        for number in spread(&layout.rows, word_space, length) {
            let y = number.start + length(&number.text);
            writer.write_turned(&number.text, inner_edge, y);
        }
    }

    if size == DOTTED_HEIGHT {
        Some(Group::Shapes(INK, dots(&writer.glyphs)))
    } else {
        Some(Group::Text(INK, writer.glyphs))
    }
}

/// The largest height of a digit at which every number fits, or else the smallest legible one.
fn digit_size(layout: &Layout) -> i32 {
    // The font needs a pixel above it and a pixel below.
    if layout.unit < SMALLEST_FONT + 2 {
        return DOTTED_HEIGHT;
    }
    let usual = (layout.unit * 2 / 5).clamp(SMALLEST_FONT, LARGEST_FONT);
    let digits = most_digits(&layout.rows).max(most_digits(&layout.cols));
    (SMALLEST_FONT..=usual)
        .rev()
        .find(|&size| fits_margin(digits, size, layout))
        .unwrap_or(SMALLEST_FONT)
}

fn fits_margin(digits: i32, size: i32, layout: &Layout) -> bool {
    digits * advance(size) + gap_to_maze(layout) <= layout.unit
}

fn gap_to_maze(layout: &Layout) -> i32 {
    (layout.unit / 8).max(1)
}

fn last_number(axis: &Axis) -> String {
    (axis.end - 1).to_string()
}

fn most_digits(axis: &Axis) -> i32 {
    last_number(axis).len() as i32
}

/// The pixels from one digit to the next.
fn advance(size: i32) -> i32 {
    if size == DOTTED_HEIGHT {
        DOTTED_WIDTH + 1
    } else {
        font::digit_advance(size)
    }
}

struct Number {
    text: String,
    /// Its first pixel along the axis.
    start: i32,
}

/// Every number, or every 2nd, 5th, 10th and so on, to keep `space` pixels between them. `length`
/// says how many pixels a number takes along the axis.
fn spread(axis: &Axis, space: i32, length: impl Fn(&str) -> i32) -> Vec<Number> {
    let needed = length(&last_number(axis)) + space;
    // Two strides are measured, since they span as many narrow cells as wide ones.
    let stride = round_strides()
        .find(|stride| axis.edge(2 * stride) - axis.edge(0) >= 2 * needed)
        .unwrap_or(u32::MAX);

    let mut numbers = Vec::new();
    for index in axis.cells().step_by(stride as usize) {
        let text = index.to_string();
        let pixels = axis.centred(index, length(&text));
        let is_in_picture = pixels.start >= 0 && i64::from(pixels.end) <= axis.length();
        if is_in_picture {
            numbers.push(Number {
                text,
                start: pixels.start,
            });
        }
    }
    numbers
}

struct NumberWriter {
    size: i32,
    advance: i32,
    glyphs: Vec<Glyph>,
}

impl NumberWriter {
    /// From left to right.
    fn write_level(&mut self, text: &str, mut x: i32, y: i32) {
        for character in text.chars() {
            let form = GlyphForm {
                character,
                size: self.size,
                turned: false,
            };
            self.glyphs.push(Glyph { form, x, y });
            x += self.advance;
        }
    }

    /// From bottom to top.
    fn write_turned(&mut self, text: &str, x: i32, mut y: i32) {
        for character in text.chars() {
            let form = GlyphForm {
                character,
                size: self.size,
                turned: true,
            };
            self.glyphs.push(Glyph { form, x, y });
            y -= self.advance;
        }
    }
}

/// The digits as single pixels.
fn dots(glyphs: &[Glyph]) -> Vec<Shape> {
    let mut dots = Vec::new();
    for glyph in glyphs {
        let Some(digit) = glyph.form.character.to_digit(10) else {
            continue;
        };
        let pattern = DOTTED_DIGITS[digit as usize];
        for bit in 0..DOTTED_WIDTH * DOTTED_HEIGHT {
            if pattern & (1 << bit) == 0 {
                continue;
            }
            // The lowest bit is the bottom right dot.
            let along = DOTTED_WIDTH - 1 - bit % DOTTED_WIDTH;
            let up = bit / DOTTED_WIDTH;
            let pixel = if glyph.form.turned {
                Rect::square(glyph.x - 1 - up, glyph.y - 1 - along, 1)
            } else {
                Rect::square(glyph.x + along, glyph.y - 1 - up, 1)
            };
            dots.push(Shape::Rect(pixel));
        }
    }
    dots
}
