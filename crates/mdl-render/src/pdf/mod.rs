//! Writes scenes as PDF. It holds no date and no random id, so its bytes never change.

mod compress;
mod drawing;
mod sprite;
mod text;

use std::io::{self, Write};

use pdf_writer::{Filter, Finish, Name, Pdf, Rect, Ref};

use self::drawing::{Drawing, FONT_NAME, Pages, image_name};
use crate::print::Print;
use crate::scene::Scene;

/// One page that is just as large as the scene.
pub fn write(scene: &Scene, print: Print, out: &mut impl Write) -> io::Result<()> {
    let mut document = Document::new();
    let mut drawing = document.begin_page(print.points().map(|points| points as f32));
    drawing.fill_page(scene);
    drawing.finish();
    out.write_all(&document.finish()?)
}

/// Its pages are drawn first, which tells what has to be embedded.
pub struct Document {
    pages: Pages,
}

impl Document {
    pub fn new() -> Self {
        Self {
            pages: Pages::default(),
        }
    }

    /// Its width and height are in points.
    pub fn begin_page(&mut self, size: [f32; 2]) -> Drawing<'_> {
        Drawing::new(&mut self.pages, size)
    }

    pub fn finish(self) -> io::Result<Vec<u8>> {
        let Pages {
            drawn,
            alphabet,
            sprites,
        } = self.pages;
        let mut pdf = Pdf::new();
        // The oldest version with transparency. pdflatex warns of any that is newer than its own.
        pdf.set_version(1, 4);
        let mut ids = Ref::new(1);
        let catalog_id = ids.bump();
        let pages_id = ids.bump();

        let mut page_ids = Vec::new();
        let mut contents_ids = Vec::new();
        for page in &drawn {
            page_ids.push(ids.bump());
            let contents_id = ids.bump();
            pdf.stream(contents_id, &page.compressed)
                .filter(Filter::FlateDecode);
            contents_ids.push(contents_id);
        }
        let font_id = alphabet.embed(&mut pdf, &mut ids)?;
        let mut image_ids = Vec::new();
        for sprite in &sprites {
            image_ids.push(sprite::embed(sprite, &mut pdf, &mut ids));
        }

        // Write the pages, which name all of that.
        pdf.catalog(catalog_id).pages(pages_id);
        pdf.pages(pages_id)
            .kids(page_ids.iter().copied())
            .count(drawn.len() as i32);
        for (index, drawn) in drawn.iter().enumerate() {
            let [width, height] = drawn.size;
            let mut page = pdf.page(page_ids[index]);
            page.parent(pages_id)
                .media_box(Rect::new(0.0, 0.0, width, height))
                .contents(contents_ids[index]);
            let mut resources = page.resources();
            let mut fonts = resources.fonts();
            if let Some(font_id) = font_id {
                fonts.pair(FONT_NAME, font_id);
            }
            fonts.finish();
            let mut images = resources.x_objects();
            for (index, &image_id) in image_ids.iter().enumerate() {
                images.pair(Name(image_name(index).as_bytes()), image_id);
            }
        }
        Ok(pdf.finish())
    }
}
