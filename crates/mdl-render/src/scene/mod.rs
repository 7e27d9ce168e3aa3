//! What a picture shows, in pixels and in the order it is drawn: paper, cells, grid, marks, labels.

mod cells;
pub mod endpoints;
mod images;
mod indices;
mod lane_line;
pub mod lanes;
mod plain_line;
mod road;
mod trails;

use mdl_core::Color;

use self::cells::Cells;
use crate::figure::Figure;
use crate::geometry::Rect;
use crate::key::{ColorBar, Legend};
use crate::layout::Layout;
use crate::shape::{Group, Shape};

pub struct Scene<'a> {
    pub layout: Layout,
    pub cells: Cells<'a>,
    /// The colour of the lines, one pixel wide, on the top and left of each cell and just past the
    /// last cells.
    pub grid: Option<Color>,
    /// What lies on the maze.
    pub marks: Vec<Group>,
    /// What stands on the paper around it.
    pub labels: Vec<Group>,
    pub edges: Edges,
}

/// How a raster paints the edges of shapes.
#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    /// Each pixel is inside or outside, as in the Java compiler's pictures.
    Sharp,
    /// A pixel on the edge is blended.
    Soft,
}

impl<'a> Scene<'a> {
    pub fn new(figure: &'a Figure, layout: Layout) -> Self {
        let look = &figure.look;
        let mut scene = Self {
            layout,
            cells: Cells::new(figure, &layout),
            grid: if look.show_grid {
                Some(look.grid_color)
            } else {
                None
            },
            marks: Vec::new(),
            labels: Vec::new(),
            edges: Edges::Sharp,
        };
        scene.add_marks(figure);
        scene.add_labels(figure);
        scene
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.marks.iter().chain(&self.labels)
    }

    fn add_marks(&mut self, figure: &Figure) {
        let look = &figure.look;
        let layout = &self.layout;
        if let Some(picture) = &look.backdrop {
            self.marks
                .push(images::backdrop(picture, &figure.shades, layout));
        }
        if let Some(sprite) = &look.visited_sprite {
            let rects = images::visited_cells(figure, layout);
            if !rects.is_empty() {
                self.marks.push(Group::Images(sprite.clone(), rects));
            }
        } else {
            let drawn = trails::draw(figure, layout);
            self.marks.extend(drawn.lines);
            // A head that has arrived goes under the exit's mark, where two would make a muddle.
            self.marks.extend(drawn.heads);
            if !drawn.are_plain {
                self.edges = Edges::Soft;
            }
        }
        if look.show_endpoints {
            self.marks.extend(endpoints::draw(figure, layout));
            self.edges = Edges::Soft;
        }
        if let Some(position) = position_mark(figure, layout) {
            self.marks.push(position);
        }
    }

    fn add_labels(&mut self, figure: &Figure) {
        let layout = &self.layout;
        let legend = Legend::new(figure, layout.cols);
        // A window has no legend, but its pixels must be those of the whole picture.
        if legend.is_some() {
            self.edges = Edges::Soft;
        }
        if !layout.is_whole {
            return;
        }
        if figure.look.show_indices
            && let Some(indices) = indices::draw(layout)
        {
            self.labels.push(indices);
        }
        // The keys start below the last grid line.
        let mut top = layout.rows.extent().end + 1;
        if let Some(legend) = legend {
            self.labels.extend(legend.groups(top, layout.size()));
            top += legend.height() as i32;
        }
        if let Some(key) = &figure.look.heat_key {
            self.labels
                .extend(ColorBar::new(key, layout.cols).groups(top));
        }
    }
}

/// The disc or the sprite on the cell of `current-position`.
fn position_mark(figure: &Figure, layout: &Layout) -> Option<Group> {
    let cell = figure.position?;
    if !figure.maze.contains(cell) || !layout.is_near(cell) {
        return None;
    }
    let rect = layout.cell_rect(cell);
    if let Some(sprite) = &figure.look.position_sprite {
        return Some(Group::Images(sprite.clone(), vec![rect]));
    }
    let diameter = layout.unit / 2;
    let left = rect.left + (rect.width() - diameter).div_euclid(2);
    let top = rect.top + (rect.height() - diameter).div_euclid(2);
    let disc = Shape::Disc(Rect::square(left, top, diameter));
    Some(Group::Shapes(figure.look.position_color, vec![disc]))
}
