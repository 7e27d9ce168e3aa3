//! The picture that a maze was read from, to draw on.

use std::sync::Arc;

use image::{Rgba, RgbaImage};
use mdl_core::{Cell, Color, Maze, Terrain};
use mdl_render::{
    Figure, FigureParts, Sprite, Window, sprite_of, sprite_pixels, sprite_pixels_mut,
};
use rustc_hash::FxHashMap;

use super::placement::Placement;

/// Cloning it is cheap.
#[derive(Clone, Debug)]
pub struct Original {
    picture: Sprite,
    placement: Arc<Placement>,
}

impl Original {
    pub(super) fn new(picture: Sprite, placement: Placement) -> Self {
        Self {
            picture,
            placement: Arc::new(placement),
        }
    }

    /// Colours the cells, and lets the picture show through.
    pub fn tint(&mut self, cells: &[Cell], color: Color) {
        let pixels = sprite_pixels_mut(&mut self.picture);
        for &cell in cells {
            for Cell { row, col } in self.placement.pixels_of(cell) {
                if let Some(pixel) = pixels.get_pixel_mut_checked(col, row) {
                    *pixel = tinted(*pixel, color);
                }
            }
        }
    }

    /// Draws a line through cells that lie side by side.
    pub fn draw_line(&mut self, cells: &[Cell], color: Color) {
        let [red, green, blue] = color.channels();
        let pixels = sprite_pixels_mut(&mut self.picture);
        for Cell { row, col } in self.placement.line_through(cells) {
            if let Some(pixel) = pixels.get_pixel_mut_checked(col, row) {
                *pixel = Rgba([red, green, blue, u8::MAX]);
            }
        }
    }

    /// The picture as it is now, to be written in any picture format.
    pub fn into_figure(self) -> Option<Figure> {
        figure_showing(self.picture)
    }

    /// The same for a PNG, which is far smaller and quicker to write from a few colours.
    pub fn into_figure_of_few_colors(self) -> Option<Figure> {
        let Some(maze) = maze_of_colors(sprite_pixels(&self.picture)) else {
            return self.into_figure();
        };
        let mut figure = Figure::new(maze);
        show_a_pixel_a_cell(&mut figure);
        Some(figure)
    }

    /// The part of the picture under a window of cells, with the walls tinted. `side` gives the
    /// pixels that a row or column of cells is stretched to.
    pub fn with_walls(
        &self,
        maze: &Maze,
        window: Window,
        wall_color: Color,
        side: impl Fn(u32) -> u32,
    ) -> Option<Figure> {
        let rows = self
            .placement
            .row_samples(window.row..window.row + window.rows, &side);
        let cols = self
            .placement
            .col_samples(window.col..window.col + window.cols, &side);
        let pixels = sprite_pixels(&self.picture);
        let stretched = RgbaImage::from_fn(cols.len() as u32, rows.len() as u32, |x, y| {
            let (row, col) = (rows[y as usize], cols[x as usize]);
            let pixel = *pixels.get_pixel(col.pixel, row.pixel);
            if maze.is_open(Cell::new(row.cell, col.cell)) {
                pixel
            } else {
                tinted(pixel, wall_color)
            }
        });
        figure_showing(sprite_of(stretched))
    }
}

fn figure_showing(picture: Sprite) -> Option<Figure> {
    let (width, height) = sprite_pixels(&picture).dimensions();
    let mut figure = Figure::new(Maze::new(height, width).ok()?);
    // What is transparent in the picture shows the cells, which are all walls.
    figure.look_mut().wall_color = Color::WHITE;
    show_as_backdrop(&mut figure, picture);
    Some(figure)
}

/// Makes the figure be drawn as the picture itself, a pixel a cell.
pub fn show_as_backdrop(figure: &mut Figure, picture: Sprite) {
    show_a_pixel_a_cell(figure);
    figure.look_mut().backdrop = Some(picture);
}

fn show_a_pixel_a_cell(figure: &mut Figure) {
    let look = figure.look_mut();
    look.unit = 1;
    look.margin = false;
    look.show_grid = false;
    look.show_indices = false;
}

/// A terrain for each colour. `None` if there are too many, or some are transparent.
fn maze_of_colors(pixels: &RgbaImage) -> Option<Maze> {
    let mut maze = Maze::new(pixels.height(), pixels.width()).ok()?;
    let mut terrains = FxHashMap::default();
    let mut row_terrains = Vec::new();
    for (row, line) in (0..).zip(pixels.rows()) {
        row_terrains.clear();
        for &Rgba(pixel) in line {
            let key = u32::from_ne_bytes(pixel);
            if let Some(&terrain) = terrains.get(&key) {
                row_terrains.push(terrain);
                continue;
            }
            let [red, green, blue, u8::MAX] = pixel else {
                return None;
            };
            let color = Color::rgb(red, green, blue);
            let terrain = maze.add_terrain(Terrain::wall().with_color(color)).ok()?;
            terrains.insert(key, terrain);
            row_terrains.push(terrain);
        }
        maze.row_mut(row).copy_from_slice(&row_terrains);
    }
    Some(maze)
}

/// Half way to the colour. A transparent pixel takes all of it.
fn tinted(Rgba([red, green, blue, alpha]): Rgba<u8>, color: Color) -> Rgba<u8> {
    let [new_red, new_green, new_blue] = color.channels();
    let mix = |old: u8, new: u8| if alpha == 0 { new } else { old.midpoint(new) };
    Rgba([
        mix(red, new_red),
        mix(green, new_green),
        mix(blue, new_blue),
        u8::MAX,
    ])
}
