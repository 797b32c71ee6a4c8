//! A drawing as a PNG file.

use image::{ImageResult, RgbImage};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform};

use super::drawing::{self, Drawing, Piece, Shape, vec2};
use super::font;
use super::palette::{self, Colour};

impl Drawing {
    pub(crate) fn png(&self) -> ImageResult<Vec<u8>> {
        let (width, height) = (self.size.x as u32, self.size.y as u32);
        let pixmap = Pixmap::new(width, height).expect("a sheet is neither empty nor huge");
        let mut rasteriser = Rasteriser { pixmap, shift: Transform::from_translate(-self.corner.x, -self.corner.y) };
        rasteriser.pixmap.fill(colour(palette::PAPER));
        self.shapes.iter().for_each(|shape| rasteriser.draw(shape));
        let pixels = rasteriser.pixmap.data().chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
        drawing::encode(&RgbImage::from_raw(width, height, pixels).expect("there are three bytes a pixel"))
    }
}

struct Rasteriser {
    pixmap: Pixmap,
    shift: Transform,
}

impl Rasteriser {
    fn draw(&mut self, shape: &Shape) {
        match shape {
            Shape::Fill(pieces, colour) => self.fill(pieces, *colour),
            Shape::Stroke(pieces, colour, width) => self.stroke(pieces, *colour, *width),
            Shape::Text(label) => self.fill(&font::outline(label), label.colour),
            Shape::Pixels(image, zoom) => self.paste(image, *zoom),
        }
    }

    fn fill(&mut self, pieces: &[Piece], colour: Colour) {
        if let Some(path) = path(pieces) {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.shift, None);
        }
    }

    fn stroke(&mut self, pieces: &[Piece], colour: Colour, width: f32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path(pieces) {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.shift, None);
        }
    }

    fn paste(&mut self, image: &RgbImage, zoom: u32) {
        let (origin, stride) = (vec2(self.shift.tx, self.shift.ty), self.pixmap.width() as usize * 4);
        let rows = self.pixmap.data_mut().chunks_exact_mut(stride).skip(origin.y as usize);
        for (y, row) in (0..image.height() * zoom).zip(rows) {
            for (x, pixel) in (0..image.width() * zoom).zip(row.chunks_exact_mut(4).skip(origin.x as usize)) {
                pixel[..3].copy_from_slice(&image.get_pixel(x / zoom, y / zoom).0);
            }
        }
    }
}

fn colour(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

fn paint(of: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(of));
    paint
}

fn path(pieces: &[Piece]) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &piece in pieces {
        match piece {
            Piece::Move(to) => path.move_to(to.x, to.y),
            Piece::Line(to) => path.line_to(to.x, to.y),
            Piece::Curve { towards, to } => path.quad_to(towards.x, towards.y, to.x, to.y),
            Piece::Box { corner, size } => path.push_rect(Rect::from_xywh(corner.x, corner.y, size.x, size.y)?),
            Piece::Circle { centre, radius } => path.push_circle(centre.x, centre.y, radius),
        }
    }
    path.finish()
}
