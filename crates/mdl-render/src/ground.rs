//! The cells and the grid of a scene as merged rectangles.

use mdl_core::{Color, TerrainId};

use crate::layout::Rect;
use crate::scene::Scene;

/// In the order they are drawn.
pub fn cells(scene: &Scene) -> Vec<(Color, Vec<Rect>)> {
    // The path colour goes under everything: less to write, and no seam shows paper when the picture is scaled.
    let ground = scene.cells.colors[TerrainId::PATH.index()];
    let whole = (
        ground,
        vec![Rect::new(
            scene.layout.cols.extent(),
            scene.layout.rows.extent(),
        )],
    );
    let terrains = scene
        .cells
        .colors
        .iter()
        .copied()
        .zip(scene.cells.blocks(&scene.layout));
    [whole]
        .into_iter()
        .chain(terrains.filter(|(color, blocks)| *color != ground && !blocks.is_empty()))
        .collect()
}

/// How far right and down to move the cells. With their edges in the middle of the grid lines, none of them shows
/// past a line when the picture is scaled.
pub fn cell_shift(scene: &Scene) -> f32 {
    if scene.grid.is_some() { 0.5 } else { 0.0 }
}

pub fn grid(scene: &Scene) -> Option<(Color, Vec<Rect>)> {
    let (rows, cols) = (scene.layout.rows, scene.layout.cols);
    let (across, down) = (cols.extent(), rows.extent());
    let level = (rows.cells().map(|row| rows.edge(row)).chain([down.end]))
        .map(|y| Rect::new(across.start..across.end + 1, y..y + 1));
    let upright = (cols.cells().map(|col| cols.edge(col)).chain([across.end]))
        .map(|x| Rect::new(x..x + 1, down.start..down.end + 1));
    Some((scene.grid?, level.chain(upright).collect()))
}

/// The corners in the order a rectangle has them. In one path, areas that turn opposite ways would cancel.
pub fn clockwise(mut corners: [[f32; 2]; 4]) -> [[f32; 2]; 4] {
    let [a, b, c, d] = corners;
    if (c[0] - a[0]) * (d[1] - b[1]) < (c[1] - a[1]) * (d[0] - b[0]) {
        corners.reverse();
    }
    corners
}
