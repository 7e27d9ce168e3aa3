//! Arrows outside a maze, into its entrance and out of its exits. In a fine maze, the marks on the
//! cells alone are hard to find.

use mdl_core::{Cell, Direction, Moves};

use crate::figure::Figure;
use crate::layout::Layout;
use crate::shape::{Group, INK, PAPER, Shape};

/// In points, as are all lengths here.
const LENGTH: f32 = 6.0;
const HALF_WIDTH: f32 = 3.5;
const GAP: f32 = 1.5;
/// How far from the maze an arrow reaches.
pub const REACH: f32 = GAP + LENGTH;

/// The figure's top left lies at `[left, top]`, and `scale` is in points a pixel.
pub fn arrows(figure: &Figure, layout: &Layout, [left, top]: [f32; 2], scale: f32) -> Group {
    let entrance = figure.maze.entrance().map(|cell| (cell, [REACH, GAP]));
    let exits = figure.maze.exits().iter().map(|&cell| (cell, [GAP, REACH]));
    let mut shapes = Vec::new();
    for (cell, [base, tip]) in entrance.into_iter().chain(exits) {
        let Some(side) = side_to_paper(figure, cell) else {
            continue;
        };
        let (down, right) = side.delta();
        let (down, right) = (down as f32, right as f32);
        let rect = layout.cell_rect(cell);
        // The middle of the cell's outer edge.
        let x = left + scale * (rect.left as f32 + rect.width() as f32 * (1.0 + right) / 2.0);
        let y = top + scale * (rect.top as f32 + rect.height() as f32 * (1.0 + down) / 2.0);
        let point = |out: f32, across: f32| {
            [
                x + out * right + across * down,
                y + out * down + across * right,
            ]
        };
        let tip = point(tip, 0.0);
        shapes.push(Shape::Polygon([
            point(base, -HALF_WIDTH),
            point(base, HALF_WIDTH),
            tip,
            tip,
        ]));
    }
    Group::Shapes(INK, shapes)
}

/// The side on which the maze ends, or its mask does.
fn side_to_paper(figure: &Figure, cell: Cell) -> Option<Direction> {
    let maze = &figure.maze;
    let is_paper =
        |next: Cell| !maze.is_open(next) && maze.terrain(maze.get(next)).color() == Some(PAPER);
    let mut sides = Moves::Four.directions().iter().copied();
    sides.find(|&side| maze.offset(cell, side, 1).is_none_or(is_paper))
}
