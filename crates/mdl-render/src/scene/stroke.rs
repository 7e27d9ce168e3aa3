//! A line as shapes: solid, dashed or dotted, with or without arrows.

use std::ops::Range;

use mdl_syntax::style::{Stroke, Style};

use super::Shape;

pub type Point = [f64; 2];

/// In widths of the line. An arrow takes the place of one dash or two dots, so it keeps their rhythm.
const ARROW_LENGTH: f64 = 3.2;
const ARROW_HALF_WIDTH: f64 = 1.35;
const FIRST_ARROW: f64 = 3.9;
const ARROW_SPACING: f64 = 15.9;

/// Straight segments, which need not all join.
#[derive(Default)]
pub struct Path {
    segments: Vec<Segment>,
    pen: Point,
}

struct Segment {
    from: Point,
    to: Point,
    /// Its part of the path's length.
    span: Range<f64>,
}

impl Segment {
    fn ahead(&self) -> Point {
        let length = (self.span.end - self.span.start).max(f64::MIN_POSITIVE);
        [0, 1].map(|axis| (self.to[axis] - self.from[axis]) / length)
    }

    fn at(&self, distance: f64, aside: f64) -> [f32; 2] {
        let ([x, y], along) = (self.ahead(), distance - self.span.start);
        snap([
            self.from[0] + x * along - y * aside,
            self.from[1] + y * along + x * aside,
        ])
    }

    fn line(&self, span: Range<f64>, width: f64) -> Option<Shape> {
        let (start, end) = (span.start.max(self.span.start), span.end.min(self.span.end));
        (start <= end).then(|| Shape::Line {
            from: self.at(start, 0.0),
            to: self.at(end, 0.0),
            width: width as f32,
        })
    }
}

impl Path {
    pub fn length(&self) -> f64 {
        self.segments.last().map_or(0.0, |segment| segment.span.end)
    }

    /// Starts a new piece, which is a dot until it goes somewhere.
    pub fn move_to(&mut self, point: Point) {
        self.segments.push(Segment {
            from: point,
            to: point,
            span: self.length()..self.length(),
        });
        self.pen = point;
    }

    pub fn line_to(&mut self, to: Point) {
        let (from, start) = (std::mem::replace(&mut self.pen, to), self.length());
        let (x, y) = (to[0] - from[0], to[1] - from[1]);
        let end = start + (x * x + y * y).sqrt();
        let goes_on = |[ahead_x, ahead_y]: Point| {
            (ahead_x * y - ahead_y * x).abs() < 1e-6 && ahead_x * x + ahead_y * y >= 0.0
        };
        match self.segments.last_mut() {
            Some(last) if goes_on(last.ahead()) => (last.to, last.span.end) = (to, end),
            _ => self.segments.push(Segment {
                from,
                to,
                span: start..end,
            }),
        }
    }

    /// Draws the first `shown` pixels of its length, as far as they may show in a picture of this size.
    pub fn shapes(&self, style: &Style, width: f64, shown: f64, size: (u32, u32)) -> Vec<Shape> {
        // Finer patterns would be a blur of very many shapes.
        let scale = width.max(1.0);
        let (period, dash) = match style.stroke {
            Stroke::Solid => (scale / 2.0, 0.0),
            Stroke::Dashed => (4.0 * scale, 2.0 * scale),
            Stroke::Dotted => (2.0 * scale, 0.0),
        };
        let mut shapes = Vec::new();
        let mut next_arrow = if self.length() < (FIRST_ARROW + ARROW_LENGTH) * scale {
            0.0
        } else {
            FIRST_ARROW * scale
        };
        for segment in self
            .segments
            .iter()
            .take_while(|segment| segment.span.start <= shown)
        {
            // Arrows wait for a straight stretch, so that none sticks out of a corner.
            let mut arrows = Vec::new();
            let clearance = if segment.span.start > 0.0 { scale } else { 0.0 };
            let after = |distance: f64| {
                (distance.max(segment.span.start + clearance) / period).ceil() * period
            };
            while style.arrows
                && after(next_arrow) + (ARROW_LENGTH - 0.5) * scale <= segment.span.end.min(shown)
            {
                arrows.push(after(next_arrow));
                next_arrow = after(next_arrow) + ARROW_SPACING * scale;
            }
            let shows = |axis: usize, side: u32| {
                let (from, to) = (segment.from[axis], segment.to[axis]);
                from.max(to) > -2.0 * scale && from.min(to) < f64::from(side) + 2.0 * scale
            };
            if !(shows(0, size.0) && shows(1, size.1)) {
                continue;
            }
            shapes.extend(arrows.iter().map(|&at| {
                let (back, half) = (at - scale / 2.0, ARROW_HALF_WIDTH * width);
                let tip = segment.at(back + ARROW_LENGTH * scale, 0.0);
                Shape::Polygon([segment.at(back, -half), tip, tip, segment.at(back, half)])
            }));
            if style.stroke == Stroke::Solid {
                shapes.extend(segment.line(0.0..shown, width));
                continue;
            }
            let starts = ((segment.span.start / period) as u64
                ..=(segment.span.end / period) as u64)
                .map(|n| n as f64 * period);
            let is_free = |&start: &f64| {
                let before = arrows[..arrows.partition_point(|&at| at <= start)].last();
                before.is_none_or(|at| start > at + ARROW_LENGTH * scale)
            };
            shapes.extend(
                starts
                    .filter(is_free)
                    .filter_map(|start| segment.line(start..shown.min(start + dash), width)),
            );
        }
        shapes
    }
}

pub fn dot(centre: Point, diameter: f64) -> Shape {
    Shape::Line {
        from: snap(centre),
        to: snap(centre),
        width: diameter as f32,
    }
}

/// Sixteenths of a pixel are short to write, and exact wherever a window puts them.
pub fn snap(point: Point) -> [f32; 2] {
    point.map(|value| ((value * 16.0 + 0.501).floor() / 16.0) as f32)
}
