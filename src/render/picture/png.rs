//! A drawing as a PNG file.

use image::{ImageResult, RgbImage};
use tiny_skia::{Color, FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder};
use tiny_skia::{Pixmap, PixmapPaint, Rect, Stroke, Transform};

use super::drawing::{self, Drawing, Piece, Shape};
use super::font;
use super::palette::{self, Colour};

impl Drawing {
    pub(crate) fn png(&self) -> ImageResult<Vec<u8>> {
        let pixmap = self.pixels(1.0);
        let mut image = RgbImage::new(pixmap.width(), pixmap.height());
        for (pixel, drawn) in image.chunks_exact_mut(3).zip(pixmap.data().chunks_exact(4)) {
            pixel.copy_from_slice(&drawn[..3]);
        }
        drawing::encode(&image)
    }

    pub(super) fn dimensions(&self, scale: f32) -> (u32, u32) {
        ((self.size.x * scale) as u32, (self.size.y * scale) as u32)
    }

    /// Every pixel is opaque.
    pub(super) fn pixels(&self, scale: f32) -> Pixmap {
        let ((width, height), corner) = (self.dimensions(scale), self.corner * scale);
        let pixmap = Pixmap::new(width, height).expect("a sheet is neither empty nor huge");
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, -corner.x.round(), -corner.y.round());
        let mut rasteriser = Rasteriser { pixmap, transform };
        rasteriser.pixmap.fill(colour(palette::PAPER));
        self.shapes.iter().for_each(|shape| rasteriser.draw(shape));
        rasteriser.pixmap
    }
}

/// Shapes on a clear sheet, to lay over another picture.
pub(super) fn layer((width, height): (u32, u32), shapes: &[Shape]) -> Pixmap {
    let pixmap = Pixmap::new(width, height).expect("a picture is neither empty nor huge");
    let mut rasteriser = Rasteriser { pixmap, transform: Transform::identity() };
    shapes.iter().for_each(|shape| rasteriser.draw(shape));
    rasteriser.pixmap
}

struct Rasteriser {
    pixmap: Pixmap,
    transform: Transform,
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
        // Cells and walls stay sharp at half size, where their edges fall within pixels.
        let anti_alias = !pieces.iter().all(|piece| matches!(piece, Piece::Box { .. }));
        if let Some(path) = path(pieces) {
            let paint = Paint { anti_alias, ..paint(colour) };
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.transform, None);
        }
    }

    fn stroke(&mut self, pieces: &[Piece], colour: Colour, width: f32) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        if let Some(path) = path(pieces) {
            self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
        }
    }

    fn paste(&mut self, image: &RgbImage, zoom: u32) {
        let Some(mut source) = Pixmap::new(image.width(), image.height()) else { return };
        for (pixel, given) in source.data_mut().chunks_exact_mut(4).zip(image.chunks_exact(3)) {
            pixel.copy_from_slice(&[given[0], given[1], given[2], u8::MAX]);
        }
        let transform = self.transform.pre_scale(zoom as f32, zoom as f32);
        let quality = if transform.sx < 1.0 { FilterQuality::Bilinear } else { FilterQuality::Nearest };
        let paint = PixmapPaint { quality, ..PixmapPaint::default() };
        self.pixmap.draw_pixmap(0, 0, source.as_ref(), &paint, transform, None);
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

pub(super) fn path(pieces: &[Piece]) -> Option<Path> {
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
