//! Turns a line into shapes: solid, dashed or dotted, with or without arrows.

use std::ops::Range;

use mdl_syntax::style::{Stroke, Style};

use crate::geometry::Size;
use crate::shape::{Line, Shape};

/// `[x, y]`
pub type Point = [f64; 2];

// In widths of the line. An arrow takes the place of one dash or two dots, so it keeps their
// rhythm.
const ARROW_LENGTH: f64 = 3.2;
const ARROW_HALF_WIDTH: f64 = 1.35;
const FIRST_ARROW: f64 = 3.9;
const ARROW_SPACING: f64 = 15.9;
/// No part of a line or an arrow is farther than this from its segment.
const WIDEST_REACH: f64 = 2.0;

/// A point this many pixels to the side of a segment still lies straight ahead of it.
const STRAIGHT_TOLERANCE: f64 = 1e-6;

/// Straight segments, which need not all join. A distance is measured along them from the start.
#[derive(Default)]
pub struct Polyline {
    segments: Vec<Segment>,
    pen: Point,
}

impl Polyline {
    pub fn length(&self) -> f64 {
        match self.segments.last() {
            Some(last) => last.span.end,
            None => 0.0,
        }
    }

    /// Starts a new piece, which is a dot until it goes somewhere.
    pub fn move_to(&mut self, point: Point) {
        let length = self.length();
        self.segments.push(Segment {
            from: point,
            to: point,
            span: length..length,
        });
        self.pen = point;
    }

    pub fn line_to(&mut self, to: Point) {
        let from = self.pen;
        self.pen = to;
        let [dx, dy] = difference(from, to);
        let start = self.length();
        let end = start + (dx * dx + dy * dy).sqrt();
        if let Some(last) = self.segments.last_mut()
            && last.is_continued_by([dx, dy])
        {
            last.to = to;
            last.span.end = end;
        } else {
            self.segments.push(Segment {
                from,
                to,
                span: start..end,
            });
        }
    }

    /// Draws the first `shown` pixels of its length, leaving out segments outside the picture.
    pub fn shapes(&self, style: &Style, width: f64, shown: f64, picture: Size) -> Vec<Shape> {
        let pattern = Pattern::new(style.stroke, width, shown);
        let is_short = self.length() < (FIRST_ARROW + ARROW_LENGTH) * pattern.scale;
        let mut next_arrow = if is_short {
            0.0
        } else {
            FIRST_ARROW * pattern.scale
        };

        let mut shapes = Vec::new();
        for segment in &self.segments {
            if segment.span.start > shown {
                break;
            }
            // Arrows are placed on unseen segments too, so that every window agrees on them.
            let arrows = if style.arrows {
                pattern.place_arrows(segment, &mut next_arrow)
            } else {
                Vec::new()
            };
            if !segment.comes_near(picture, WIDEST_REACH * pattern.scale) {
                continue;
            }
            for &distance in &arrows {
                shapes.push(pattern.arrow(segment, distance));
            }
            if style.stroke == Stroke::Solid {
                segment.draw_part(0.0..shown, width, &mut shapes);
            } else {
                pattern.draw_dashes(segment, &arrows, &mut shapes);
            }
        }
        shapes
    }
}

/// The sizes of a line's dashes and arrows, in pixels.
struct Pattern {
    width: f64,
    /// The width, but at least a pixel. A finer pattern would be a blur of very many shapes.
    scale: f64,
    /// Dashes and arrows start at multiples of this.
    period: f64,
    /// Without the round ends, so 0 for a dot.
    dash_length: f64,
    /// The distance at which the line stops.
    shown: f64,
}

impl Pattern {
    fn new(stroke: Stroke, width: f64, shown: f64) -> Self {
        let scale = width.max(1.0);
        let period = match stroke {
            Stroke::Solid => scale / 2.0,
            Stroke::Dashed => 4.0 * scale,
            Stroke::Dotted => 2.0 * scale,
        };
        let dash_length = if stroke == Stroke::Dashed {
            2.0 * scale
        } else {
            0.0
        };
        Self {
            width,
            scale,
            period,
            dash_length,
            shown,
        }
    }

    /// The distances of the arrows on a segment. `next_arrow` is the earliest distance for one.
    /// An arrow waits for a segment that is long enough, so that none sticks out of a corner.
    fn place_arrows(&self, segment: &Segment, next_arrow: &mut f64) -> Vec<f64> {
        let corner_clearance = if segment.span.start > 0.0 {
            self.scale
        } else {
            0.0
        };
        let mut arrows = Vec::new();
        loop {
            let earliest = next_arrow.max(segment.span.start + corner_clearance);
            let distance = (earliest / self.period).ceil() * self.period;
            let tip = distance + (ARROW_LENGTH - 0.5) * self.scale;
            if tip > segment.span.end.min(self.shown) {
                return arrows;
            }
            arrows.push(distance);
            *next_arrow = distance + ARROW_SPACING * self.scale;
        }
    }

    fn arrow(&self, segment: &Segment, distance: f64) -> Shape {
        // Its back is where the round end of a dash would be.
        let back = distance - self.scale / 2.0;
        let half_width = ARROW_HALF_WIDTH * self.width;
        let tip = segment.point_at(back + ARROW_LENGTH * self.scale, 0.0);
        let left = segment.point_at(back, -half_width);
        let right = segment.point_at(back, half_width);
        Shape::Polygon([left, tip, tip, right])
    }

    /// Draws the dashes or dots of a segment, except where an arrow takes their place.
    fn draw_dashes(&self, segment: &Segment, arrows: &[f64], shapes: &mut Vec<Shape>) {
        let first = (segment.span.start / self.period) as u64;
        let last = (segment.span.end / self.period) as u64;
        for number in first..=last {
            let start = number as f64 * self.period;
            let earlier_arrows = &arrows[..arrows.partition_point(|&arrow| arrow <= start)];
            if let Some(arrow) = earlier_arrows.last()
                && start <= arrow + ARROW_LENGTH * self.scale
            {
                continue;
            }
            let end = self.shown.min(start + self.dash_length);
            segment.draw_part(start..end, self.width, shapes);
        }
    }
}

struct Segment {
    from: Point,
    to: Point,
    /// The distances of its two ends.
    span: Range<f64>,
}

impl Segment {
    /// Its direction, as a vector of length 1, or of length 0 for a dot.
    fn ahead(&self) -> Point {
        let length = (self.span.end - self.span.start).max(f64::MIN_POSITIVE);
        difference(self.from, self.to).map(|part| part / length)
    }

    fn is_continued_by(&self, [dx, dy]: Point) -> bool {
        let [ahead_x, ahead_y] = self.ahead();
        let sideways = ahead_x * dy - ahead_y * dx;
        let forwards = ahead_x * dx + ahead_y * dy;
        sideways.abs() < STRAIGHT_TOLERANCE && forwards >= 0.0
    }

    fn point_at(&self, distance: f64, to_the_right: f64) -> [f32; 2] {
        let [x, y] = self.from;
        let [ahead_x, ahead_y] = self.ahead();
        let along = distance - self.span.start;
        snap([
            x + ahead_x * along - ahead_y * to_the_right,
            y + ahead_y * along + ahead_x * to_the_right,
        ])
    }

    fn comes_near(&self, picture: Size, reach: f64) -> bool {
        let overlaps = |from: f64, to: f64, side: u32| {
            from.max(to) > -reach && from.min(to) < f64::from(side) + reach
        };
        let [from_x, from_y] = self.from;
        let [to_x, to_y] = self.to;
        overlaps(from_x, to_x, picture.width) && overlaps(from_y, to_y, picture.height)
    }

    /// Draws the part of it that lies between two distances, if there is one.
    fn draw_part(&self, distances: Range<f64>, width: f64, shapes: &mut Vec<Shape>) {
        let start = distances.start.max(self.span.start);
        let end = distances.end.min(self.span.end);
        if start <= end {
            shapes.push(Shape::Line(Line {
                from: self.point_at(start, 0.0),
                to: self.point_at(end, 0.0),
                width: width as f32,
            }));
        }
    }
}

fn difference([from_x, from_y]: Point, [to_x, to_y]: Point) -> Point {
    [to_x - from_x, to_y - from_y]
}

pub fn dot(centre: Point, diameter: f64) -> Shape {
    Shape::Line(Line {
        from: snap(centre),
        to: snap(centre),
        width: diameter as f32,
    })
}

/// Rounds to sixteenths of a pixel, which are short to write, and exact in every window.
pub fn snap(point: Point) -> [f32; 2] {
    // Just over a half, so that a tie goes the same way whatever its rounding error.
    const HALF: f64 = 0.501;
    point.map(|value| ((value * 16.0 + HALF).floor() / 16.0) as f32)
}
