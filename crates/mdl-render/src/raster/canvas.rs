//! A scene in the pixels of the raster that shows it.

use crate::figure::Figure;
use crate::geometry::Rect;
use crate::ground;
use crate::print::Print;
use crate::scene::{Edges, Scene};
use crate::shape::{Group, Line, Shape};

pub struct Canvas<'a> {
    pub print: Print,
    pub(super) scene: Scene<'a>,
    /// If it is, the scene's cells and grid are among its marks, and its layout no longer holds.
    pub(super) is_scaled: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(figure: &'a Figure, print: Print) -> Self {
        let mut scene = Scene::new(figure, print.layout);
        let unscaled = print.layout.size();
        let is_scaled = print.pixels != unscaled;
        if is_scaled {
            let factor = print.pixels.width as f32 / unscaled.width as f32;
            Zoom { factor }.scale_scene(&mut scene);
        }
        Self {
            print,
            scene,
            is_scaled,
        }
    }
}

#[derive(Clone, Copy)]
struct Zoom {
    factor: f32,
}

impl Zoom {
    /// Cells stay sharp. All else gets soft edges, so that thin lines keep their weight.
    fn scale_scene(self, scene: &mut Scene) {
        let mut marks = Vec::new();
        let shift = ground::cell_shift(scene);
        for fill in ground::cells(scene) {
            let rects = fill
                .rects
                .into_iter()
                .map(|rect| self.sharp_rect(rect, shift));
            marks.push(Group::Shapes(fill.color, rects.map(Shape::Rect).collect()));
        }
        if let Some(grid) = ground::grid(scene) {
            let lines = grid.rects.into_iter().map(|rect| self.soft_rect(rect));
            marks.push(Group::Shapes(grid.color, lines.collect()));
        }
        for group in scene.marks.iter_mut().chain(&mut scene.labels) {
            self.scale_group(group);
        }
        marks.append(&mut scene.marks);
        scene.marks = marks;
        scene.edges = Edges::Soft;
    }

    fn scale_group(self, group: &mut Group) {
        match group {
            Group::Shapes(_, shapes) => {
                for shape in shapes {
                    *shape = self.shape(*shape);
                }
            }
            Group::Images(_, rects) => {
                for rect in rects {
                    *rect = self.sharp_rect(*rect, 0.0);
                }
            }
            Group::Text(_, glyphs) => {
                for glyph in glyphs {
                    glyph.form.size = self.whole_pixels(glyph.form.size).max(1);
                    glyph.x = self.whole_pixels(glyph.x);
                    glyph.y = self.whole_pixels(glyph.y);
                }
            }
            Group::Label(label) => {
                label.x *= self.factor;
                label.baseline *= self.factor;
                label.em *= self.factor;
            }
        }
    }

    fn shape(self, shape: Shape) -> Shape {
        match shape {
            Shape::Rect(rect) => self.soft_rect(rect),
            Shape::Polygon(corners) => Shape::Polygon(corners.map(|corner| self.point(corner))),
            Shape::Line(line) => self.line(line),
            Shape::Disc(square) => self.line(Line::filling(square.circle())),
        }
    }

    fn line(self, line: Line) -> Shape {
        Shape::Line(Line {
            from: self.point(line.from),
            to: self.point(line.to),
            width: line.width * self.factor,
        })
    }

    /// As a polygon, whose edges may lie inside a pixel.
    fn soft_rect(self, rect: Rect) -> Shape {
        let corner = |x: i32, y: i32| self.point([x as f32, y as f32]);
        Shape::Polygon([
            corner(rect.left, rect.top),
            corner(rect.right, rect.top),
            corner(rect.right, rect.bottom),
            corner(rect.left, rect.bottom),
        ])
    }

    /// Moved right and down by `shift`, scaled, and rounded to whole pixels.
    fn sharp_rect(self, rect: Rect, shift: f32) -> Rect {
        let edge = |edge: i32| ((edge as f32 + shift) * self.factor).round() as i32;
        Rect::new(
            edge(rect.left)..edge(rect.right),
            edge(rect.top)..edge(rect.bottom),
        )
    }

    fn point(self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x * self.factor, y * self.factor]
    }

    fn whole_pixels(self, pixels: i32) -> i32 {
        (pixels as f32 * self.factor).round() as i32
    }
}
