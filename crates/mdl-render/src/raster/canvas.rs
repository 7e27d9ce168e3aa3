//! A scene in the pixels of the raster that shows it.

use crate::Figure;
use crate::ground;
use crate::layout::Rect;
use crate::print::Print;
use crate::scene::{Glyph, Group, Scene, Shape};

pub struct Canvas<'a> {
    pub print: Print,
    pub(super) scene: Scene<'a>,
    /// The scene's cells and grid are among its marks, and its layout no longer holds.
    pub(super) is_scaled: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(figure: &'a Figure, print: Print) -> Self {
        let mut scene = Scene::new(figure, print.layout);
        let is_scaled = print.pixels != print.layout.size();
        if is_scaled {
            let zoom = Zoom(print.pixels.0 as f32 / print.layout.size().0 as f32);
            // Cells stay sharp. All else has soft edges, so that thin lines keep their weight.
            let shift = ground::cell_shift(&scene);
            let cells = ground::cells(&scene).into_iter().map(|(color, rects)| {
                Group::Shapes(
                    color,
                    rects
                        .into_iter()
                        .map(|rect| Shape::Rect(zoom.rect(rect, shift)))
                        .collect(),
                )
            });
            let grid = ground::grid(&scene).map(|(color, rects)| {
                Group::Shapes(color, rects.into_iter().map(Shape::Rect).collect())
            });
            scene.marks = cells
                .chain(
                    grid.into_iter()
                        .chain(scene.marks)
                        .map(|group| zoom.group(group)),
                )
                .collect();
            scene.labels = scene
                .labels
                .into_iter()
                .map(|group| zoom.group(group))
                .collect();
            scene.smooth = true;
        }
        Self {
            print,
            scene,
            is_scaled,
        }
    }
}

#[derive(Clone, Copy)]
struct Zoom(f32);

impl Zoom {
    fn group(self, mut group: Group) -> Group {
        match &mut group {
            Group::Shapes(_, shapes) => shapes
                .iter_mut()
                .for_each(|shape| *shape = self.shape(*shape)),
            Group::Images(_, rects) => rects
                .iter_mut()
                .for_each(|rect| *rect = self.rect(*rect, 0.0)),
            Group::Text(_, glyphs) => {
                for Glyph { size, x, y, .. } in glyphs {
                    (*size, *x, *y) = (self.whole(*size).max(1), self.whole(*x), self.whole(*y));
                }
            }
            Group::Label {
                x, baseline, size, ..
            } => [x, baseline, size].into_iter().for_each(|n| *n *= self.0),
        }
        group
    }

    fn shape(self, shape: Shape) -> Shape {
        let point = |point: [f32; 2]| point.map(|n| n * self.0);
        match shape {
            Shape::Rect(Rect {
                left,
                top,
                right,
                bottom,
            }) => Shape::Polygon(
                [[left, top], [right, top], [right, bottom], [left, bottom]]
                    .map(|at| point(at.map(|n| n as f32))),
            ),
            Shape::Polygon(corners) => Shape::Polygon(corners.map(point)),
            Shape::Line { from, to, width } => Shape::Line {
                from: point(from),
                to: point(to),
                width: width * self.0,
            },
            Shape::Disc(square) => {
                let (centre, radius) = square.disc();
                self.shape(Shape::Line {
                    from: centre,
                    to: centre,
                    width: 2.0 * radius,
                })
            }
        }
    }

    fn rect(self, rect: Rect, shift: f32) -> Rect {
        let edge = |edge: i32| ((edge as f32 + shift) * self.0).round() as i32;
        Rect::new(
            edge(rect.left)..edge(rect.right),
            edge(rect.top)..edge(rect.bottom),
        )
    }

    fn whole(self, pixels: i32) -> i32 {
        (pixels as f32 * self.0).round() as i32
    }
}
