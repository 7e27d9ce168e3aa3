//! Shapes with soft edges. Each pixel is sampled at 8 x 8 points, so shapes of one group join without a seam.

use std::ops::Range;

use mdl_core::Color;

use super::Scanline;
use crate::scene::Shape;

const SAMPLES: i32 = 8;

/// Which samples of each pixel in a scanline are covered: a byte for each row of samples.
#[derive(Default)]
pub struct Coverage {
    masks: Vec<u64>,
    touched: Vec<Range<i32>>,
}

impl Coverage {
    pub fn add(&mut self, shape: &Shape, y: i32, line: &Scanline) {
        let width = line.clip(0..i32::MAX).end;
        self.masks.resize(width as usize, 0);
        let (mut first, mut end) = (width, 0);
        for row in 0..SAMPLES {
            let Some((left, right)) = span(shape, y as f32 + (row as f32 + 0.5) / SAMPLES as f32)
            else {
                continue;
            };
            let [left, right] = [left, right]
                .map(|x| ((x * SAMPLES as f32).round() as i32).clamp(0, width * SAMPLES));
            let pixels = left / SAMPLES..(right + SAMPLES - 1) / SAMPLES;
            (first, end) = (first.min(pixels.start), end.max(pixels.end));
            for x in pixels {
                let before = |sample: i32| (1_u64 << (sample - x * SAMPLES).clamp(0, SAMPLES)) - 1;
                self.masks[x as usize] |= (before(right) & !before(left)) << (row * SAMPLES);
            }
        }
        self.touched.push(first..end);
    }

    /// Paints what was added on an RGB scanline, and forgets it.
    pub fn paint(&mut self, color: Color, line: &mut Scanline) {
        for x in self.touched.drain(..).flatten() {
            let covered = std::mem::take(&mut self.masks[x as usize]).count_ones();
            if covered > 0 {
                line.tint(x, color, (covered * 255 / u64::BITS) as u8);
            }
        }
    }
}

/// Where a level line enters and leaves a shape.
pub fn span(shape: &Shape, y: f32) -> Option<(f32, f32)> {
    match *shape {
        Shape::Rect(rect) => (rect.top as f32..rect.bottom as f32)
            .contains(&y)
            .then_some((rect.left as f32, rect.right as f32)),
        Shape::Disc(square) => {
            let (centre, radius) = square.disc();
            chord(centre, radius, y)
        }
        Shape::Polygon(corners) => crossings(corners, y).reduce(hull),
        Shape::Line { from, to, width } => {
            let (dx, dy, radius) = (to[0] - from[0], to[1] - from[1], width / 2.0);
            let scale = radius / (dx * dx + dy * dy).sqrt().max(f32::EPSILON);
            let beside =
                |[x, y]: [f32; 2], side: f32| [x - dy * scale * side, y + dx * scale * side];
            let body = [
                beside(from, 1.0),
                beside(to, 1.0),
                beside(to, -1.0),
                beside(from, -1.0),
            ];
            crossings(body, y)
                .chain(chord(from, radius, y))
                .chain(chord(to, radius, y))
                .reduce(hull)
        }
    }
}

fn hull(a: (f32, f32), b: (f32, f32)) -> (f32, f32) {
    (a.0.min(b.0), a.1.max(b.1))
}

fn chord(centre: [f32; 2], radius: f32, y: f32) -> Option<(f32, f32)> {
    let square = radius * radius - (y - centre[1]) * (y - centre[1]);
    (square > 0.0).then(|| (centre[0] - square.sqrt(), centre[0] + square.sqrt()))
}

fn crossings(corners: [[f32; 2]; 4], y: f32) -> impl Iterator<Item = (f32, f32)> {
    (0..4).filter_map(move |side| {
        let ([x0, y0], [x1, y1]) = (corners[side], corners[(side + 1) % 4]);
        ((y0 <= y) != (y1 <= y))
            .then(|| x0 + (x1 - x0) * (y - y0) / (y1 - y0))
            .map(|x| (x, x))
    })
}
