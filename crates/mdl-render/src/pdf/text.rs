//! Text in a PDF, and the part of the font that it needs.

use std::io;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Filter, Name, Pdf, Rect, Ref, Str};
use rustc_hash::FxHashMap;
use subsetter::GlyphRemapper;

use super::compress::compress;
use crate::font;

/// The code of the box that stands for a missing character.
const BOX: u16 = 0;

/// Says that the codes are our own, and belong to no known character set.
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

/// The characters in use. Each has its own code, so one that the font lacks can still be copied
/// and searched for.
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

    fn code(&mut self, character: char) -> u16 {
        if let Some(&code) = self.codes.get(&character) {
            return code;
        }
        let Ok(code) = u16::try_from(self.characters.len() + 1) else {
            // The codes have run out.
            return BOX;
        };
        self.characters.push(character);
        self.codes.insert(character, code);
        code
    }

    /// Writes the font, unless there is no text.
    pub fn embed(&self, pdf: &mut Pdf, ids: &mut Ref) -> io::Result<Option<Ref>> {
        if self.characters.is_empty() {
            return Ok(None);
        }
        let font_id = ids.bump();
        let face_id = ids.bump();
        let descriptor_id = ids.bump();
        let file_id = ids.bump();
        let to_glyphs_id = ids.bump();
        let to_unicode_id = ids.bump();

        // Cut the font down to the glyphs in use, and map each code to its glyph and its meaning.
        let mut kept = GlyphRemapper::new();
        let mut to_glyphs = BOX.to_be_bytes().to_vec();
        let mut to_unicode = UnicodeCmap::new(Name(b"Custom"), IDENTITY);
        for (code, &character) in (1..=u16::MAX).zip(&self.characters) {
            to_glyphs.extend(kept.remap(font::glyph_id(character)).to_be_bytes());
            to_unicode.pair(code, character);
        }
        let subset =
            subsetter::subset(dejavu::sans::regular(), 0, &kept).map_err(io::Error::other)?;
        let name = format!("{}+DejaVuSans", tag(&subset));
        let name = Name(name.as_bytes());

        // A font with two-byte codes has three levels: the font, its face and its descriptor.
        pdf.type0_font(font_id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(face_id)
            .to_unicode(to_unicode_id);
        let thousandths = self
            .characters
            .iter()
            .map(|&character| font::advance(character) * 1000.0);
        pdf.cid_font(face_id)
            .subtype(CidFontType::Type2)
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor_id)
            .cid_to_gid_map_stream(to_glyphs_id)
            .widths()
            .consecutive(1, thousandths);
        // The measures of DejaVu Sans, in thousandths of an em.
        pdf.font_descriptor(descriptor_id)
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(-1021.0, -463.0, 1794.0, 1233.0))
            .italic_angle(0.0)
            .ascent(928.0)
            .descent(-236.0)
            .cap_height(729.0)
            .stem_v(87.0)
            .font_file2(file_id);

        pdf.stream(file_id, &compress(&subset))
            .filter(Filter::FlateDecode)
            .pair(Name(b"Length1"), subset.len() as i32);
        pdf.stream(to_glyphs_id, &compress(&to_glyphs))
            .filter(Filter::FlateDecode);
        pdf.stream(to_unicode_id, &compress(&to_unicode.finish()))
            .filter(Filter::FlateDecode);
        Ok(Some(font_id))
    }
}

/// Six capitals that tell this subset from those of other figures in the same document.
fn tag(subset: &[u8]) -> String {
    let mut checksum = simd_adler32::adler32(&subset);
    let mut tag = String::new();
    for _ in 0..6 {
        tag.push(char::from(b'A' + (checksum % 26) as u8));
        checksum /= 26;
    }
    tag
}
