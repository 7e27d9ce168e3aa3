//! Writes a scene as a PDF of one page. It holds no date and no random id, so its bytes never change.

mod text;

use std::io::{self, Write};

use mdl_core::Color;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Ref};

use self::text::Alphabet;
use crate::Sprite;
use crate::layout::Rect;
use crate::print::Print;
use crate::scene::{Group, PAPER, Scene, Shape};
use crate::{font, ground};

const FONT: Name = Name(b"F");

pub fn write(scene: &Scene, print: Print, out: &mut impl Write) -> io::Result<()> {
    let (mut pdf, mut ids) = (Pdf::new(), Ref::new(1));
    // The oldest with transparency. pdflatex warns of any that is newer than its own.
    pdf.set_version(1, 4);
    let [catalog, pages, page, contents] = [(); 4].map(|()| ids.bump());
    let [width, height] = print.points().map(|points| points as f32);

    let mut drawing = Drawing {
        content: Content::new(),
        alphabet: Alphabet::default(),
        sprites: Vec::new(),
    };
    let scale = width / scene.layout.size().0 as f32;
    drawing
        .content
        .transform([scale, 0.0, 0.0, -scale, 0.0, height]);
    drawing.scene(scene);
    pdf.stream(contents, &deflate(&drawing.content.finish()))
        .filter(Filter::FlateDecode);
    let font = drawing.alphabet.embed(&mut pdf, &mut ids)?;
    let images: Vec<Ref> = drawing
        .sprites
        .iter()
        .map(|sprite| embed_sprite(sprite, &mut pdf, &mut ids))
        .collect();

    pdf.catalog(catalog).pages(pages);
    pdf.pages(pages).kids([page]).count(1);
    let mut page = pdf.page(page);
    page.parent(pages)
        .media_box(pdf_writer::Rect::new(0.0, 0.0, width, height))
        .contents(contents);
    let mut resources = page.resources();
    resources.fonts().pairs(font.map(|font| (FONT, font)));
    let mut objects = resources.x_objects();
    for (index, image) in images.into_iter().enumerate() {
        objects.pair(Name(image_name(index).as_bytes()), image);
    }
    objects.finish();
    resources.finish();
    page.finish();
    out.write_all(&pdf.finish())
}

/// What is on the page, in the scene's pixels, and what that needs embedded.
struct Drawing<'a> {
    content: Content,
    alphabet: Alphabet,
    sprites: Vec<&'a Sprite>,
}

impl<'a> Drawing<'a> {
    fn scene(&mut self, scene: &'a Scene) {
        let (width, height) = scene.layout.size();
        self.content.set_line_cap(LineCapStyle::RoundCap);
        self.shapes(
            PAPER,
            [Shape::Rect(Rect::new(0..width as i32, 0..height as i32))].into_iter(),
        );
        let shift = ground::cell_shift(scene);
        self.content
            .save_state()
            .transform([1.0, 0.0, 0.0, 1.0, shift, shift]);
        for (color, rects) in ground::cells(scene) {
            self.shapes(color, rects.into_iter().map(Shape::Rect));
        }
        self.content.restore_state();
        if let Some((color, rects)) = ground::grid(scene) {
            self.shapes(color, rects.into_iter().map(Shape::Rect));
        }
        for group in scene.groups() {
            match group {
                Group::Shapes(color, shapes) => self.shapes(*color, shapes.iter().copied()),
                Group::Images(sprite, rects) => self.images(sprite, rects),
                Group::Text(color, glyphs) => {
                    self.begin_text(*color);
                    for glyph in glyphs {
                        let (em, x, y) = (
                            glyph.size as f32 * font::EM / font::DIGIT_HEIGHT,
                            glyph.x as f32,
                            glyph.y as f32,
                        );
                        let matrix = if glyph.turned {
                            [0.0, -em, -em, 0.0, x, y]
                        } else {
                            [em, 0.0, 0.0, -em, x, y]
                        };
                        self.alphabet
                            .show([glyph.character], self.content.set_text_matrix(matrix));
                    }
                    self.content.end_text();
                }
                Group::Label {
                    color,
                    text,
                    x,
                    baseline,
                    size,
                } => {
                    self.begin_text(*color);
                    self.content
                        .set_text_matrix([*size, 0.0, 0.0, -size, *x, *baseline]);
                    self.alphabet.show(font::shown(text), &mut self.content);
                    self.content.end_text();
                }
            }
        }
    }

    fn begin_text(&mut self, color: Color) {
        let [red, green, blue] = parts(color);
        self.content
            .set_fill_rgb(red, green, blue)
            .begin_text()
            .set_font(FONT, 1.0);
    }

    /// One fill for all areas, so that no seam shows between them, and one stroke for lines of a width.
    fn shapes(&mut self, color: Color, shapes: impl Iterator<Item = Shape>) {
        let ([red, green, blue], content) = (parts(color), &mut self.content);
        content
            .set_fill_rgb(red, green, blue)
            .set_stroke_rgb(red, green, blue);
        let (mut lines, mut has_areas) = (Vec::new(), false);
        for shape in shapes {
            match shape {
                Shape::Rect(rect) => {
                    content.rect(
                        rect.left as f32,
                        rect.top as f32,
                        rect.width() as f32,
                        rect.height() as f32,
                    );
                    has_areas = true;
                }
                Shape::Polygon(corners) => {
                    let [a, b, c, d] = ground::clockwise(corners);
                    content
                        .move_to(a[0], a[1])
                        .line_to(b[0], b[1])
                        .line_to(c[0], c[1])
                        .line_to(d[0], d[1])
                        .close_path();
                    has_areas = true;
                }
                Shape::Line { from, to, width } => lines.push((width, from, to)),
                Shape::Disc(square) => {
                    let (centre, radius) = square.disc();
                    lines.push((2.0 * radius, centre, centre));
                }
            }
        }
        if has_areas {
            content.fill_nonzero();
        }
        // A width of 0 would be drawn as the thinnest line the printer has.
        for alike in lines
            .chunk_by(|a, b| a.0 == b.0)
            .filter(|alike| alike[0].0 > 0.0)
        {
            content.set_line_width(alike[0].0);
            for (_, from, to) in alike {
                content.move_to(from[0], from[1]).line_to(to[0], to[1]);
            }
            content.stroke();
        }
    }

    fn images(&mut self, sprite: &'a Sprite, rects: &[Rect]) {
        let name = image_name(self.sprites.len());
        self.sprites.push(sprite);
        for rect in rects {
            let matrix =
                [rect.width(), 0, 0, -rect.height(), rect.left, rect.bottom].map(|n| n as f32);
            self.content
                .save_state()
                .transform(matrix)
                .x_object(Name(name.as_bytes()))
                .restore_state();
        }
    }
}

fn parts(color: Color) -> [f32; 3] {
    color.channels().map(|channel| f32::from(channel) / 255.0)
}

fn image_name(index: usize) -> String {
    format!("I{index}")
}

fn embed_sprite(Sprite(image): &Sprite, pdf: &mut Pdf, ids: &mut Ref) -> Ref {
    let mut embed = |space: &[u8], samples: Vec<u8>, mask: Option<Ref>| {
        let (id, samples) = (ids.bump(), deflate(&samples));
        let mut object = pdf.image_xobject(id, &samples);
        object
            .width(image.width() as i32)
            .height(image.height() as i32)
            .bits_per_component(8);
        object
            .color_space_name(Name(space))
            .filter(Filter::FlateDecode);
        if let Some(mask) = mask {
            object.s_mask(mask);
        }
        id
    };
    let alphas: Vec<u8> = image.pixels().map(|pixel| pixel[3]).collect();
    let mask = alphas
        .iter()
        .any(|&alpha| alpha < u8::MAX)
        .then(|| embed(b"DeviceGray", alphas, None));
    embed(
        b"DeviceRGB",
        image
            .pixels()
            .flat_map(|pixel| [pixel[0], pixel[1], pixel[2]])
            .collect(),
        mask,
    )
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec_zlib(bytes, 6)
}
