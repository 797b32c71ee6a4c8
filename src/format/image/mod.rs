//! Pictures of mazes: dark walls on light.

mod exact;
mod reduce;
mod shades;

use std::io::Cursor;
use std::ops::Range;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use super::markers::Markers;
use super::{Claim, Content, Draft, Format, ParseError, Writer};
use crate::world::{Diagonal, Direction, Kind, Node, Size, Tiles, World};

pub(super) static FORMAT: Format = Format {
    name: "image",
    summary: "a PNG, BMP or GIF of dark walls on light",
    takes: &[],
    recognise: |content| Claim::sure_if(is_picture(content.bytes)),
    read,
    writer: Some(Writer {
        extensions: &["png"],
        kinds: &[Kind::Tiles, Kind::Walls],
        fit: exact::fit,
        write: exact::write,
    }),
};

/// Deflate packs 1,032 bytes into one at best, and a byte holds eight pixels. GIF and BMP pack less.
const MOST_PIXELS_IN_A_BYTE: usize = 1032 * 8;

/// Some signatures are letters that a text could begin with, but no picture is without a zero byte near its start.
pub(super) fn is_picture(bytes: &[u8]) -> bool {
    let is_known = matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Gif | ImageFormat::Bmp));
    is_known && (bytes[0] > 127 || bytes.iter().take(1024).any(|&byte| byte == 0))
}

/// The size in a file's first bytes. Decoders have limits of their own, with less to say about them.
fn claimed_size(bytes: &[u8]) -> Option<(u32, u32)> {
    let four = |at: usize| bytes.get(at..)?.first_chunk().copied();
    let signed = |at| four(at).map(|side| i32::from_le_bytes(side).unsigned_abs());
    match image::guess_format(bytes).ok()? {
        ImageFormat::Png => Some((u32::from_be_bytes(four(16)?), u32::from_be_bytes(four(20)?))),
        ImageFormat::Bmp if signed(14)? >= 40 => Some((signed(18)?, signed(22)?)),
        _ => None,
    }
}

fn decode(bytes: &[u8]) -> Result<RgbaImage, ParseError> {
    let damaged = || ParseError::new("the picture is damaged or cut short; save it again as PNG");
    let failed = |error| match error {
        ImageError::Unsupported(_) => ParseError::new("it is not a picture of a kind that can be read; save it as PNG"),
        _ => damaged(),
    };
    let check = |(width, height): (u32, u32)| match Size::new(width.into(), height.into())?.cells() {
        pixels if pixels / MOST_PIXELS_IN_A_BYTE > bytes.len() => Err(damaged()),
        _ => Ok(()),
    };
    claimed_size(bytes).map_or(Ok(()), check)?;
    let format = image::guess_format(bytes).map_err(failed)?;
    let decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(failed)?;
    check(decoder.dimensions())?;
    Ok(DynamicImage::from_decoder(decoder).map_err(failed)?.into_rgba8())
}

/// Thick lines that end at a corner leave a notch outside it, which must not pass for an opening.
fn fill_notches(size: Size, costs: &mut [u32]) {
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let reach = (right.min(bottom) / 16).min(16);
    for corner in [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| size.at(x, y)) {
        let is_near = |&tile: &Node| matches!(size.span(corner, tile), (dx, dy) if dx.max(dy) < reach);
        let (mut notch, mut waiting) = (Vec::new(), vec![corner]);
        while let Some(tile) = waiting.pop().filter(|_| notch.last().is_none_or(is_near)) {
            if costs[tile as usize] != Tiles::BLOCKED && !notch.contains(&tile) {
                notch.push(tile);
                waiting.extend(Direction::STRAIGHT.into_iter().filter_map(|way| size.neighbour(tile, way)));
            }
        }
        if notch.iter().all(is_near) {
            notch.into_iter().for_each(|tile| costs[tile as usize] = Tiles::BLOCKED);
        }
    }
}

fn read(content: &Content) -> Result<Draft, ParseError> {
    let picture = decode(content.bytes)?;
    if let Some(draft) = exact::read(&picture) {
        return Ok(draft);
    }
    let (bitmap, dots) = shades::threshold(&picture)?;
    drop(picture);
    let (columns, rows) = reduce::samples(&bitmap);
    let size = Size::new(columns.len() as u64, rows.len() as u64)?;
    let mut costs = Vec::with_capacity(size.cells());
    for down in reduce::spans(&rows, bitmap.height) {
        let is_dark = |across: Range<usize>| down.clone().any(|y| bitmap.row(y)[across.clone()].contains(&true));
        costs.extend(
            reduce::spans(&columns, bitmap.width).map(|across| if is_dark(across) { Tiles::BLOCKED } else { 1 }),
        );
    }
    fill_notches(size, &mut costs);
    let tile = |(x, y)| {
        let index = |samples: &[usize], pixel| samples.partition_point(|&sample| sample <= pixel) as u32 - 1;
        size.at(index(&columns, x), index(&rows, y))
    };
    let markers = dots.map_or_else(Markers::default, |[start, goal]| Markers::new(Some(tile(start)), vec![tile(goal)]));
    Ok(Draft::new(World::Tiles(Tiles::new(size, costs, Diagonal::Never)), markers))
}
