//! Which pixels of a clean picture are wall, and where the dots are that mark the start and the goal.

use image::{Rgba, RgbaImage};

use crate::format::ParseError;

/// Less than this between the darkest and the lightest pixel is no drawing.
const LEAST_CONTRAST: u32 = 32;

/// True for each dark pixel, without the blank margin.
pub(super) struct Bitmap {
    /// Where it begins in the picture.
    pub(super) left: usize,
    pub(super) top: usize,
    pub(super) width: usize,
    pub(super) height: usize,
    dark: Vec<bool>,
}

impl Bitmap {
    pub(super) fn row(&self, y: usize) -> &[bool] {
        &self.dark[y * self.width..][..self.width]
    }
}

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
    fn middle_in(self, frame: Self) -> Option<(u32, u32)> {
        let (x, y) = (self.left.midpoint(self.right), self.top.midpoint(self.bottom));
        let is_inside = (frame.left..=frame.right).contains(&x) && (frame.top..=frame.bottom).contains(&y);
        is_inside.then_some((x, y))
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
    pub(super) bitmap: Bitmap,
    /// The pixels of the start's dot and the goal's, in that order.
    pub(super) dots: Option<[(u32, u32); 2]>,
    /// Whether it has just two colours besides the dots, so that the cut can have lost nothing.
    pub(super) is_two_tone: bool,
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
    let is_dark = |pixel: &Rgba<u8>| lightness(pixel) * 2 <= low + high && !is_dot(pixel);
    let frame = PixelSpread::of(picture, is_dark).ok_or_else(blank)?;
    let (width, height) = frame.sides();
    let mut dark = Vec::with_capacity(width as usize * height as usize);
    for row in picture.rows().skip(frame.top as usize).take(height as usize) {
        dark.extend(row.skip(frame.left as usize).take(width as usize).map(is_dark));
    }
    let is_two_tone = is_two_tone(picture.pixels().filter(|pixel| !is_dot(pixel)));
    let dots = dots.and_then(|[(_, start), (_, goal)]| Some([start.middle_in(frame)?, goal.middle_in(frame)?]));
    let [left, top, width, height] = [frame.left, frame.top, width, height].map(|length| length as usize);
    Ok(Thresholded { bitmap: Bitmap { left, top, width, height, dark }, dots, is_two_tone })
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
