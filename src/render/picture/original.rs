//! A route drawn on the picture that its maze was read from.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{DynamicImage, ImageFormat, ImageResult, Pixel, Rgba, RgbaImage};

use super::centre_line::centre_line;
use super::drawing::{Piece, Shape, Vec2, vec2};
use super::{palette, png};
use crate::world::{Maze, Node};

const JPEG_QUALITY: u8 = 90;

/// The picture with a path and its ends on it, as JPEG or else as PNG.
pub(crate) fn draw_on_original(
    mut picture: RgbaImage,
    maze: &Maze,
    path: &[Node],
    format: ImageFormat,
) -> ImageResult<Vec<u8>> {
    let line = centre_line(maze, path).unwrap_or_default();
    let ends = [maze.start()].into_iter().chain(maze.goals().iter().copied());
    let ends: Vec<_> = ends.filter_map(|tile| Some(maze.original()?.pixel(tile))).collect();
    let long_side = picture.width().max(picture.height()) as f32;
    let corridor = if line.pixels.is_empty() { long_side / 40.0 } else { (line.corridor as f32).min(long_side / 20.0) };
    let width = (corridor * 0.3).round().max(1.0);
    let at = |&(x, y): &(u32, u32)| vec2(x as f32 + 0.5, y as f32 + 0.5);
    let piece = |(index, pixel)| if index == 0 { Piece::Move(at(pixel)) } else { Piece::Line(at(pixel)) };
    let mut shapes = vec![Shape::Stroke(line.pixels.iter().enumerate().map(piece).collect(), palette::PATH, width)];
    let disc = |centre: Vec2, radius, colour| Shape::Fill(vec![Piece::Circle { centre, radius }], colour);
    for (index, centre) in ends.iter().map(at).enumerate() {
        let radius = (corridor * 0.4).max(0.7);
        shapes.extend((radius > 3.0).then(|| disc(centre, radius * 1.25, palette::PAPER)));
        shapes.push(disc(centre, radius, if index == 0 { palette::START } else { palette::GOAL }));
    }
    let layer = png::layer(picture.dimensions(), &shapes);
    for (pixel, drawn) in picture.pixels_mut().zip(layer.pixels()).filter(|(_, drawn)| drawn.alpha() > 0) {
        let (drawn, was_opaque) = (drawn.demultiply(), pixel[3] == u8::MAX);
        pixel.blend(&Rgba([drawn.red(), drawn.green(), drawn.blue(), drawn.alpha()]));
        pixel[3] = if was_opaque { u8::MAX } else { pixel[3] };
    }
    drop(layer);
    encode(picture, format)
}

fn encode(picture: RgbaImage, format: ImageFormat) -> ImageResult<Vec<u8>> {
    let (is_opaque, mut bytes) = (picture.pixels().all(|pixel| pixel[3] == u8::MAX), Vec::new());
    let mut picture = DynamicImage::from(picture);
    if format == ImageFormat::Jpeg && !is_opaque {
        let mut paper =
            DynamicImage::from(RgbaImage::from_pixel(picture.width(), picture.height(), Rgba([u8::MAX; 4])));
        image::imageops::overlay(&mut paper, &picture, 0, 0);
        picture = paper;
    }
    if format == ImageFormat::Jpeg || is_opaque {
        picture = picture.into_rgb8().into();
    }
    match format {
        ImageFormat::Jpeg => picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY))?,
        _ => picture.write_with_encoder(PngEncoder::new(&mut bytes))?,
    }
    Ok(bytes)
}
