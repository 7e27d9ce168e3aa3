//! A drawing without a grid, as a maze of pixels whose walls are its lines.

use mdl_core::Cell;

use super::ink::{Ink, InkMap};
use crate::sketch::Sketch;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Point {
    y: i64,
    x: i64,
}

/// The paper around the drawing is a wall too, or the shortest route would go round the outside.
/// What stays open is the convex hull of the ink and the ends, which touches the ink at each
/// corner.
pub fn sketch(map: &InkMap, ends: &[Cell]) -> Sketch {
    let mut points = Vec::new();
    for y in 0..map.height {
        if let Some(inked) = map.inked_part_of_row(y) {
            points.push(Point {
                y: y as i64,
                x: inked.start as i64,
            });
            points.push(Point {
                y: y as i64,
                x: inked.end as i64 - 1,
            });
        }
    }
    // An end outside the drawing gets a little room to start from.
    for end in ends {
        for (down, right) in [(-2, -2), (-2, 2), (2, -2), (2, 2)] {
            points.push(Point {
                y: i64::from(end.row) + down,
                x: i64::from(end.col) + right,
            });
        }
    }
    points.sort_unstable();
    let left = Outline(chain(points.iter().copied()));
    let mut right = chain(points.iter().rev().copied());
    right.reverse();
    let right = Outline(right);

    let mut is_wall = Vec::with_capacity(map.width * map.height);
    for y in 0..map.height {
        let inside = left
            .x_at(y as i64, f64::min)
            .zip(right.x_at(y as i64, f64::max));
        for (x, &ink) in map.row(y).iter().enumerate() {
            let is_inside = inside.is_some_and(|(from, to)| (from..=to).contains(&(x as f64)));
            is_wall.push(ink != Ink::None || !is_inside);
        }
    }
    Sketch::new(map.width, is_wall)
}

/// One side of the convex hull of points that come in order, by Andrew's monotone chain.
fn chain(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut chain: Vec<Point> = Vec::new();
    for point in points {
        while let [.., before, last] = chain[..] {
            let turn = (last.y - before.y) * (point.x - before.x)
                - (last.x - before.x) * (point.y - before.y);
            if turn > 0 {
                break;
            }
            chain.pop();
        }
        chain.push(point);
    }
    chain
}

/// The left or the right side of the hull, from top to bottom.
struct Outline(Vec<Point>);

impl Outline {
    /// `outermost` picks the end of a level stretch.
    fn x_at(&self, y: i64, outermost: fn(f64, f64) -> f64) -> Option<f64> {
        let mut found: Option<f64> = None;
        for edge in self.0.windows(2) {
            let [top, bottom] = [edge[0], edge[1]];
            if top.y < bottom.y && (top.y..=bottom.y).contains(&y) {
                let along = (y - top.y) as f64 / (bottom.y - top.y) as f64;
                let x = top.x as f64 + along * (bottom.x - top.x) as f64;
                found = Some(outermost(found.unwrap_or(x), x));
            }
        }
        found
    }
}
