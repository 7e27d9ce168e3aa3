//! Paints a scene from top to bottom, a scanline at a time. A scanline that must be the same as
//! the last is not painted again.

mod canvas;
mod disc;
mod glyph;
mod label;
mod layer;
mod scanline;
mod sharp;
mod smooth;
mod tile;

pub use self::canvas::Canvas;
use self::layer::Layer;
pub use self::scanline::{Inks, Scanline};
use crate::scene::Edges;
use crate::shape::{Group, PAPER};

/// As a `y` at which something changes.
const NEVER: i32 = i32::MAX;

pub struct Raster<'a> {
    canvas: &'a Canvas<'a>,
    inks: &'a Inks,
    /// The ink for each of the cells' colours.
    cell_inks: Vec<u32>,
    /// The first pixel of each column in view, and of the one after them.
    col_edges: Vec<i32>,
    /// The paper, the cells and the grid.
    ground: Scanline,
    ground_changes_at: i32,
    /// The marks and the labels. Each keeps its own scanline, so that a change in one repaints
    /// nothing beneath it.
    layers: [Layer<'a>; 2],
    /// The top of the next band.
    y: i32,
}

/// Scanlines in a row that are all the same.
pub struct Band<'a> {
    pub line: &'a Scanline,
    pub height: u32,
}

/// A palette of the scene's colours, or RGB if there are too many.
pub fn fewest_inks(canvas: &Canvas) -> Inks {
    let scene = &canvas.scene;
    if scene.edges == Edges::Soft {
        return Inks::Rgb;
    }
    let mut colors = scene.cells.colors.clone();
    colors.push(PAPER);
    if let Some(color) = scene.grid {
        colors.push(color);
    }
    for group in scene.groups() {
        match group {
            Group::Shapes(color, _) => colors.push(*color),
            Group::Text(color, _) => colors.extend(glyph::shades(*color)),
            Group::Images(..) | Group::Label(_) => return Inks::Rgb,
        }
    }
    Inks::for_colors(colors)
}

impl<'a> Raster<'a> {
    /// `inks` are RGB or the scene's [`fewest_inks`].
    pub fn new(canvas: &'a Canvas<'a>, inks: &'a Inks) -> Self {
        let scene = &canvas.scene;
        let cols = scene.layout.cols;
        let blank = Scanline::new(canvas.print.pixels.width, inks);
        Self {
            canvas,
            inks,
            cell_inks: scene
                .cells
                .colors
                .iter()
                .map(|&color| inks.of(color))
                .collect(),
            col_edges: (cols.first..=cols.end).map(|col| cols.edge(col)).collect(),
            layers: [
                Layer::new(&scene.marks, inks, scene.edges, blank.clone()),
                Layer::new(&scene.labels, inks, scene.edges, blank.clone()),
            ],
            ground: blank,
            ground_changes_at: 0,
            y: 0,
        }
    }

    pub fn next_band(&mut self) -> Option<Band<'_>> {
        let top = self.y;
        let picture_height = self.canvas.print.pixels.height as i32;
        if top >= picture_height {
            return None;
        }

        // Repaint the lowest layer that has changed, and all above it.
        let mut has_changed = top >= self.ground_changes_at;
        if has_changed {
            self.ground_changes_at = self.paint_ground(top);
        }
        let mut bottom = self.ground_changes_at.min(picture_height);
        let mut line = &self.ground;
        for layer in &mut self.layers {
            if layer.is_empty() {
                continue;
            }
            has_changed |= top >= layer.changes_at;
            if has_changed {
                layer.paint(top, line);
            }
            bottom = bottom.min(layer.changes_at);
            line = &layer.line;
        }
        self.y = bottom;
        Some(Band {
            line,
            height: (bottom - top) as u32,
        })
    }

    /// Paints the paper, the cells and the grid, and returns the next `y` at which they differ.
    fn paint_ground(&mut self, y: i32) -> i32 {
        let scene = &self.canvas.scene;
        let layout = &scene.layout;
        self.ground
            .fill(0..self.ground.width(), self.inks.of(PAPER));
        if self.canvas.is_scaled {
            return NEVER;
        }

        // The grid's colour goes across the whole maze, and the cells leave its lines uncovered.
        let maze = layout.maze_rect();
        let row = layout.rows.cell_at(y);
        if let Some(color) = scene.grid
            && (maze.top..=maze.bottom).contains(&y)
        {
            self.ground
                .fill(maze.left..maze.right + 1, self.inks.of(color));
            let is_on_line = row.is_none_or(|row| layout.rows.edge(row) == y);
            if is_on_line {
                return y + 1;
            }
        }

        let Some(row) = row else {
            return if y < maze.top { maze.top } else { NEVER };
        };
        let grid_width = i32::from(scene.grid.is_some());
        let colors = scene.cells.row(row, layout);
        for (color, &[left, right]) in colors.zip(self.col_edges.array_windows()) {
            self.ground
                .fill(left + grid_width..right, self.cell_inks[color]);
        }
        layout.rows.span(row).end
    }
}
