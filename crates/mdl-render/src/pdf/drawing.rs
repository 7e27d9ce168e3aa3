//! The commands that draw a scene on a PDF page.

use mdl_core::Color;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name};

use super::compress::compress;
use super::text::Alphabet;
use crate::geometry::{Rect, Size};
use crate::scene::Scene;
use crate::shape::{Glyph, Group, Label, Line, PAPER, Shape, clockwise};
use crate::sprite::Sprite;
use crate::{font, ground};

/// What the commands call the font.
pub const FONT_NAME: Name = Name(b"F");

/// What the commands call one of [`Pages::sprites`].
pub fn image_name(index: usize) -> String {
    format!("I{index}")
}

/// The pages so far, and what they need embedded.
#[derive(Default)]
pub struct Pages {
    pub drawn: Vec<DrawnPage>,
    pub alphabet: Alphabet,
    pub sprites: Vec<Sprite>,
}

pub struct DrawnPage {
    pub size: [f32; 2],
    pub compressed: Vec<u8>,
}

/// One page while it is drawn.
pub struct Drawing<'a> {
    pages: &'a mut Pages,
    content: Content,
    /// In points.
    size: [f32; 2],
}

impl<'a> Drawing<'a> {
    pub fn new(pages: &'a mut Pages, size: [f32; 2]) -> Self {
        Self {
            pages,
            content: Content::new(),
            size,
        }
    }

    pub fn finish(self) {
        self.pages.drawn.push(DrawnPage {
            size: self.size,
            compressed: compress(&self.content.finish()),
        });
    }

    /// The scene is all that the page holds.
    pub fn fill_page(&mut self, scene: &Scene) {
        let [width, _] = self.size;
        self.move_origin([0.0, 0.0], width / scene.layout.size().width as f32);
        self.draw_ground(scene);
        for group in scene.groups() {
            self.draw_group(group);
        }
    }

    /// They are measured in points from the page's top left.
    pub fn draw_groups(&mut self, groups: &[Group]) {
        self.content.save_state();
        self.move_origin([0.0, 0.0], 1.0);
        for group in groups {
            self.draw_group(group);
        }
        self.content.restore_state();
    }

    /// A scene on bare paper, with its grid only between open cells. `scale` is in points a pixel.
    pub fn draw_handout(&mut self, scene: &Scene, top_left: [f32; 2], scale: f32) {
        self.content.save_state();
        self.move_origin(top_left, scale);
        let fills = ground::all_but_paths(scene);
        if let Some(mut grid) = ground::grid(scene) {
            // The outermost lines would show as a faint frame around a maze in a mask.
            let maze = scene.layout.maze_rect();
            grid.rects.retain(|line| {
                (maze.left + 1..maze.right).contains(&line.left)
                    || (maze.top + 1..maze.bottom).contains(&line.top)
            });
            self.draw_rects(grid.color, &grid.rects);
        }
        for fill in fills {
            // A cell must cover the lines on all four of its sides.
            let line = i32::from(scene.grid.is_some());
            let with_lines =
                |rect: &Rect| Rect::new(rect.left..rect.right + line, rect.top..rect.bottom + line);
            self.draw_shapes(
                fill.color,
                fill.rects.iter().map(with_lines).map(Shape::Rect),
            );
        }
        for group in scene.groups() {
            self.draw_group(group);
        }
        self.content.restore_state();
    }

    /// From here on, y goes down from this point, and a length of 1 has `scale` points.
    fn move_origin(&mut self, [left, top]: [f32; 2], scale: f32) {
        let [_, height] = self.size;
        self.content
            .transform([scale, 0.0, 0.0, -scale, left, height - top]);
        self.content.set_line_cap(LineCapStyle::RoundCap);
    }

    fn draw_group(&mut self, group: &Group) {
        match group {
            Group::Shapes(color, shapes) => self.draw_shapes(*color, shapes.iter().copied()),
            Group::Images(sprite, rects) => self.draw_images(sprite, rects),
            Group::Text(color, glyphs) => self.draw_glyphs(*color, glyphs),
            Group::Label(label) => self.draw_label(label),
        }
    }

    /// The paper, the cells and the grid.
    fn draw_ground(&mut self, scene: &Scene) {
        let Size { width, height } = scene.layout.size();
        self.draw_rects(PAPER, &[Rect::new(0..width as i32, 0..height as i32)]);

        let shift = ground::cell_shift(scene);
        self.content.save_state();
        self.content.transform([1.0, 0.0, 0.0, 1.0, shift, shift]);
        for fill in ground::cells(scene) {
            self.draw_rects(fill.color, &fill.rects);
        }
        self.content.restore_state();

        if let Some(grid) = ground::grid(scene) {
            self.draw_rects(grid.color, &grid.rects);
        }
    }

    fn draw_rects(&mut self, color: Color, rects: &[Rect]) {
        self.draw_shapes(color, rects.iter().copied().map(Shape::Rect));
    }

    /// All areas are filled at once, so that no seam shows between them.
    fn draw_shapes(&mut self, color: Color, shapes: impl Iterator<Item = Shape>) {
        let [red, green, blue] = fractions(color);
        self.content.set_fill_rgb(red, green, blue);
        self.content.set_stroke_rgb(red, green, blue);

        let mut lines = Vec::new();
        let mut has_areas = false;
        for shape in shapes {
            match shape {
                Shape::Rect(rect) => {
                    self.content.rect(
                        rect.left as f32,
                        rect.top as f32,
                        rect.width() as f32,
                        rect.height() as f32,
                    );
                    has_areas = true;
                }
                Shape::Polygon(corners) => {
                    let [[x, y], others @ ..] = clockwise(corners);
                    self.content.move_to(x, y);
                    for [x, y] in others {
                        self.content.line_to(x, y);
                    }
                    self.content.close_path();
                    has_areas = true;
                }
                Shape::Line(line) => lines.push(line),
                Shape::Disc(square) => lines.push(Line::filling(square.circle())),
            }
        }
        if has_areas {
            self.content.fill_nonzero();
        }
        self.stroke(&lines);
    }

    fn stroke(&mut self, lines: &[Line]) {
        for same_width in lines.chunk_by(|line, next| line.width == next.width) {
            let width = same_width[0].width;
            // A width of 0 would be drawn as the thinnest line the printer has.
            if width <= 0.0 {
                continue;
            }
            self.content.set_line_width(width);
            for line in same_width {
                let [from_x, from_y] = line.from;
                let [to_x, to_y] = line.to;
                self.content.move_to(from_x, from_y).line_to(to_x, to_y);
            }
            self.content.stroke();
        }
    }

    fn draw_images(&mut self, sprite: &Sprite, rects: &[Rect]) {
        let name = image_name(self.pages.sprites.len());
        self.pages.sprites.push(sprite.clone());
        for rect in rects {
            // An image fills the square from 0 to 1, with y going up.
            let matrix = [rect.width(), 0, 0, -rect.height(), rect.left, rect.bottom];
            self.content.save_state();
            self.content.transform(matrix.map(|pixels| pixels as f32));
            self.content.x_object(Name(name.as_bytes()));
            self.content.restore_state();
        }
    }

    fn draw_glyphs(&mut self, color: Color, glyphs: &[Glyph]) {
        self.begin_text(color);
        for glyph in glyphs {
            let em = glyph.form.size as f32 * font::EM / font::DIGIT_HEIGHT;
            let x = glyph.x as f32;
            let y = glyph.y as f32;
            let matrix = if glyph.form.turned {
                [0.0, -em, -em, 0.0, x, y]
            } else {
                [em, 0.0, 0.0, -em, x, y]
            };
            self.content.set_text_matrix(matrix);
            self.pages
                .alphabet
                .show([glyph.form.character], &mut self.content);
        }
        self.content.end_text();
    }

    fn draw_label(&mut self, label: &Label) {
        self.begin_text(label.color);
        self.content
            .set_text_matrix([label.em, 0.0, 0.0, -label.em, label.x, label.baseline]);
        self.pages
            .alphabet
            .show(font::shown(&label.text), &mut self.content);
        self.content.end_text();
    }

    fn begin_text(&mut self, color: Color) {
        let [red, green, blue] = fractions(color);
        self.content.set_fill_rgb(red, green, blue);
        self.content.begin_text();
        // The text matrix gives the size.
        self.content.set_font(FONT_NAME, 1.0);
    }
}

/// The channels of a colour, from 0 to 1.
fn fractions(color: Color) -> [f32; 3] {
    color.channels().map(|channel| f32::from(channel) / 255.0)
}
