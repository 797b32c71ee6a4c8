//! The built-in font: how wide text is, and the outlines of its letters.

use std::sync::LazyLock;

use color_eyre::Result;
use color_eyre::eyre::bail;
use ttf_parser::{Face, GlyphId, OutlineBuilder};
use unicode_width::UnicodeWidthChar;

use super::drawing::{Drawing, Label, Piece, Shape, Vec2, vec2};

/// The built-in font first, then others that are no wider.
pub(super) const FAMILY: &str = "'DejaVu Sans', Verdana, sans-serif";

pub(super) static FACE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is whole"));

/// Each letter's glyph and its advance at size 1.
pub(super) fn glyphs(text: &str) -> impl Iterator<Item = (GlyphId, f32)> {
    text.chars().map(|letter| match FACE.glyph_index(letter) {
        Some(glyph) => (glyph, f32::from(FACE.glyph_hor_advance(glyph).unwrap_or(0)) / f32::from(FACE.units_per_em())),
        // Only an SVG shows it, in some other font.
        None => (GlyphId(0), [0.0, 0.65, 1.0][letter.width().unwrap_or(0).min(2)]),
    })
}

/// Why a text would come out wrong as a row of the font's glyphs, from left to right.
pub(super) fn trouble_with(text: &str) -> Option<&'static str> {
    text.chars().find_map(|letter| match letter {
        '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}' => Some("runs from right to left"),
        _ => FACE.glyph_index(letter).is_none().then_some("has letters that the built-in font lacks"),
    })
}

impl Drawing {
    pub(super) fn check_text(&self) -> Result<()> {
        for shape in &self.shapes {
            if let Shape::Text(Label { text, .. }) = shape
                && let Some(trouble) = trouble_with(text)
            {
                bail!("\"{text}\" {trouble}, and PNG, GIF and PDF cannot show that; write an SVG (.svg), which can");
            }
        }
        Ok(())
    }
}

pub(super) fn width(text: &str, size: f32) -> f32 {
    glyphs(text).map(|(_, advance)| advance * size).sum()
}

/// `size`, or as much less as makes the text fit.
pub(super) fn fitted(text: &str, size: f32, room: f32) -> f32 {
    size.min(room / width(text, 1.0))
}

/// At most `most` letters of a text.
pub(super) fn clipped(text: &str, most: usize) -> String {
    if text.chars().count() <= most { text.to_owned() } else { text.chars().take(most - 1).chain(['…']).collect() }
}

pub(super) fn outline(label: &Label) -> Vec<Piece> {
    let origin = vec2(label.centre.x - width(&label.text, label.size) / 2.0, label.baseline());
    let mut outline = GlyphOutline { origin, scale: label.size / f32::from(FACE.units_per_em()), pieces: Vec::new() };
    for (glyph, advance) in glyphs(&label.text) {
        FACE.outline_glyph(glyph, &mut outline);
        outline.origin.x += advance * label.size;
    }
    outline.pieces
}

struct GlyphOutline {
    origin: Vec2,
    scale: f32,
    pieces: Vec<Piece>,
}

impl GlyphOutline {
    fn at(&self, x: f32, y: f32) -> Vec2 {
        self.origin + vec2(x, -y) * self.scale
    }
}

impl OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.pieces.push(Piece::Move(self.at(x, y)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.pieces.push(Piece::Line(self.at(x, y)));
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.pieces.push(Piece::Curve { towards: self.at(x1, y1), to: self.at(x, y) });
    }

    /// TrueType has no cubic curves.
    fn curve_to(&mut self, _: f32, _: f32, _: f32, _: f32, x: f32, y: f32) {
        self.line_to(x, y);
    }

    fn close(&mut self) {}
}
