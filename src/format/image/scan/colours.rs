//! What is drawn in other colours than the walls': spots that may mark the ends, and lines such as a solution.

use imageproc::region_labelling::Connectivity;

use super::ink::WallColour;
use super::light::{Channels, chroma};
use super::raster::{Blob, Blobs, Pixel, PixelBox, Raster, centroid, distance};

/// The chroma at the edge of a coloured patch, and the least at its heart.
const EDGE_CHROMA: u8 = 60;
const HEART_CHROMA: u8 = 90;
/// The least chroma of a spot that is small enough to be noise.
const SPECK_CHROMA: u8 = 170;
/// The most ink that the blurred rim of a dot has.
const RIM_INK: u8 = 140;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Red = 1,
    Yellow,
    Green,
    Blue,
    Purple,
}

impl Hue {
    fn of(colour: Channels) -> Self {
        let [red, green, blue] = colour.map(f32::from);
        match (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees() {
            -35.0..28.0 => Self::Red,
            28.0..75.0 => Self::Yellow,
            75.0..172.0 => Self::Green,
            -95.0..-35.0 => Self::Purple,
            _ => Self::Blue,
        }
    }
}

/// A small coloured patch: a dot, an arrow, a star or a letter.
#[derive(Clone, Copy, Debug)]
pub(super) struct ColourSpot {
    pub(super) centre: Pixel,
    pub(super) radius: f32,
    pub(super) hue: Hue,
    /// Whether it is solid and round or square, so that it marks the very place where it is.
    pub(super) is_dot: bool,
}

#[derive(Default)]
pub(super) struct Colouring {
    pub(super) spots: Vec<ColourSpot>,
    /// A pixel halfway down each long coloured line.
    pub(super) lines: Vec<Pixel>,
}

impl Colouring {
    /// Also rubs the dots out of `amounts`, since a dark one has enough ink to pass for a wall.
    pub(super) fn find(
        absorption: &Raster<Channels>,
        walls: WallColour,
        is_negative: bool,
        amounts: &mut Raster<u8>,
    ) -> Self {
        let hue = |absorbed: Channels| Hue::of(if is_negative { absorbed } else { absorbed.map(|channel| !channel) });
        let is_coloured = |absorbed| chroma(absorbed) >= EDGE_CHROMA && walls.is_unlike(absorbed);
        let hues = absorption.map(|absorbed| if is_coloured(absorbed) { hue(absorbed) as u8 } else { 0 });
        let mut colouring = Self::default();
        if hues.values.iter().all(|&hue| hue == 0) {
            return colouring;
        }
        let blobs = hues.blobs(Connectivity::Eight);
        let noise_area = if blobs.list.len() > 100 { 24 } else { 6 };
        let least_chroma = |blob: &Blob| if blob.area < noise_area { SPECK_CHROMA } else { HEART_CHROMA };
        for blob in &blobs.list {
            if is_line(blob) || blob.bounds.long_side() * 3 > hues.bounds.long_side() {
                colouring.lines.push(blob.edge[blob.edge.len() / 2]);
            } else if blobs.pixels(blob).any(|pixel| chroma(absorption[pixel]) >= least_chroma(blob)) {
                let spot = spot(&blobs, blob, hue(absorption[blob.edge[0]]));
                if spot.is_dot && spot.radius >= 2.0 {
                    rub_out(&blobs, blob, amounts);
                }
                colouring.spots.push(spot);
            }
        }
        // Compression frays the edge of a colour into crumbs of others.
        let largest = colouring.spots.iter().map(|spot| spot.radius).fold(0.0, f32::max);
        let least = if colouring.lines.is_empty() { (largest / 4.0).min(2.0) } else { (largest / 3.0).clamp(1.5, 2.5) };
        colouring.spots.retain(|spot| spot.radius >= least);
        colouring
    }
}

fn rub_out(blobs: &Blobs, dot: &Blob, amounts: &mut Raster<u8>) {
    blobs.pixels(dot).for_each(|pixel| amounts[pixel] = 0);
    let bounds = amounts.bounds;
    for pixel in dot.edge.iter().flat_map(|&pixel| PixelBox::at(pixel).grown(1).intersection(bounds).pixels()) {
        if amounts[pixel] <= RIM_INK {
            amounts[pixel] = 0;
        }
    }
}

/// Whether it is over 20 times as long as it is thick.
fn is_line(blob: &Blob) -> bool {
    u64::from(blob.perimeter).pow(2) > 100 * u64::from(blob.area)
}

fn spot(blobs: &Blobs, blob: &Blob, hue: Hue) -> ColourSpot {
    let centre = centroid(blobs.pixels(blob));
    let radius = blob.edge.iter().map(|&pixel| distance(pixel, centre)).fold(0.5, f32::max);
    // A square fills 64% of the circle round it, and a triangle 41%.
    let is_dot = blob.area as f32 >= 0.52 * std::f32::consts::PI * radius * radius || blob.area <= 4;
    ColourSpot { centre, radius, hue, is_dot }
}
