//! All trails of a figure, each in its lanes and its style, and what marks their ends.

use mdl_core::{Cell, Color};
use mdl_syntax::style::Stroke;

use super::route::{Gauge, route};
use super::stroke::{Point, dot, snap};
use super::{Group, PAPER, Shape, is_near, lanes, trail};
use crate::Figure;
use crate::layout::Axis;
use crate::layout::Layout;

const INK: Color = Color::BLACK;

#[derive(Default)]
pub struct Runs {
    pub lines: Vec<Group>,
    pub heads: Vec<Group>,
    /// Whether any of them is more than a plain line. The same in every window.
    pub smooth: bool,
}

pub fn runs(figure: &Figure, layout: &Layout) -> Runs {
    let lanes = lanes::assign(&figure.trails, &figure.maze);
    let most_lanes = lanes
        .iter()
        .flatten()
        .map(|lane| lane.count)
        .max()
        .unwrap_or(1);
    let mut runs = Runs::default();
    for ((trail, lanes), is_walkable) in figure
        .trails
        .iter()
        .zip(&lanes)
        .zip(lanes::walkable(&figure.trails))
    {
        let is_plain = trail.style.stroke == Stroke::Solid
            && !trail.style.arrows
            && trail.shown_steps.is_none();
        if (is_plain && lanes.is_empty()) || !is_walkable {
            runs.lines.push(trail::line(trail, &figure.maze, layout));
            continue;
        }
        runs.smooth = true;
        let gauge = Gauge::new(layout, if lanes.is_empty() { 1 } else { most_lanes });
        let route = route(trail, lanes, gauge, &figure.maze, layout);
        let shapes = route.path.shapes(
            &trail.style,
            gauge.width,
            route.shown.unwrap_or(f64::INFINITY),
            layout.size(),
        );
        runs.lines.push(Group::Shapes(trail.color, shapes));
        if let Some(head) = route.head {
            let diameter = (2.2 * gauge.width).max(0.38 * f64::from(layout.unit));
            runs.heads
                .push(Group::Shapes(PAPER, vec![dot(head, 1.25 * diameter)]));
            runs.heads
                .push(Group::Shapes(trail.color, vec![dot(head, diameter)]));
        }
    }
    runs
}

/// A hollow circle for the entrance and a solid diamond for each exit, edged with paper to show on any ground.
pub fn endpoints(figure: &Figure, layout: &Layout) -> Vec<Group> {
    let inside = |cell: &Cell| figure.maze.contains(*cell) && is_near(layout, *cell);
    let spot = |cell: Cell| -> (Point, f64) {
        let (rect, grid) = (layout.cell_rect(cell), i32::from(figure.look.show_grid));
        // In a narrow cell it reaches over the sides, or it could not be seen, but never out of the maze.
        let side = (rect.width().min(rect.height()) - grid).max(layout.unit * 2 / 3);
        let centre = |axis: &Axis, sum: i32, count: u32| {
            f64::from(
                (sum + grid)
                    .min(2 * axis.edge(count) - side)
                    .max(2 * axis.edge(0) + side),
            ) / 2.0
        };
        let x = centre(&layout.cols, rect.left + rect.right, figure.maze.cols());
        let y = centre(&layout.rows, rect.top + rect.bottom, figure.maze.rows());
        ([x, y], f64::from(side))
    };
    let entrance = figure.maze.entrance().filter(inside).map(spot);
    let exits: Vec<_> = figure
        .maze
        .exits()
        .iter()
        .copied()
        .filter(inside)
        .map(spot)
        .collect();
    let diamonds = |color, scale: f64| {
        let diamond = |&([x, y], side): &(Point, f64)| {
            let reach = side * scale / 2.0;
            Shape::Polygon(
                [
                    [x, y - reach],
                    [x + reach, y],
                    [x, y + reach],
                    [x - reach, y],
                ]
                .map(snap),
            )
        };
        Group::Shapes(color, exits.iter().map(diamond).collect())
    };
    let circle = |color, scale: f64| {
        Group::Shapes(
            color,
            Vec::from_iter(entrance.map(|(at, side)| dot(at, side * scale))),
        )
    };
    vec![
        diamonds(PAPER, 1.0),
        diamonds(INK, 0.84),
        circle(PAPER, 0.88),
        circle(INK, 0.76),
        circle(PAPER, 0.52),
    ]
}
