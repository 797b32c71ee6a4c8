//! The letters of the built-in font that a PDF uses, so that its text looks the same anywhere and can be searched.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;

use crate::render::picture::font::{self, FACE};

/// Six capitals and a plus sign mark a font as a subset.
const NAME: Name = Name(b"HEDGER+DejaVuSans");
const SYSTEM: SystemInfo = SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };

#[derive(Default)]
pub(super) struct EmbeddedFont {
    subset: GlyphRemapper,
    /// For each glyph of the subset, its letter and its advance at size 1.
    letters: BTreeMap<u16, (char, f32)>,
}

impl EmbeddedFont {
    /// Text as a page shows it: two bytes for each glyph.
    pub(super) fn encode(&mut self, text: &str) -> Vec<u8> {
        let codes = text.chars().zip(font::glyphs(text)).flat_map(|(letter, (glyph, advance))| {
            let code = self.subset.remap(glyph.0);
            self.letters.insert(code, (letter, advance));
            code.to_be_bytes()
        });
        codes.collect()
    }

    pub(super) fn write(&self, pdf: &mut Pdf, id: Ref, next_id: &mut Ref) {
        let [glyphs_id, descriptor_id, letters_id, file_id] = [(); 4].map(|()| next_id.bump());
        let encoding = Name(b"Identity-H");
        pdf.type0_font(id)
            .base_font(NAME)
            .encoding_predefined(encoding)
            .descendant_font(glyphs_id)
            .to_unicode(letters_id);

        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs.subtype(CidFontType::Type2).base_font(NAME).system_info(SYSTEM).font_descriptor(descriptor_id);
        glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
        let (mut widths, mut letters) = (glyphs.widths(), UnicodeCmap::new(Name(b"Letters"), SYSTEM));
        for (&code, &(letter, advance)) in &self.letters {
            widths.same(code, code, advance * 1000.0);
            letters.pair(code, letter);
        }
        widths.finish();
        glyphs.finish();
        pdf.cmap(letters_id, &letters.finish());

        let thousandths = |units: i16| f32::from(units) * 1000.0 / f32::from(FACE.units_per_em());
        let bounds = FACE.global_bounding_box();
        let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(thousandths);
        pdf.font_descriptor(descriptor_id)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(thousandths(FACE.ascender()))
            .descent(thousandths(FACE.descender()))
            .cap_height(730.0)
            .stem_v(90.0)
            .font_file2(file_id);
        let file = subsetter::subset(dejavu::sans::regular(), 0, &self.subset).expect("the built-in font is whole");
        pdf.stream(file_id, &file).pair(Name(b"Length1"), file.len() as i32);
    }
}
