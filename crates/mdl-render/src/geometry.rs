//! Sizes, rectangles and circles, in pixels.

use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: u32,
    pub height: u32,
}

impl Size {
    pub fn area(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}

/// The pixels from `left` and `top` up to, but not including, `right` and `bottom`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub fn new(x: Range<i32>, y: Range<i32>) -> Self {
        Self {
            left: x.start,
            top: y.start,
            right: x.end,
            bottom: y.end,
        }
    }

    pub fn square(left: i32, top: i32, side: i32) -> Self {
        Self::new(left..left + side, top..top + side)
    }

    pub fn width(self) -> i32 {
        self.right - self.left
    }

    pub fn height(self) -> i32 {
        self.bottom - self.top
    }

    /// Smaller by this many pixels on every side.
    pub fn inset(self, pixels: i32) -> Self {
        Self::new(
            self.left + pixels..self.right - pixels,
            self.top + pixels..self.bottom - pixels,
        )
    }

    /// The circle in this square. It is moved half a pixel right and down, which centres it
    /// between the grid lines.
    pub fn circle(self) -> Circle {
        let radius = self.width() as f32 / 2.0;
        let x = self.left as f32 + radius + 0.5;
        let y = self.top as f32 + radius + 0.5;
        Circle {
            centre: [x, y],
            radius,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Circle {
    pub centre: [f32; 2],
    pub radius: f32,
}
