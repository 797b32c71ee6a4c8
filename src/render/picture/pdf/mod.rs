//! Drawings as the pages of a PDF file.

mod embedded_font;

use color_eyre::Result;
use image::RgbImage;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::{PathSegment, Point};

use super::drawing::{Drawing, Label, Piece, Shape, Vec2};
use super::palette::Colour;
use super::{font, png};
use embedded_font::EmbeddedFont;

/// Points for a pixel of the PNG, at which a picture is as large as its SVG.
const SCALE: f32 = 0.375;
const FONT_NAME: Name = Name(b"F");
const COMPRESSION: u8 = 6;

impl Drawing {
    /// One page that is just as large as the picture, to be included in a document.
    pub(crate) fn pdf(&self) -> Result<Vec<u8>> {
        self.check_text()?;
        let mut file = PdfFile::new();
        file.add_page(self.size * SCALE, |page| page.place(self, Vec2::default(), SCALE));
        Ok(file.finish(&self.title))
    }
}

pub(super) struct PdfFile {
    pdf: Pdf,
    next_id: Ref,
    page_tree: Ref,
    pages: Vec<Ref>,
    font_id: Ref,
    font: EmbeddedFont,
}

/// A page being drawn. Lengths are points from its top left corner.
pub(super) struct PdfPage<'a> {
    file: &'a mut PdfFile,
    content: Content,
    images: Vec<Ref>,
}

impl PdfFile {
    pub(super) fn new() -> Self {
        let mut next_id = Ref::new(1);
        let (page_tree, font_id) = (next_id.bump(), next_id.bump());
        Self { pdf: Pdf::new(), next_id, page_tree, pages: Vec::new(), font_id, font: EmbeddedFont::default() }
    }

    pub(super) fn add_page(&mut self, size: Vec2, draw: impl FnOnce(&mut PdfPage)) {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, -1.0, 0.0, size.y]);
        content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
        let mut drawn = PdfPage { file: self, content, images: Vec::new() };
        draw(&mut drawn);
        let PdfPage { content, images, .. } = drawn;

        let (page_id, content_id) = (self.next_id.bump(), self.next_id.bump());
        self.pdf.stream(content_id, &compress_to_vec_zlib(&content.finish(), COMPRESSION)).filter(Filter::FlateDecode);
        let mut page = self.pdf.page(page_id);
        page.parent(self.page_tree).media_box(Rect::new(0.0, 0.0, size.x, size.y)).contents(content_id);
        let mut resources = page.resources();
        resources.fonts().pair(FONT_NAME, self.font_id);
        let mut named = resources.x_objects();
        for image in images {
            named.pair(Name(image_name(image).as_bytes()), image);
        }
        self.pages.push(page_id);
    }

    pub(super) fn finish(mut self, title: &str) -> Vec<u8> {
        self.font.write(&mut self.pdf, self.font_id, &mut self.next_id);
        self.pdf.pages(self.page_tree).count(self.pages.len() as i32).kids(self.pages);
        self.pdf.catalog(self.next_id.bump()).pages(self.page_tree);
        self.pdf.document_info(self.next_id.bump()).title(TextStr(title)).creator(TextStr("hedgerow"));
        self.pdf.finish()
    }
}

impl PdfPage<'_> {
    /// Puts a drawing's top left corner at `corner`.
    pub(super) fn place(&mut self, drawing: &Drawing, corner: Vec2, scale: f32) {
        let origin = corner - drawing.corner * scale;
        self.content.save_state().transform([scale, 0.0, 0.0, scale, origin.x, origin.y]);
        for shape in &drawing.shapes {
            match shape {
                Shape::Fill(pieces, colour) => {
                    let [red, green, blue] = channels(*colour);
                    outline(self.content.set_fill_rgb(red, green, blue), pieces).fill_nonzero();
                }
                Shape::Stroke(pieces, colour, width) => {
                    let [red, green, blue] = channels(*colour);
                    outline(self.content.set_stroke_rgb(red, green, blue).set_line_width(*width), pieces).stroke();
                }
                Shape::Text(label) => self.write(label),
                Shape::Pixels(image, zoom) => self.paste(image, *zoom),
            }
        }
        self.content.restore_state();
    }

    pub(super) fn write(&mut self, label: &Label) {
        let ([red, green, blue], glyphs) = (channels(label.colour), self.file.font.encode(&label.text));
        let left = label.centre.x - font::width(&label.text, label.size) / 2.0;
        self.content.set_fill_rgb(red, green, blue).begin_text().set_font(FONT_NAME, label.size);
        self.content.set_text_matrix([1.0, 0.0, 0.0, -1.0, left, label.baseline()]).show(Str(&glyphs)).end_text();
    }

    fn paste(&mut self, image: &RgbImage, zoom: u32) {
        let (id, samples) = (self.file.next_id.bump(), compress_to_vec_zlib(image, COMPRESSION));
        let mut object = self.file.pdf.image_xobject(id, &samples);
        object.width(image.width() as i32).height(image.height() as i32).bits_per_component(8);
        object.filter(Filter::FlateDecode);
        object.color_space().device_rgb();
        object.finish();
        let (width, height) = ((image.width() * zoom) as f32, (image.height() * zoom) as f32);
        self.content.save_state().transform([width, 0.0, 0.0, -height, 0.0, height]);
        self.content.x_object(Name(image_name(id).as_bytes())).restore_state();
        self.images.push(id);
    }
}

fn image_name(id: Ref) -> String {
    format!("I{}", id.get())
}

fn channels(colour: Colour) -> [f32; 3] {
    colour.0.map(|channel| f32::from(channel) / 255.0)
}

/// Adds the pieces to the current path. PDF has neither circles nor quadratic curves, so both become cubic ones.
fn outline<'a>(content: &'a mut Content, pieces: &[Piece]) -> &'a mut Content {
    let (path, mut last) = (png::path(pieces), Point::zero());
    for segment in path.iter().flat_map(|path| path.segments()) {
        match segment {
            PathSegment::MoveTo(to) => (_, last) = (content.move_to(to.x, to.y), to),
            PathSegment::LineTo(to) => (_, last) = (content.line_to(to.x, to.y), to),
            PathSegment::QuadTo(control, to) => {
                let [a, b] = [last, to].map(|end| ((end.x + 2.0 * control.x) / 3.0, (end.y + 2.0 * control.y) / 3.0));
                (_, last) = (content.cubic_to(a.0, a.1, b.0, b.1, to.x, to.y), to);
            }
            PathSegment::CubicTo(a, b, to) => (_, last) = (content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y), to),
            PathSegment::Close => _ = content.close_path(),
        }
    }
    content
}
