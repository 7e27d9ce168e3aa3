//! Writes a scene as a PDF of one page. It holds no date and no random id, so its bytes never
//! change.

mod compress;
mod drawing;
mod sprite;
mod text;

use std::io::{self, Write};

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref};

use self::compress::compress;
use self::drawing::{Drawing, FONT_NAME, image_name};
use crate::print::Print;
use crate::scene::Scene;

pub fn write(scene: &Scene, print: Print, out: &mut impl Write) -> io::Result<()> {
    let mut pdf = Pdf::new();
    // The oldest version with transparency. pdflatex warns of any that is newer than its own.
    pdf.set_version(1, 4);
    let mut ids = Ref::new(1);
    let catalog_id = ids.bump();
    let pages_id = ids.bump();
    let page_id = ids.bump();
    let contents_id = ids.bump();

    // Draw first, which tells what has to be embedded.
    let [width, height] = print.points().map(|points| points as f32);
    let drawing = Drawing::new(scene, width, height);
    pdf.stream(contents_id, &compress(&drawing.content.finish()))
        .filter(Filter::FlateDecode);
    let font_id = drawing.alphabet.embed(&mut pdf, &mut ids)?;
    let mut image_ids = Vec::new();
    for sprite in drawing.sprites {
        image_ids.push(sprite::embed(sprite, &mut pdf, &mut ids));
    }

    // Write the page, which names all of that.
    pdf.catalog(catalog_id).pages(pages_id);
    pdf.pages(pages_id).kids([page_id]).count(1);
    let mut page = pdf.page(page_id);
    page.parent(pages_id)
        .media_box(Rect::new(0.0, 0.0, width, height))
        .contents(contents_id);
    let mut resources = page.resources();
    let mut fonts = resources.fonts();
    if let Some(font_id) = font_id {
        fonts.pair(FONT_NAME, font_id);
    }
    fonts.finish();
    let mut images = resources.x_objects();
    for (index, image_id) in image_ids.into_iter().enumerate() {
        images.pair(Name(image_name(index).as_bytes()), image_id);
    }
    images.finish();
    resources.finish();
    page.finish();
    out.write_all(&pdf.finish())
}
