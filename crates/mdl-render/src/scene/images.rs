//! The pictures on a maze: a backdrop in place of its cells, and sprites in place of its trails.

use image::{Rgba, imageops};
use mdl_core::Color;
use rustc_hash::FxHashSet;

use super::cells::tint;
use crate::figure::{Figure, Shade};
use crate::geometry::Rect;
use crate::layout::Layout;
use crate::shape::Group;
use crate::sprite::Sprite;

/// The part of a backdrop that is in view, with the shades on it.
pub fn backdrop(picture: &Sprite, shades: &[Shade], layout: &Layout) -> Group {
    let whole = picture.pixels();
    let rows = layout.rows.cells();
    let cols = layout.cols.cells();
    let width = cols.len() as u32;
    let height = rows.len() as u32;
    if shades.is_empty() && (width, height) == whole.dimensions() {
        return Group::Images(picture.clone(), vec![layout.maze_rect()]);
    }
    let mut part = imageops::crop_imm(whole, cols.start, rows.start, width, height).to_image();

    for shade in shades {
        for cell in &shade.cells {
            // A cell above or left of the view wraps around to a place that the part lacks.
            let x = cell.col.wrapping_sub(cols.start);
            let y = cell.row.wrapping_sub(rows.start);
            let Some(pixel) = part.get_pixel_mut_checked(x, y) else {
                continue;
            };
            // Tinting the original lets a later shade replace an earlier one.
            let Rgba([red, green, blue, alpha]) = *whole.get_pixel(cell.col, cell.row);
            let [red, green, blue] = tint(Color::rgb(red, green, blue), shade.color).channels();
            *pixel = Rgba([red, green, blue, alpha]);
        }
    }
    Group::Images(Sprite::new(part), vec![layout.maze_rect()])
}

/// The cells that get a `visited-sprite`, each once.
pub fn visited_cells(figure: &Figure, layout: &Layout) -> Vec<Rect> {
    let mut taken = FxHashSet::default();
    if figure.look.position_sprite.is_some()
        && let Some(position) = figure.position
    {
        taken.insert(position);
    }
    let mut rects = Vec::new();
    for trail in &figure.trails {
        let shown_cells = match trail.shown_steps {
            Some(steps) => (steps as usize).saturating_add(1),
            None => usize::MAX,
        };
        for cell in trail.cells(&figure.maze).take(shown_cells) {
            if layout.is_near(cell) && figure.maze.is_open(cell) && taken.insert(cell) {
                rects.push(layout.cell_rect(cell));
            }
        }
    }
    rects
}
