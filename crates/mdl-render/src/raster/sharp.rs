//! Shapes with sharp edges: each pixel is either inside or outside.

use std::ops::Range;

use super::{disc, smooth};
use crate::shape::{Line, Shape};

/// The scanlines that a shape may touch, whether its edges are sharp or soft.
pub fn rows(shape: &Shape) -> Range<i32> {
    match *shape {
        Shape::Rect(rect) => rect.top..rect.bottom,
        Shape::Disc(square) => square.top..square.bottom + 1,
        Shape::Polygon(corners) => {
            let heights = corners.map(|[_, y]| y);
            let top = heights.into_iter().fold(f32::INFINITY, f32::min);
            let bottom = heights.into_iter().fold(f32::NEG_INFINITY, f32::max);
            line_extent(top, bottom, 0.0)
        }
        Shape::Line(line) => {
            let [_, from_y] = line.from;
            let [_, to_y] = line.to;
            line_extent(from_y, to_y, line.width)
        }
    }
}

/// The pixels that a shape covers on one of its scanlines.
pub fn pixels(shape: &Shape, y: i32) -> Range<i32> {
    match *shape {
        Shape::Rect(rect) => rect.left..rect.right,
        Shape::Polygon(_) => match smooth::span(shape, y as f32 + 0.5) {
            Some(span) => span.left.round() as i32..span.right.round() as i32,
            None => 0..0,
        },
        Shape::Disc(square) => disc::span(square, y),
        Shape::Line(line) => line_pixels(line, y),
    }
}

/// The pixels that a line may touch along one axis.
fn line_extent(from: f32, to: f32, width: f32) -> Range<i32> {
    let start = from.min(to) - width / 2.0;
    let end = from.max(to) + width / 2.0;
    start.floor() as i32..end.ceil() as i32
}

/// The pixels whose centres lie within half the width of the line.
fn line_pixels(line: Line, y: i32) -> Range<i32> {
    let [from_x, from_y] = line.from;
    let [to_x, to_y] = line.to;
    let dx = f64::from(to_x - from_x);
    let dy = f64::from(to_y - from_y);
    let length_squared = (dx * dx + dy * dy).max(f64::EPSILON);
    let radius = f64::from(line.width) / 2.0;
    let covers = |&x: &i32| {
        // The pixel's centre, first from the start of the line and then from its nearest point.
        let right = f64::from(x) + 0.5 - f64::from(from_x);
        let down = f64::from(y) + 0.5 - f64::from(from_y);
        let along = ((right * dx + down * dy) / length_squared).clamp(0.0, 1.0);
        let right = right - along * dx;
        let down = down - along * dy;
        right * right + down * down <= radius * radius
    };

    let mut candidates = line_extent(from_x, to_x, line.width);
    let Some(first) = candidates.find(covers) else {
        return 0..0;
    };
    let last = candidates.rfind(covers).unwrap_or(first);
    first..last + 1
}
