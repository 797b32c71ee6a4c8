//! A drawing as a PNG file.

use color_eyre::Result;
use image::RgbImage;
use tiny_skia::{Color, FillRule, FilterQuality, LineCap, LineJoin, Paint, Path, PathBuilder};
use tiny_skia::{Pixmap, PixmapPaint, Rect, Stroke, Transform};

use super::drawing::{self, Drawing, Piece, Shape, Vec2};
use super::font;
use super::palette::{self, Colour};

impl Drawing {
    pub(crate) fn png(&self) -> Result<Vec<u8>> {
        self.check_text()?;
        let mut sheet = self.blank(1.0);
        self.shapes.iter().for_each(|shape| sheet.draw(shape));
        let pixmap = sheet.pixmap;
        let mut image = RgbImage::new(pixmap.width(), pixmap.height());
        for (pixel, drawn) in image.chunks_exact_mut(3).zip(pixmap.data().chunks_exact(4)) {
            pixel.copy_from_slice(&drawn[..3]);
        }
        Ok(drawing::encode(&image)?)
    }

    pub(super) fn dimensions(&self, scale: f32) -> (u32, u32) {
        ((self.size.x * scale) as u32, (self.size.y * scale) as u32)
    }

    /// Its sheet, with every pixel transparent.
    pub(super) fn clear(&self, scale: f32) -> Rasteriser {
        let ((width, height), corner) = (self.dimensions(scale), self.corner * scale);
        let pixmap = Pixmap::new(width, height).expect("a sheet is neither empty nor huge");
        Rasteriser {
            pixmap,
            transform: Transform::from_row(scale, 0.0, 0.0, scale, -corner.x.round(), -corner.y.round()),
        }
    }

    /// Its sheet, in the colour of paper.
    pub(super) fn blank(&self, scale: f32) -> Rasteriser {
        let mut sheet = self.clear(scale);
        sheet.pixmap.fill(colour(palette::PAPER));
        sheet
    }
}

/// Shapes on a clear sheet, to lay over another picture.
pub(super) fn layer((width, height): (u32, u32), shapes: &[Shape]) -> Pixmap {
    let pixmap = Pixmap::new(width, height).expect("a picture is neither empty nor huge");
    let mut rasteriser = Rasteriser { pixmap, transform: Transform::identity() };
    shapes.iter().for_each(|shape| rasteriser.draw(shape));
    rasteriser.pixmap
}

pub(super) struct Rasteriser {
    pub(super) pixmap: Pixmap,
    transform: Transform,
}

impl Rasteriser {
    pub(super) fn draw(&mut self, shape: &Shape) {
        match shape {
            Shape::Fill(pieces, colour) => self.fill(pieces, *colour),
            Shape::Stroke(pieces, colour, width) => self.stroke(pieces, *colour, *width),
            Shape::Text(label) => self.fill(&font::outline(label), label.colour),
            Shape::Pixels(image, zoom) => self.paste(image, *zoom),
        }
    }

    fn fill(&mut self, pieces: &[Piece], colour: Colour) {
        if pieces.iter().all(|piece| matches!(piece, Piece::Box { .. })) {
            for piece in pieces {
                let &Piece::Box { corner, size } = piece else { continue };
                self.fill_box(corner, corner + size, colour);
            }
        } else if let Some(path) = path(pieces) {
            self.pixmap.fill_path(&path, &paint(colour), FillRule::Winding, self.transform, None);
        }
    }

    /// In whole pixels, so that cells and walls stay sharp at half size.
    fn fill_box(&mut self, from: Vec2, to: Vec2, Colour([red, green, blue]): Colour) {
        let (Transform { sx: scale, tx, ty, .. }, width) = (self.transform, self.pixmap.width() as usize);
        let [left, right] = [from.x, to.x].map(|x| ((x * scale + tx + 0.5) as usize).min(width));
        let [top, bottom] = [from.y, to.y].map(|y| (y * scale + ty + 0.5) as usize);
        for row in self.pixmap.data_mut().as_chunks_mut::<4>().0.chunks_mut(width).take(bottom).skip(top) {
            row[left..right].fill([red, green, blue, u8::MAX]);
        }
    }

    fn stroke(&mut self, mut pieces: &[Piece], colour: Colour, width: f32) {
        // The time for one path grows with the square of the lines that cross in it, so it is drawn in batches.
        const BATCH: usize = 1024;
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        let begins = |piece: &Piece| !matches!(piece, Piece::Line(_) | Piece::Curve { .. } | Piece::Arc { .. });
        while !pieces.is_empty() {
            let length = pieces.iter().skip(BATCH).position(begins).map_or(pieces.len(), |more| BATCH + more);
            if let Some(path) = path(&pieces[..length]) {
                self.pixmap.stroke_path(&path, &paint(colour), &stroke, self.transform, None);
            }
            pieces = &pieces[length..];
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
            Piece::Arc { radius, to } => {
                // The cubic curve that meets the arc at its ends and its middle.
                let from = path.last_point().map_or(to, |point| Vec2 { x: point.x, y: point.y });
                let (chord, half_turn) = ((to - from).unit(), ((to - from).length() / (2.0 * radius)).asin());
                let reach = radius * 4.0 / 3.0 * (half_turn / 2.0).tan();
                let (along, out) = (chord * (reach * half_turn.cos()), chord.turned() * (reach * half_turn.sin()));
                let (first, second) = (from + along + out, to - along + out);
                path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
            }
            Piece::Box { corner, size } => path.push_rect(Rect::from_xywh(corner.x, corner.y, size.x, size.y)?),
            Piece::Circle { centre, radius } => path.push_circle(centre.x, centre.y, radius),
        }
    }
    path.finish()
}
