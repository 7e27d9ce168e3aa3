//! The cells and the grid of a scene as rectangles, for the writers that do not paint by rows.

use mdl_core::{Color, TerrainId};

use crate::geometry::Rect;
use crate::scene::Scene;

/// Rectangles of one colour.
pub struct Fill {
    pub color: Color,
    pub rects: Vec<Rect>,
}

/// The cells, merged, in the order they are drawn.
pub fn cells(scene: &Scene) -> Vec<Fill> {
    // The path colour goes under everything. That is less to write, and no seam shows paper when
    // the picture is scaled.
    let ground = scene.cells.colors[TerrainId::PATH.index()];
    let mut fills = vec![Fill {
        color: ground,
        rects: vec![scene.layout.maze_rect()],
    }];
    let blocks = scene.cells.blocks(&scene.layout);
    for (&color, rects) in scene.cells.colors.iter().zip(blocks) {
        if color != ground && !rects.is_empty() {
            fills.push(Fill { color, rects });
        }
    }
    fills
}

/// All but the plain open cells, whatever their colour.
pub fn all_but_paths(scene: &Scene) -> Vec<Fill> {
    let blocks = scene.cells.blocks(&scene.layout);
    let mut fills = Vec::new();
    for (index, (&color, rects)) in scene.cells.colors.iter().zip(blocks).enumerate() {
        if index != TerrainId::PATH.index() {
            fills.push(Fill { color, rects });
        }
    }
    fills
}

/// How far right and down to move the cells. With their edges in the middle of the grid lines,
/// none of them shows past a line when the picture is scaled.
pub fn cell_shift(scene: &Scene) -> f32 {
    if scene.grid.is_some() { 0.5 } else { 0.0 }
}

pub fn grid(scene: &Scene) -> Option<Fill> {
    let color = scene.grid?;
    let layout = &scene.layout;
    let maze = layout.maze_rect();
    let mut rects = Vec::new();
    for row in layout.rows.first..=layout.rows.end {
        let y = layout.rows.edge(row);
        rects.push(Rect::new(maze.left..maze.right + 1, y..y + 1));
    }
    for col in layout.cols.first..=layout.cols.end {
        let x = layout.cols.edge(col);
        rects.push(Rect::new(x..x + 1, maze.top..maze.bottom + 1));
    }
    Some(Fill { color, rects })
}
