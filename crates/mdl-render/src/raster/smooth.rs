//! Shapes with soft edges.
//!
//! Each pixel is sampled at 8 x 8 points, so the shapes of one group join without a seam.

use std::ops::Range;

use mdl_core::Color;

use super::scanline::Scanline;
use crate::geometry::Circle;
use crate::shape::{Line, Shape};

/// Across a pixel, and down it.
const SAMPLES: i32 = 8;

/// Which samples of each pixel in a scanline are covered.
#[derive(Default)]
pub struct Coverage {
    /// For each pixel, a byte for each row of its samples.
    masks: Vec<u64>,
    /// The pixels whose masks may not be 0.
    touched: Vec<Range<i32>>,
}

impl Coverage {
    pub fn add(&mut self, shape: &Shape, y: i32, line: &Scanline) {
        let width = line.width();
        self.masks.resize(width as usize, 0);
        let to_sample = |x: f32| ((x * SAMPLES as f32).round() as i32).clamp(0, width * SAMPLES);
        let mut first_pixel = width;
        let mut end_pixel = 0;
        for row in 0..SAMPLES {
            let sample_y = y as f32 + (row as f32 + 0.5) / SAMPLES as f32;
            let Some(span) = span(shape, sample_y) else {
                continue;
            };
            let left = to_sample(span.left);
            let right = to_sample(span.right);
            let pixels = left / SAMPLES..(right + SAMPLES - 1) / SAMPLES;
            first_pixel = first_pixel.min(pixels.start);
            end_pixel = end_pixel.max(pixels.end);
            for x in pixels {
                let covered = samples_before(right, x) & !samples_before(left, x);
                self.masks[x as usize] |= covered << (row * SAMPLES);
            }
        }
        self.touched.push(first_pixel..end_pixel);
    }

    /// Paints what was added on an RGB scanline, and forgets it.
    pub fn paint(&mut self, color: Color, line: &mut Scanline) {
        for x in self.touched.drain(..).flatten() {
            let covered = self.masks[x as usize].count_ones();
            self.masks[x as usize] = 0;
            if covered > 0 {
                line.tint(x, color, (covered * 255 / u64::BITS) as u8);
            }
        }
    }
}

/// A bit for each sample in one row of pixel `x` that lies left of this sample of the scanline.
fn samples_before(sample: i32, x: i32) -> u64 {
    let count = (sample - x * SAMPLES).clamp(0, SAMPLES);
    (1 << count) - 1
}

/// Where a level line enters and leaves a shape.
#[derive(Clone, Copy)]
pub struct Span {
    pub left: f32,
    pub right: f32,
}

impl Span {
    /// The shortest span that holds both.
    fn join(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            right: self.right.max(other.right),
        }
    }
}

pub fn span(shape: &Shape, y: f32) -> Option<Span> {
    match *shape {
        Shape::Rect(rect) => {
            if !(rect.top as f32..rect.bottom as f32).contains(&y) {
                return None;
            }
            Some(Span {
                left: rect.left as f32,
                right: rect.right as f32,
            })
        }
        Shape::Disc(square) => circle_span(square.circle(), y),
        Shape::Polygon(corners) => polygon_span(corners, y),
        Shape::Line(line) => line_span(line, y),
    }
}

/// A line is a rectangle with a circle at each end.
fn line_span(line: Line, y: f32) -> Option<Span> {
    let [from_x, from_y] = line.from;
    let [to_x, to_y] = line.to;
    let dx = to_x - from_x;
    let dy = to_y - from_y;
    let radius = line.width / 2.0;
    let scale = radius / (dx * dx + dy * dy).sqrt().max(f32::EPSILON);
    // From the middle of the line to its side.
    let side_x = -dy * scale;
    let side_y = dx * scale;
    let body = [
        [from_x + side_x, from_y + side_y],
        [to_x + side_x, to_y + side_y],
        [to_x - side_x, to_y - side_y],
        [from_x - side_x, from_y - side_y],
    ];
    let parts = [
        polygon_span(body, y),
        circle_span(
            Circle {
                centre: line.from,
                radius,
            },
            y,
        ),
        circle_span(
            Circle {
                centre: line.to,
                radius,
            },
            y,
        ),
    ];
    parts.into_iter().flatten().reduce(Span::join)
}

fn circle_span(circle: Circle, y: f32) -> Option<Span> {
    let [centre_x, centre_y] = circle.centre;
    let down = y - centre_y;
    let half_chord_squared = circle.radius * circle.radius - down * down;
    if half_chord_squared <= 0.0 {
        return None;
    }
    let half_chord = half_chord_squared.sqrt();
    Some(Span {
        left: centre_x - half_chord,
        right: centre_x + half_chord,
    })
}

fn polygon_span(corners: [[f32; 2]; 4], y: f32) -> Option<Span> {
    let mut span: Option<Span> = None;
    for side in 0..4 {
        let [x0, y0] = corners[side];
        let [x1, y1] = corners[(side + 1) % 4];
        let crosses = (y0 <= y) != (y1 <= y);
        if !crosses {
            continue;
        }
        let x = x0 + (x1 - x0) * (y - y0) / (y1 - y0);
        let crossing = Span { left: x, right: x };
        span = match span {
            Some(span) => Some(span.join(crossing)),
            None => Some(crossing),
        };
    }
    span
}
