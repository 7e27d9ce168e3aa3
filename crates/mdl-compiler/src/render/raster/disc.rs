//! The pixels of a disc, chosen as the Java suite's pictures have them.
//!
//! Java draws each quarter of a circle as a cubic curve, cuts that into chords, and fills the pixels whose top left
//! corner lies inside them.

use std::ops::Range;

use crate::render::Rect;

/// How far along its tangents a quarter circle has its control points, in radii.
const HANDLE: f64 = 0.552_284_749_830_793_3;
const CHORDS: u32 = 8;

pub fn span(square: Rect, y: i32) -> Range<i32> {
    let radius = f64::from(square.width()) / 2.0;
    let rise = (f64::from(y - square.top) - radius).abs();
    // Large discs need more chords to look round.
    let chords = CHORDS * (1 + square.width() as u32 / 208).next_power_of_two().min(32);
    let corner = |index: u32| {
        let t = f64::from(index) / f64::from(chords);
        let curve = |t: f64| radius * t * (3.0 * (1.0 - t) * ((1.0 - t) * HANDLE + t) + t * t);
        (curve(1.0 - t), curve(t))
    };
    let Some(index) = (1..=chords).find(|&index| corner(index).1 > rise) else { return 0..0 };
    let ((x0, y0), (x1, y1)) = (corner(index - 1), corner(index));
    let reach = x0 + (x1 - x0) * (rise - y0) / (y1 - y0);
    square.left + (radius - reach).ceil() as i32..square.left + (radius + reach).ceil() as i32
}
