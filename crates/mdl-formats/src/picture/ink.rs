//! Which pixels have the walls' colour.

use std::ops::Range;

use super::colors::{Inks, Pixels, Rgb, distance};

/// How far a colour may lie beside the line from floor to wall, and still be a blend of the two.
const MOST_TINT: f64 = 48.0;
const LEAST_FAINT: f64 = 0.33;
const LEAST_SOLID: f64 = 0.62;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    None,
    /// Between floor and wall, as the edge of a line is, or all of a blurred one.
    Faint,
    Solid,
}

/// A rectangle of pixels.
#[derive(Clone)]
pub struct Area {
    pub xs: Range<usize>,
    pub ys: Range<usize>,
}

impl Area {
    pub fn row(y: usize, xs: Range<usize>) -> Self {
        Self { xs, ys: y..y + 1 }
    }

    /// The smallest that holds both.
    pub fn join(self, other: Self) -> Self {
        Self {
            xs: self.xs.start.min(other.xs.start)..self.xs.end.max(other.xs.end),
            ys: self.ys.start.min(other.ys.start)..self.ys.end.max(other.ys.end),
        }
    }
}

pub struct InkMap {
    pub width: usize,
    pub height: usize,
    inks: Vec<Ink>,
}

impl InkMap {
    pub fn new(pixels: Pixels, inks: Inks) -> Self {
        // Most pixels are of two colours, which need not be judged again and again.
        let mut last = (inks.wall, Ink::Solid);
        let judge = |color: Rgb| {
            if color == inks.floor {
                return Ink::None;
            }
            if color != last.0 {
                last = (color, ink_of(color, inks));
            }
            last.1
        };
        Self {
            width: pixels.width(),
            height: pixels.height(),
            inks: pixels.all().map(judge).collect(),
        }
    }

    /// Much faster, but `None` unless every pixel has exactly the walls' or the floor's colour.
    pub fn of_two_colors(pixels: Pixels, inks: Inks) -> Option<Self> {
        let [wall, floor] =
            [inks.wall, inks.floor].map(|[red, green, blue]| [red, green, blue, 255]);
        let count = |color| pixels.raw().iter().filter(|&&pixel| pixel == color).count();
        if count(wall) + count(floor) != pixels.raw().len() {
            return None;
        }
        let ink_of = |&pixel| if pixel == wall { Ink::Solid } else { Ink::None };
        Some(Self {
            width: pixels.width(),
            height: pixels.height(),
            inks: pixels.raw().iter().map(ink_of).collect(),
        })
    }

    /// Row by row.
    pub fn all(&self) -> &[Ink] {
        &self.inks
    }

    /// The map without the pixels at these indices.
    pub fn without(&self, pixels: &[u32]) -> Self {
        let mut inks = self.inks.clone();
        for &index in pixels {
            inks[index as usize] = Ink::None;
        }
        Self { inks, ..*self }
    }

    /// The smallest rectangle that holds all the ink.
    pub fn inked_area(&self) -> Option<Area> {
        let rows = (0..self.height).filter_map(|y| Some(Area::row(y, self.inked_part_of_row(y)?)));
        rows.reduce(Area::join)
    }

    #[inline]
    pub fn at(&self, x: usize, y: usize) -> Ink {
        self.inks[y * self.width + x]
    }

    pub fn row(&self, y: usize) -> &[Ink] {
        &self.inks[y * self.width..][..self.width]
    }

    /// From its first pixel with ink to its last.
    pub fn inked_part_of_row(&self, y: usize) -> Option<Range<usize>> {
        let first = self.row(y).iter().position(|&ink| ink != Ink::None)?;
        let last = self.row(y).iter().rposition(|&ink| ink != Ink::None)?;
        Some(first..last + 1)
    }

    /// The share of solid ink in the rectangle of pixels that lies `depth` inside the edge.
    pub fn ring_share(&self, depth: usize) -> f64 {
        let right = self.width.saturating_sub(depth + 1);
        let bottom = self.height.saturating_sub(depth + 1);
        let mut ring = Vec::new();
        if depth < right && depth < bottom {
            ring.extend((depth..right).flat_map(|x| [self.at(x, depth), self.at(x + 1, bottom)]));
            ring.extend((depth..bottom).flat_map(|y| [self.at(depth, y + 1), self.at(right, y)]));
        }
        let solid = ring.iter().filter(|&&ink| ink == Ink::Solid).count();
        solid as f64 / ring.len().max(1) as f64
    }

    /// Row by row. `None` if some pixel is faint.
    pub fn crisp_walls(&self) -> Option<Vec<bool>> {
        if self.inks.contains(&Ink::Faint) {
            return None;
        }
        Some(self.inks.iter().map(|&ink| ink == Ink::Solid).collect())
    }

    /// The map with only the ink in this rectangle.
    pub fn within(&self, area: &Area) -> Self {
        let mut inks = vec![Ink::None; self.inks.len()];
        for y in area.ys.clone() {
            inks[y * self.width..][area.xs.clone()].copy_from_slice(&self.row(y)[area.xs.clone()]);
        }
        Self { inks, ..*self }
    }

    pub fn count_inked(&self) -> usize {
        self.inks.iter().filter(|&&ink| ink != Ink::None).count()
    }

    /// Whether it is drawn at one pixel a cell: crisp, with passages and walls one pixel wide.
    pub fn is_one_pixel_a_cell(&self) -> bool {
        const ROWS_SAMPLED: usize = 200;
        let mut faint = 0;
        let mut lone_open = 0;
        let mut lone_wall = 0;
        let mut changes = 0;
        let mut seen = 0;
        // An odd step meets rows of rooms and rows of walls alike.
        let step = (self.height / ROWS_SAMPLED) | 1;
        for y in (0..self.height).step_by(step) {
            seen += self.width;
            for three in self.row(y).windows(3) {
                faint += usize::from(three[1] == Ink::Faint);
                changes += usize::from(three[0] != three[1]);
                lone_open += usize::from(three == [Ink::Solid, Ink::None, Ink::Solid]);
                lone_wall += usize::from(three == [Ink::None, Ink::Solid, Ink::None]);
            }
        }
        let is_crisp = faint * 100 <= seen;
        // Hairlines on wide paper have lone walls, and grid lines over blocks have lone gaps.
        let changes_often = changes * 6 >= seen;
        is_crisp && changes_often && lone_open * 20 >= changes && lone_wall * 20 >= changes
    }
}

fn ink_of(color: Rgb, inks: Inks) -> Ink {
    if let Some(tone) = inks.route_tone
        && distance(color, tone) < distance(color, inks.wall)
    {
        return Ink::None;
    }
    let from_floor =
        |color: Rgb| [0, 1, 2].map(|at| f64::from(color[at]) - f64::from(inks.floor[at]));
    let dot =
        |one: [f64; 3], other: [f64; 3]| one[0] * other[0] + one[1] * other[1] + one[2] * other[2];
    let axis = from_floor(inks.wall);
    let offset = from_floor(color);
    let wallness = dot(offset, axis) / dot(axis, axis);
    let tint_squared = dot(offset, offset) - wallness * wallness * dot(axis, axis);
    if wallness < LEAST_FAINT || tint_squared > MOST_TINT * MOST_TINT {
        Ink::None
    } else if wallness < LEAST_SOLID {
        Ink::Faint
    } else {
        Ink::Solid
    }
}
