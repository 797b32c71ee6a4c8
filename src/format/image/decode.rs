//! A picture's bytes as pixels, within the limit and the right way up.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbaImage};

use crate::format::ParseError;
use crate::world::Size;

/// Deflate packs 1,032 bytes into one at best, and a byte holds eight pixels. No maze packs better in another format.
const MOST_PIXELS_IN_A_BYTE: usize = 1032 * 8;

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    match image::guess_format(bytes) {
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP) => true,
        // These signatures are letters that a text could begin with, but no text has a zero byte.
        Ok(ImageFormat::Gif | ImageFormat::Bmp) => bytes.iter().take(1024).any(|&byte| byte == 0),
        // `P1` heads rows of 0 and 1, which are read as blocks. The others are pictures if a size follows.
        Ok(format @ ImageFormat::Pnm) => {
            bytes[1] != b'1' && ImageReader::with_format(Cursor::new(bytes), format).into_dimensions().is_ok()
        }
        _ => false,
    }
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

/// Whether a JPEG file ends within its last scan. The decoder would fill in the rest with grey.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const SCAN: [u8; 2] = [0xff, 0xda];
    const END: [u8; 2] = [0xff, 0xd9];
    // Each segment before the first scan gives its length, and may hold a whole thumbnail.
    let mut rest = &jpeg[2..];
    while let [0xff, kind, high, low, ..] = *rest
        && [0xff, kind] != SCAN
    {
        let length = if kind == 0xff { 1 } else { 2 + usize::from(u16::from_be_bytes([high, low])) };
        rest = rest.get(length..).unwrap_or_default();
    }
    !rest.windows(2).rev().any(|marker| marker == END)
}

pub(super) fn decode(bytes: &[u8]) -> Result<RgbaImage, ParseError> {
    let damaged = || ParseError::new("the picture is damaged or cut short; save it again as PNG");
    let failed = |error| match error {
        ImageError::Unsupported(_) => ParseError::new("it is not a picture of a kind that can be read; save it as PNG"),
        _ => damaged(),
    };
    let check = |(width, height): (u32, u32)| match Size::new(width, height)?.cells() {
        pixels if pixels / MOST_PIXELS_IN_A_BYTE > bytes.len() => Err(damaged()),
        _ => Ok(()),
    };
    claimed_size(bytes).map_or(Ok(()), check)?;
    let format = image::guess_format(bytes).map_err(failed)?;
    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format).into_decoder().map_err(failed)?;
    check(decoder.dimensions())?;
    if format == ImageFormat::Jpeg && is_cut_short(bytes) {
        return Err(damaged());
    }
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(failed)?;
    picture.apply_orientation(orientation);
    Ok(picture.into_rgba8())
}
