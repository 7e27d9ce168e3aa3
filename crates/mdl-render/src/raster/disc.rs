//! The pixels of a disc, chosen as the Java suite's pictures have them.
//!
//! Java takes each quarter of a circle as a cubic curve, cuts that into chords, and fills the pixels whose top left
//! corner lies inside them. Its rounding decides the close calls, so the precision of each number here matters.

use std::ops::Range;

use crate::layout::Rect;

/// How far along its tangents a quarter circle has its control points, in radii.
const HANDLE: f64 = 0.552_284_749_830_793_3;
/// The ends of chords lie on a grid this many times finer than the pixels.
const FINE: i64 = 1024;
/// A curve of more pixels than this is halved first.
const LONGEST_CURVE: f32 = 256.0;
/// Chords get shorter where the next would turn away by more pixels than this.
const SHARPEST_BEND: f64 = 4.0;

/// One coordinate of the four control points of a curve.
type Controls = [f32; 4];

pub fn span(square: Rect, y: i32) -> Range<i32> {
    let (near, far) = (0.5 - HANDLE / 2.0, 0.5 + HANDLE / 2.0);
    // Clockwise from the right, as parts of the diameter. The same for y, a quarter later.
    let quarters = [
        [1.0, 1.0, far, 0.5],
        [0.5, near, 0.0, 0.0],
        [0.0, 0.0, near, 0.5],
        [0.5, far, 1.0, 1.0],
    ];
    let place = |quarter: usize, start: i32| {
        quarters[quarter % 4]
            .map(|part| (f64::from(start) + part * f64::from(square.width())) as f32)
    };
    let mut corners = Vec::new();
    (0..4).for_each(|quarter| {
        flatten(
            [place(quarter, square.left), place(quarter + 3, square.top)],
            &mut corners,
        )
    });
    let chords = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossings: Vec<i32> = chords
        .filter_map(|(&from, &to)| crossing(from, to, y.into()))
        .collect();
    crossings
        .iter()
        .min()
        .zip(crossings.iter().max())
        .map_or(0..0, |(&left, &right)| left..right)
}

/// Adds the start of each chord.
fn flatten(curve: [Controls; 2], corners: &mut Vec<[i64; 2]>) {
    if curve
        .iter()
        .any(|[first, .., last]| (last - first).abs() > LONGEST_CURVE)
    {
        let [x, y] = curve.map(halves);
        return (0..2).for_each(|half| flatten([x[half], y[half]], corners));
    }
    let (mut t, mut step) = (0.0, 0.125);
    while t < 1.0 {
        corners.push(curve.map(|controls| (value(controls, t) * FINE as f64).floor() as i64));
        let bend = |controls, step| {
            value(controls, t) - 2.0 * value(controls, t + step) + value(controls, t + 2.0 * step)
        };
        while curve
            .iter()
            .any(|&controls| bend(controls, step).abs() > SHARPEST_BEND)
        {
            step /= 2.0;
        }
        t += step;
    }
}

fn halves([a, b, c, d]: Controls) -> [Controls; 2] {
    let (ab, bc, cd) = (a.midpoint(b), b.midpoint(c), c.midpoint(d));
    let (abc, bcd) = (ab.midpoint(bc), bc.midpoint(cd));
    let middle = abc.midpoint(bcd);
    [[a, ab, abc, middle], [middle, bcd, cd, d]]
}

fn value([a, b, c, d]: Controls, t: f64) -> f64 {
    let cut = |number: f32, parts: f64| (f64::from(number) * parts).trunc() / parts;
    let cubic = cut(-a + 3.0 * b - 3.0 * c + d, 128.0);
    let square = cut(3.0 * a - 6.0 * b + 3.0 * c, 2048.0);
    let linear = cut(-3.0 * a + 3.0 * b, 8192.0);
    cut(a, FINE as f64) + t * (linear + t * (square + t * cubic))
}

/// The first pixel at or right of where a chord crosses the top of a scanline.
fn crossing(from: [i64; 2], to: [i64; 2], y: i64) -> Option<i32> {
    let ([x0, y0], [x1, y1]) = if from[1] < to[1] {
        (from, to)
    } else {
        (to, from)
    };
    let pixel = |fine: i64| (fine + FINE - 1).div_euclid(FINE);
    (y0..y1).contains(&(y * FINE)).then(|| {
        let shift = |down: i64| (x1 - x0) * down / (y1 - y0);
        pixel(x0 + shift(pixel(y0) * FINE - y0) + (y - pixel(y0)) * shift(FINE)) as i32
    })
}
