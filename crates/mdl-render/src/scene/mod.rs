//! What a picture shows, in pixels and in the order it is drawn: paper, cells, grid, marks, labels.

mod cells;
mod color_bar;
mod indices;
pub(super) mod lanes;
mod legend;
mod route;
mod runs;
mod stroke;
mod trail;

use mdl_core::{Cell, Color};
use rustc_hash::FxHashSet;

pub use self::cells::Cells;
pub use self::color_bar::ColorBar;
pub use self::legend::Legend;
use crate::figure::Trail;
use crate::layout::Layout;
use crate::layout::Rect;
use crate::{Figure, Sprite};

pub const PAPER: Color = Color::WHITE;

pub struct Scene<'a> {
    pub layout: Layout,
    pub cells: Cells<'a>,
    /// The colour of a line one pixel wide on the top and left of each cell, and just past the last ones.
    pub grid: Option<Color>,
    /// What lies on the maze.
    pub marks: Vec<Group>,
    /// What stands on the paper around it.
    pub labels: Vec<Group>,
    /// Whether a raster softens the edges of shapes.
    pub smooth: bool,
}

/// Things of one kind that are drawn together.
pub enum Group {
    Shapes(Color, Vec<Shape>),
    /// A picture, stretched over each rectangle and blended with what is there.
    Images(Sprite, Vec<Rect>),
    /// Characters on bare paper.
    Text(Color, Vec<Glyph>),
    /// A line of any text on bare paper. `size` is the em.
    Label {
        color: Color,
        text: String,
        x: f32,
        baseline: f32,
        size: f32,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Shape {
    Rect(Rect),
    /// A line with round ends.
    Line {
        from: [f32; 2],
        to: [f32; 2],
        width: f32,
    },
    /// The circle in this square, moved half a pixel right and down, which centres it between the grid lines.
    Disc(Rect),
    /// A convex quadrilateral. A triangle repeats a corner.
    Polygon([[f32; 2]; 4]),
}

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    pub character: char,
    /// The height of a digit.
    pub size: i32,
    /// Where its baseline starts.
    pub x: i32,
    pub y: i32,
    /// It reads from bottom to top.
    pub turned: bool,
}

impl<'a> Scene<'a> {
    pub fn new(figure: &'a Figure, layout: Layout) -> Self {
        let look = &figure.look;
        let mut marks = Vec::from_iter(backdrop(figure, &layout));
        let mut runs = runs::Runs::default();
        match &look.visited_sprite {
            Some(sprite) => marks.extend(visited_sprites(figure, &layout, sprite)),
            None => runs = runs::runs(figure, &layout),
        }
        marks.extend(runs.lines);
        // A head that has arrived goes under the exit's mark, where two would make a muddle.
        marks.extend(runs.heads);
        if look.show_endpoints {
            marks.extend(runs::endpoints(figure, &layout));
        }
        marks.extend(position(figure, &layout));
        let mut labels = if look.show_indices && layout.has_margin {
            indices::labels(&layout)
        } else {
            Vec::new()
        };
        let legend = Legend::new(figure, layout.cols);
        if layout.has_margin {
            let mut top = layout.rows.extent().end + 1;
            if let Some(legend) = &legend {
                labels.extend(legend.groups(top, layout.size()));
                top += legend.height() as i32;
            }
            if let Some(key) = &look.heat_key {
                labels.extend(ColorBar::new(key, layout.cols).groups(top));
            }
        }
        Self {
            layout,
            cells: Cells::new(figure, &layout),
            grid: look.show_grid.then_some(look.grid_color),
            marks,
            smooth: runs.smooth || look.show_endpoints || legend.is_some(),
            labels,
        }
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.marks.iter().chain(&self.labels)
    }
}

/// The part of the backdrop that is in view, with the shades on it.
fn backdrop(figure: &Figure, layout: &Layout) -> Option<Group> {
    let (whole, rows, cols) = (
        &figure.look.backdrop.as_ref()?.0,
        layout.rows.cells(),
        layout.cols.cells(),
    );
    let mut part = image::imageops::crop_imm(
        &**whole,
        cols.start,
        rows.start,
        cols.len() as u32,
        rows.len() as u32,
    )
    .to_image();
    for (color, cell) in figure
        .shades
        .iter()
        .flat_map(|shade| shade.cells.iter().map(|cell| (shade.color, cell)))
    {
        let pixel = part.get_pixel_mut_checked(
            cell.col.wrapping_sub(cols.start),
            cell.row.wrapping_sub(rows.start),
        );
        if let Some((pixel, &image::Rgba([red, green, blue, _]))) =
            pixel.zip(whole.get_pixel_checked(cell.col, cell.row))
        {
            pixel.0[..3]
                .copy_from_slice(&cells::tint(Color::rgb(red, green, blue), color).channels());
        }
    }
    Some(Group::Images(
        Sprite(part.into()),
        vec![Rect::new(layout.cols.extent(), layout.rows.extent())],
    ))
}

fn visited_sprites(figure: &Figure, layout: &Layout, sprite: &Sprite) -> Option<Group> {
    let mut taken: FxHashSet<Cell> = figure
        .position
        .filter(|_| figure.look.position_sprite.is_some())
        .into_iter()
        .collect();
    let shown = |trail: &Trail| {
        trail
            .shown_steps
            .map_or(usize::MAX, |steps| (steps as usize).saturating_add(1))
    };
    let rects: Vec<Rect> = (figure
        .trails
        .iter()
        .flat_map(|trail| trail.cells(&figure.maze).take(shown(trail))))
    .filter(|&cell| is_near(layout, cell) && figure.maze.is_open(cell) && taken.insert(cell))
    .map(|cell| layout.cell_rect(cell))
    .collect();
    (!rects.is_empty()).then_some(Group::Images(sprite.clone(), rects))
}

fn position(figure: &Figure, layout: &Layout) -> Option<Group> {
    let cell = figure
        .position
        .filter(|&cell| figure.maze.contains(cell) && is_near(layout, cell))?;
    let rect = layout.cell_rect(cell);
    if let Some(sprite) = &figure.look.position_sprite {
        return Some(Group::Images(sprite.clone(), vec![rect]));
    }
    let diameter = layout.unit / 2;
    let left = rect.left + (rect.width() - diameter).div_euclid(2);
    let top = rect.top + (rect.height() - diameter).div_euclid(2);
    let disc = Shape::Disc(Rect::new(left..left + diameter, top..top + diameter));
    Some(Group::Shapes(figure.look.position_color, vec![disc]))
}

fn is_near(layout: &Layout, cell: Cell) -> bool {
    layout.rows.near_cells().contains(&cell.row) && layout.cols.near_cells().contains(&cell.col)
}
