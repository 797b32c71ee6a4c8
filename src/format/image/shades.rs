//! Which pixels of a clean picture are wall, and where the dots are that mark the start and the goal.

use image::{Rgba, RgbaImage};

use super::raster::{Pixel, PixelBox, Raster};
use crate::format::ParseError;

/// Less than this between the darkest and the lightest pixel is no drawing.
const LEAST_CONTRAST: u32 = 32;
/// The greys of a robot's map, besides black.
const UNKNOWN: u8 = 205;
const FREE: u8 = 254;

/// The box around some pixels, and how many they are.
#[derive(Clone, Copy)]
struct PixelSpread {
    left: u32,
    top: u32,
    right: u32,
    bottom: u32,
    count: u32,
}

impl PixelSpread {
    fn of(picture: &RgbaImage, wanted: impl Fn(&Rgba<u8>) -> bool) -> Option<Self> {
        let pixels = picture.enumerate_pixels().filter(|(_, _, pixel)| wanted(pixel));
        pixels.map(|(x, y, _)| Self { left: x, top: y, right: x, bottom: y, count: 1 }).reduce(|all, next| Self {
            left: all.left.min(next.left),
            right: all.right.max(next.right),
            bottom: next.bottom,
            count: all.count + 1,
            ..all
        })
    }

    fn sides(self) -> (u32, u32) {
        (self.right - self.left + 1, self.bottom - self.top + 1)
    }

    /// Whether it is one solid spot, rather than a line or several spots.
    fn is_dot(&self) -> bool {
        let (width, height) = self.sides();
        self.count * 2 >= width * height
    }

    /// Its middle, if that is within another.
    fn middle_in(self, frame: Self) -> Option<Pixel> {
        let (x, y) = (self.left.midpoint(self.right), self.top.midpoint(self.bottom));
        let is_inside = (frame.left..=frame.right).contains(&x) && (frame.top..=frame.bottom).contains(&y);
        is_inside.then_some(Pixel::new(x as i32, y as i32))
    }
}

/// From 0 to 255, as seen on white paper.
#[inline]
fn lightness(&Rgba([red, green, blue, alpha]): &Rgba<u8>) -> u32 {
    let luma = (u32::from(red) * 77 + u32::from(green) * 150 + u32::from(blue) * 29) >> 8;
    255 - (255 - luma) * u32::from(alpha) / 255
}

const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;

/// Whether one channel stands far above the others.
#[inline]
fn is_strong(pixel: &Rgba<u8>, channel: usize) -> bool {
    pixel[3] > 127 && pixel[channel].saturating_sub(pixel[(channel + 1) % 3].max(pixel[(channel + 2) % 3])) >= 80
}

/// The dots of the start and the goal, each with its channel. Blue stands in for a missing green or red.
fn dots(picture: &RgbaImage) -> Option<[(usize, PixelSpread); 2]> {
    let dot = |channel| {
        PixelSpread::of(picture, |pixel| is_strong(pixel, channel))
            .filter(PixelSpread::is_dot)
            .map(|dot| (channel, dot))
    };
    // Thick blue walls can be as solid as a dot.
    let blue = || dot(BLUE).filter(|(_, dot)| dot.sides().0 * 3 <= picture.width());
    match (dot(GREEN), dot(RED)) {
        (None, None) => None,
        (green, red) => Some([green.or_else(blue)?, red.or_else(blue)?]),
    }
}

/// A picture cut halfway between its darkest shade and its lightest.
pub(super) struct Thresholded {
    /// The dark pixels, without the blank margin.
    pub(super) walls: Raster<bool>,
    /// The pixels of the start's dot and the goal's, in that order.
    pub(super) dots: Option<[Pixel; 2]>,
    /// Whether it has just two colours besides the dots, so that the cut can have lost nothing.
    pub(super) is_two_tone: bool,
    /// Whether it is a robot's map, on which only white is known to be floor.
    pub(super) is_map: bool,
}

pub(super) fn threshold(picture: &RgbaImage) -> Result<Thresholded, ParseError> {
    let blank = || ParseError::new("the picture is all one shade; draw dark walls on a light ground");
    let (low, high) =
        picture.pixels().map(lightness).fold((255, 0), |(low, high), next| (next.min(low), next.max(high)));
    if high < low + LEAST_CONTRAST {
        return Err(blank());
    }
    let dots = dots(picture);
    let is_dot = |pixel: &Rgba<u8>| dots.iter().flatten().any(|&(channel, _)| is_strong(pixel, channel));
    let is_map = is_robot_map(picture);
    let cut = if is_map { UNKNOWN.midpoint(FREE).into() } else { low.midpoint(high) };
    let is_dark = |pixel: &Rgba<u8>| lightness(pixel) <= cut && !is_dot(pixel);
    let frame = PixelSpread::of(picture, |pixel| is_map || is_dark(pixel)).ok_or_else(blank)?;
    let (width, height) = frame.sides();
    let mut dark = Vec::with_capacity(width as usize * height as usize);
    for row in picture.rows().skip(frame.top as usize).take(height as usize) {
        dark.extend(row.skip(frame.left as usize).take(width as usize).map(is_dark));
    }
    let is_two_tone = is_two_tone(picture.pixels().filter(|pixel| !is_dot(pixel)));
    let dots = dots.and_then(|[(_, start), (_, goal)]| Some([start.middle_in(frame)?, goal.middle_in(frame)?]));
    let corner = |x: u32, y: u32| Pixel::new(x as i32, y as i32);
    let bounds = PixelBox { low: corner(frame.left, frame.top), high: corner(frame.right, frame.bottom) };
    Ok(Thresholded { walls: Raster { bounds, values: dark }, dots, is_two_tone, is_map })
}

/// Whether nearly all of it is in the three greys of ROS's maps. Markers and a redrawn wall may be in others.
fn is_robot_map(picture: &RgbaImage) -> bool {
    let (mut unknown, mut free, mut others) = (0, 0, 0);
    for pixel in picture.pixels().step_by(3) {
        match pixel.0 {
            [UNKNOWN, UNKNOWN, UNKNOWN, 255] => unknown += 1,
            [FREE, FREE, FREE, 255] => free += 1,
            [0, 0, 0, 255] | [255, 255, 255, 255] => {}
            _ => others += 1,
        }
    }
    unknown.min(free) > 4 * others
}

fn is_two_tone<'a>(pixels: impl Iterator<Item = &'a Rgba<u8>>) -> bool {
    let is_like =
        |a: &Rgba<u8>, b: &Rgba<u8>| a == b || a[3].max(b[3]) == 0 || (0..4).all(|c| a[c].abs_diff(b[c]) <= 12);
    let mut tones = Vec::new();
    for pixel in pixels {
        if !tones.iter().any(|tone| is_like(tone, pixel)) {
            if tones.len() == 2 {
                return false;
            }
            tones.push(*pixel);
        }
    }
    true
}
