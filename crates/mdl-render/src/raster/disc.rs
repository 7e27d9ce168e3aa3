//! The pixels of a disc, chosen as the Java suite's pictures have them.
//!
//! Java takes each quarter of a circle as a cubic curve, cuts that into chords, and fills the
//! pixels whose top left corner lies inside them. Its rounding decides the close calls, so the
//! precision of each number here matters.

use std::ops::Range;

use crate::geometry::Rect;

/// How far along its tangents a quarter circle has its control points, in radii.
const HANDLE: f64 = 0.552_284_749_830_793_3;
const NEAR: f64 = 0.5 - HANDLE / 2.0;
const FAR: f64 = 0.5 + HANDLE / 2.0;
/// The `x` of each quarter's control points, clockwise from the right, in diameters. Their `y` is
/// the `x` of the quarter before.
const QUARTERS: [[f64; 4]; 4] = [
    [1.0, 1.0, FAR, 0.5],
    [0.5, NEAR, 0.0, 0.0],
    [0.0, 0.0, NEAR, 0.5],
    [0.5, FAR, 1.0, 1.0],
];
/// The ends of chords lie on a grid this many times finer than the pixels.
const FINE: i64 = 1024;
/// A curve of more pixels than this is halved first.
const LONGEST_CURVE: f32 = 256.0;
/// The part of a curve that a chord spans at most.
const LONGEST_STEP: f64 = 0.125;
/// Chords get shorter where the next would turn away by more pixels than this.
const SHARPEST_BEND: f64 = 4.0;

// Each coefficient of a curve is cut to a whole number of these parts of a pixel.
const CUBIC_PARTS: f64 = 128.0;
const SQUARE_PARTS: f64 = 2048.0;
const LINEAR_PARTS: f64 = 8192.0;

/// One coordinate of the four control points of a curve.
type Controls = [f32; 4];
/// `[x, y]` on the fine grid.
type Corner = [i64; 2];

/// The pixels that the disc in a square covers on a scanline.
pub fn span(square: Rect, y: i32) -> Range<i32> {
    let diameter = f64::from(square.width());
    let controls = |quarter: usize, start: i32| {
        QUARTERS[quarter % 4].map(|part| (f64::from(start) + part * diameter) as f32)
    };
    let mut corners = Vec::new();
    for quarter in 0..4 {
        let xs = controls(quarter, square.left);
        let ys = controls(quarter + 3, square.top);
        flatten(xs, ys, &mut corners);
    }

    let mut crossings = Vec::new();
    for (index, &from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        if let Some(x) = crossing(from, to, y.into()) {
            crossings.push(x);
        }
    }
    match (crossings.iter().min(), crossings.iter().max()) {
        (Some(&left), Some(&right)) => left..right,
        _ => 0..0,
    }
}

/// Cuts a curve into chords, and adds the start of each.
fn flatten(xs: Controls, ys: Controls, corners: &mut Vec<Corner>) {
    if is_long(xs) || is_long(ys) {
        let [first_xs, second_xs] = halves(xs);
        let [first_ys, second_ys] = halves(ys);
        flatten(first_xs, first_ys, corners);
        flatten(second_xs, second_ys, corners);
        return;
    }
    let to_fine = |pixels: f64| (pixels * FINE as f64).floor() as i64;
    let mut t = 0.0;
    let mut step = LONGEST_STEP;
    while t < 1.0 {
        corners.push([to_fine(value(xs, t)), to_fine(value(ys, t))]);
        while bends_sharply(xs, t, step) || bends_sharply(ys, t, step) {
            step /= 2.0;
        }
        t += step;
    }
}

fn is_long([first, .., last]: Controls) -> bool {
    (last - first).abs() > LONGEST_CURVE
}

fn bends_sharply(controls: Controls, t: f64, step: f64) -> bool {
    let here = value(controls, t);
    let next = value(controls, t + step);
    let after_next = value(controls, t + 2.0 * step);
    (here - 2.0 * next + after_next).abs() > SHARPEST_BEND
}

/// Splits a curve by de Casteljau's rule: the midpoints of the midpoints of the midpoints.
fn halves([p0, p1, p2, p3]: Controls) -> [Controls; 2] {
    let p01 = p0.midpoint(p1);
    let p12 = p1.midpoint(p2);
    let p23 = p2.midpoint(p3);
    let p012 = p01.midpoint(p12);
    let p123 = p12.midpoint(p23);
    let middle = p012.midpoint(p123);
    [[p0, p01, p012, middle], [middle, p123, p23, p3]]
}

/// The coordinate at `t`, which goes from 0 to 1 along the curve.
fn value([p0, p1, p2, p3]: Controls, t: f64) -> f64 {
    let cut = |number: f32, parts: f64| (f64::from(number) * parts).trunc() / parts;
    let cubic = cut(-p0 + 3.0 * p1 - 3.0 * p2 + p3, CUBIC_PARTS);
    let square = cut(3.0 * p0 - 6.0 * p1 + 3.0 * p2, SQUARE_PARTS);
    let linear = cut(-3.0 * p0 + 3.0 * p1, LINEAR_PARTS);
    let constant = cut(p0, FINE as f64);
    constant + t * (linear + t * (square + t * cubic))
}

/// The first pixel at or right of where a chord crosses the top of a scanline.
fn crossing(from: Corner, to: Corner, y: i64) -> Option<i32> {
    let mut ends = [from, to];
    ends.sort_by_key(|&[_, y]| y);
    let [[top_x, top_y], [bottom_x, bottom_y]] = ends;
    if !(top_y..bottom_y).contains(&(y * FINE)) {
        return None;
    }
    // Java steps down to the chord's first scanline, and from there by a rounded slope.
    let next_pixel = |fine: i64| (fine + FINE - 1).div_euclid(FINE);
    let shift = |down: i64| (bottom_x - top_x) * down / (bottom_y - top_y);
    let first_y = next_pixel(top_y);
    let first_x = top_x + shift(first_y * FINE - top_y);
    Some(next_pixel(first_x + (y - first_y) * shift(FINE)) as i32)
}
