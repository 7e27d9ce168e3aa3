//! What a scene is made of: shapes, pictures and text. Every point is `[x, y]`, in pixels.

use mdl_core::Color;

use crate::geometry::{Circle, Rect};
use crate::sprite::Sprite;

pub const PAPER: Color = Color::WHITE;
/// The colour of text, and of the marks on the entrance and the exits.
pub const INK: Color = Color::BLACK;

/// Things of one kind that are drawn together.
pub enum Group {
    Shapes(Color, Vec<Shape>),
    /// A picture, stretched over each rectangle and blended with what is there.
    Images(Sprite, Vec<Rect>),
    /// Characters on bare paper, each placed by itself.
    Text(Color, Vec<Glyph>),
    Label(Label),
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Rect(Rect),
    Line(Line),
    /// The [`Rect::circle`] of this square, filled.
    Disc(Rect),
    /// A convex quadrilateral. A triangle repeats a corner.
    Polygon([[f32; 2]; 4]),
}

/// A straight line with round ends.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub from: [f32; 2],
    pub to: [f32; 2],
    pub width: f32,
}

impl Line {
    /// The line of no length that fills a circle.
    pub fn filling(circle: Circle) -> Self {
        Self {
            from: circle.centre,
            to: circle.centre,
            width: 2.0 * circle.radius,
        }
    }
}

/// A line of any text on bare paper.
pub struct Label {
    pub color: Color,
    pub text: String,
    pub x: f32,
    pub baseline: f32,
    /// The size of the type.
    pub em: f32,
}

/// A character and its place.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub form: GlyphForm,
    /// Where its baseline starts.
    pub x: i32,
    pub y: i32,
}

/// How a character looks. Glyphs of one form are worked out, or written, only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GlyphForm {
    pub character: char,
    /// The height of a digit.
    pub size: i32,
    /// Whether it reads from bottom to top.
    pub turned: bool,
}

/// Puts a polygon's corners in the order that a rectangle has them. In one SVG or PDF path, areas
/// that turn opposite ways would cancel each other.
pub fn clockwise(mut corners: [[f32; 2]; 4]) -> [[f32; 2]; 4] {
    let [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
    // The sign of the cross product of the two diagonals.
    if (x2 - x0) * (y3 - y1) < (y2 - y0) * (x3 - x1) {
        corners.reverse();
    }
    corners
}
