//! Text in a PDF, and the part of the font that it needs.

use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str};
use rustc_hash::FxHashMap;
use subsetter::GlyphRemapper;

use super::deflate;
use crate::font;

const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// The characters in use. Each has its own code, so one that the font lacks can still be copied and searched for.
#[derive(Default)]
pub struct Alphabet {
    /// By code, from 1.
    characters: Vec<char>,
    codes: FxHashMap<char, u16>,
}

impl Alphabet {
    pub fn show(&mut self, text: impl IntoIterator<Item = char>, content: &mut Content) {
        let codes: Vec<u8> = text
            .into_iter()
            .flat_map(|character| self.code(character).to_be_bytes())
            .collect();
        content.show(Str(&codes));
    }

    /// 0, a box, once the codes run out.
    fn code(&mut self, character: char) -> u16 {
        *self.codes.entry(character).or_insert_with(|| {
            u16::try_from(self.characters.len() + 1)
                .inspect(|_| self.characters.push(character))
                .unwrap_or(0)
        })
    }

    /// Writes the font, unless there is no text.
    pub fn embed(&self, pdf: &mut Pdf, ids: &mut Ref) -> io::Result<Option<Ref>> {
        if self.characters.is_empty() {
            return Ok(None);
        }
        let [root, descendant, descriptor, file, to_glyphs, to_unicode] =
            [(); 6].map(|()| ids.bump());
        let (mut kept, mut glyphs) = (GlyphRemapper::new(), vec![0, 0]);
        let mut meanings = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, &character) in (1..=u16::MAX).zip(&self.characters) {
            glyphs.extend(kept.remap(font::glyph_id(character)).to_be_bytes());
            meanings.pair(code, character);
        }
        let subset =
            subsetter::subset(dejavu::sans::regular(), 0, &kept).map_err(io::Error::other)?;
        let name = format!("{}+DejaVuSans", tag(&subset));
        let name = Name(name.as_bytes());

        let encoding = Name(b"Identity-H");
        pdf.type0_font(root)
            .base_font(name)
            .encoding_predefined(encoding)
            .descendant_font(descendant)
            .to_unicode(to_unicode);
        let mut face = pdf.cid_font(descendant);
        face.subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY);
        face.font_descriptor(descriptor)
            .cid_to_gid_map_stream(to_glyphs);
        face.widths().consecutive(
            1,
            self.characters
                .iter()
                .map(|&character| font::advance(character) * 1000.0),
        );
        face.finish();
        // DejaVu Sans, in thousandths of an em.
        let mut metrics = pdf.font_descriptor(descriptor);
        metrics
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1021.0, -463.0, 1794.0, 1233.0));
        metrics
            .italic_angle(0.0)
            .ascent(928.0)
            .descent(-236.0)
            .cap_height(729.0)
            .stem_v(87.0)
            .font_file2(file);
        metrics.finish();
        pdf.stream(file, &deflate(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        pdf.stream(to_glyphs, &deflate(&glyphs))
            .filter(Filter::FlateDecode);
        pdf.stream(to_unicode, &deflate(&meanings.finish()))
            .filter(Filter::FlateDecode);
        Ok(Some(root))
    }
}

/// Six capitals that tell this subset from those of other figures in the same document.
fn tag(subset: &[u8]) -> String {
    let sum = simd_adler32::adler32(&subset);
    (0..6)
        .map(|place| char::from(b'A' + (sum / 26_u32.pow(place) % 26) as u8))
        .collect()
}
