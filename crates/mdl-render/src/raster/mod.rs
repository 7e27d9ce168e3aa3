//! Paints a scene from top to bottom, a scanline at a time, and only the scanlines that may differ from the last.

mod canvas;
mod disc;
mod glyph;
mod label;
mod layer;
mod scanline;
mod smooth;
mod tile;

use mdl_core::Color;

pub use self::canvas::Canvas;
use self::layer::Layer;
pub use self::scanline::{Inks, Scanline};
use crate::scene::{Group, PAPER};

pub struct Raster<'a> {
    canvas: &'a Canvas<'a>,
    inks: &'a Inks,
    terrain_inks: Vec<u32>,
    col_edges: Vec<i32>,
    cells: Scanline,
    cells_change_at: i32,
    /// Each keeps its own scanline, so that a change in one repaints nothing beneath it.
    layers: [Layer<'a>; 2],
    y: i32,
}

/// A palette of the scene's colours, or RGB if there are too many.
pub fn fewest_inks(Canvas { scene, .. }: &Canvas) -> Inks {
    if scene.smooth {
        return Inks::Rgb;
    }
    let mut colors: Vec<Color> = [PAPER]
        .into_iter()
        .chain(scene.cells.colors.iter().copied())
        .chain(scene.grid)
        .collect();
    for group in scene.groups() {
        match group {
            Group::Shapes(color, _) => colors.push(*color),
            Group::Text(color, _) => colors.extend(glyph::shades(*color)),
            Group::Images(..) | Group::Label { .. } => return Inks::Rgb,
        }
    }
    Inks::for_colors(colors)
}

impl<'a> Raster<'a> {
    /// `inks` are RGB or the scene's [`fewest_inks`].
    pub fn new(canvas: &'a Canvas<'a>, inks: &'a Inks) -> Self {
        let scene = &canvas.scene;
        let cols = scene.layout.cols;
        let blank = Scanline::new(canvas.print.pixels.0, inks);
        Self {
            canvas,
            inks,
            terrain_inks: scene
                .cells
                .colors
                .iter()
                .map(|&color| inks.of(color))
                .collect(),
            col_edges: (cols.cells().start..=cols.cells().end)
                .map(|col| cols.edge(col))
                .collect(),
            layers: [&scene.marks, &scene.labels]
                .map(|groups| Layer::new(groups, inks, scene.smooth, blank.clone())),
            cells: blank,
            cells_change_at: 0,
            y: 0,
        }
    }

    /// The next scanline and how many times in a row it stands in the picture.
    pub fn next_band(&mut self) -> Option<(&Scanline, u32)> {
        let (y, height) = (self.y, self.canvas.print.pixels.1 as i32);
        if y >= height {
            return None;
        }
        let mut changed = y >= self.cells_change_at;
        if changed {
            self.cells_change_at = self.paint_cells(y);
        }
        self.y = self.cells_change_at.min(height);
        let mut line = &self.cells;
        for layer in self.layers.iter_mut().filter(|layer| !layer.is_empty()) {
            changed |= y >= layer.changes_at;
            if changed {
                layer.paint(y, line);
            }
            self.y = self.y.min(layer.changes_at);
            line = &layer.line;
        }
        Some((line, (self.y - y) as u32))
    }

    /// Paints paper, cells and grid, and returns the next `y` at which they differ.
    fn paint_cells(&mut self, y: i32) -> i32 {
        let scene = &self.canvas.scene;
        let layout = &scene.layout;
        let (across, down) = (layout.cols.extent(), layout.rows.extent());
        let row = layout.rows.cell_at(y);
        self.cells.fill(0..i32::MAX, self.inks.of(PAPER));
        if self.canvas.is_scaled {
            return i32::MAX;
        }
        if let Some(color) = scene.grid.filter(|_| (down.start..=down.end).contains(&y)) {
            self.cells
                .fill(across.start..across.end + 1, self.inks.of(color));
            if row.is_none_or(|row| layout.rows.edge(row) == y) {
                return y + 1;
            }
        }
        let Some(row) = row else {
            return if y < down.start { down.start } else { i32::MAX };
        };
        let inset = i32::from(scene.grid.is_some());
        for (terrain, edges) in scene.cells.row(row, layout).zip(self.col_edges.windows(2)) {
            self.cells
                .fill(edges[0] + inset..edges[1], self.terrain_inks[terrain]);
        }
        layout.rows.span(row).end
    }
}
