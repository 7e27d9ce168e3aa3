//! A ring on the entrance and a diamond on each exit, edged with paper to show on any ground.

use mdl_core::{Cell, Color};

use crate::axis::Axis;
use crate::figure::Figure;
use crate::layout::Layout;
use crate::shape::{Group, INK, PAPER, Shape};
use crate::stroke::{Point, dot, snap};

// How far across each part of a mark is, in sides of its spot.
const DIAMOND_EDGE: f64 = 1.0;
const DIAMOND: f64 = 0.84;
const RING_EDGE: f64 = 0.88;
const RING: f64 = 0.76;
const RING_HOLE: f64 = 0.52;

/// The square that a mark stands in.
pub struct Spot {
    pub centre: Point,
    pub side: f64,
}

pub fn draw(figure: &Figure, layout: &Layout) -> Vec<Group> {
    let entrance = spots(figure.maze.entrance().as_slice(), figure, layout);
    let exits = spots(figure.maze.exits(), figure, layout);
    marks(&entrance, &exits)
}

pub fn marks(entrance: &[Spot], exits: &[Spot]) -> Vec<Group> {
    vec![
        diamonds(exits, PAPER, DIAMOND_EDGE),
        diamonds(exits, INK, DIAMOND),
        discs(entrance, PAPER, RING_EDGE),
        discs(entrance, INK, RING),
        discs(entrance, PAPER, RING_HOLE),
    ]
}

fn spots(cells: &[Cell], figure: &Figure, layout: &Layout) -> Vec<Spot> {
    cells
        .iter()
        .filter(|&&cell| figure.maze.contains(cell) && layout.is_near(cell))
        .map(|&cell| spot(cell, figure, layout))
        .collect()
}

fn spot(cell: Cell, figure: &Figure, layout: &Layout) -> Spot {
    let rect = layout.cell_rect(cell);
    let grid_width = i32::from(figure.look.show_grid);
    // In a narrow cell a mark reaches over the sides, or it could not be seen.
    let inside = rect.width().min(rect.height()) - grid_width;
    let side = inside.max(layout.unit * 2 / 3);

    // The middle of the cell, but moved so that the mark never reaches out of the maze.
    let centre = |axis: &Axis, index: u32, cells_in_maze: u32| {
        let span = axis.span(index);
        let middle = f64::from(span.start + grid_width + span.end) / 2.0;
        let reach = f64::from(side) / 2.0;
        let lowest = f64::from(axis.edge(0)) + reach;
        let highest = f64::from(axis.edge(cells_in_maze)) - reach;
        middle.min(highest).max(lowest)
    };
    let x = centre(&layout.cols, cell.col, figure.maze.cols());
    let y = centre(&layout.rows, cell.row, figure.maze.rows());
    Spot {
        centre: [x, y],
        side: f64::from(side),
    }
}

fn diamonds(spots: &[Spot], color: Color, scale: f64) -> Group {
    let mut shapes = Vec::new();
    for spot in spots {
        let [x, y] = spot.centre;
        let reach = spot.side * scale / 2.0;
        let corners = [
            [x, y - reach],
            [x + reach, y],
            [x, y + reach],
            [x - reach, y],
        ];
        shapes.push(Shape::Polygon(corners.map(snap)));
    }
    Group::Shapes(color, shapes)
}

fn discs(spots: &[Spot], color: Color, scale: f64) -> Group {
    let shapes = spots.iter().map(|spot| dot(spot.centre, spot.side * scale));
    Group::Shapes(color, shapes.collect())
}
