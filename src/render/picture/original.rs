//! A route drawn on the picture that its maze was read from.

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageFormat, ImageResult, Pixel, Rgba, RgbaImage};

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
    let ((width, height), mut bytes) = (picture.dimensions(), Vec::new());
    let keeps_alpha = format != ImageFormat::Jpeg && picture.pixels().any(|pixel| pixel[3] < u8::MAX);
    let (mut samples, mut colours) = (picture.into_raw(), ExtendedColorType::Rgba8);
    if !keeps_alpha {
        let count = samples.len() / 4;
        for at in 0..count {
            let alpha = u32::from(samples[4 * at + 3]);
            for channel in 0..3 {
                let on_white = 255 - u32::from(!samples[4 * at + channel]) * alpha / 255;
                samples[3 * at + channel] = on_white as u8;
            }
        }
        samples.truncate(3 * count);
        colours = ExtendedColorType::Rgb8;
    }
    match format {
        ImageFormat::Jpeg => {
            JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY).encode(&samples, width, height, colours)?
        }
        _ => PngEncoder::new(&mut bytes).write_image(&samples, width, height, colours)?,
    }
    Ok(bytes)
}
