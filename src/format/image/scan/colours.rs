//! What is drawn in other colours than the walls': spots that may mark the ends, and lines such as a solution.

use super::ink::WallColour;
use super::light::{Channels, chroma};
use crate::format::image::raster::{Adjacency, Blob, Blobs, Pixel, PixelBox, Raster, centroid, distance};

/// The chroma at the edge of a coloured patch, and the least at its heart.
const EDGE_CHROMA: u8 = 60;
const HEART_CHROMA: u8 = 90;
/// The least chroma of a spot that is small enough to be noise.
const SPECK_CHROMA: u8 = 170;
const PURE_CHROMA: u8 = 200;
/// The most ink that the blurred rim of a dot has.
const RIM_INK: u8 = 140;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Hue {
    Red = 1,
    Yellow,
    Green,
    Blue,
    Purple,
    /// In the walls' own ink.
    Black,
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

/// A small patch: a dot, an arrow, a star or a letter.
#[derive(Clone, Copy, Debug)]
pub(super) struct Spot {
    pub(super) centre: Pixel,
    pub(super) radius: f32,
    pub(super) hue: Hue,
    /// Whether it is solid and round or square, so that it marks the very place where it is.
    pub(super) is_dot: bool,
    /// Whether its colour is as pure as only a drawing program makes it.
    pub(super) is_pure: bool,
}

impl Spot {
    /// Whether it looks put there to mark an end, unlike a glint or a stain.
    pub(super) fn is_marker(&self) -> bool {
        self.is_dot && matches!(self.hue, Hue::Red | Hue::Green | Hue::Blue)
    }
}

#[derive(Default)]
pub(super) struct Colouring {
    pub(super) spots: Vec<Spot>,
    /// A pixel halfway down each long coloured line.
    pub(super) lines: Vec<Pixel>,
    /// A pixel of each coloured stroke that meets the walls here and there, as a wall does and a drawn route does not.
    pub(super) walls: Vec<Pixel>,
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
        let is_coloured =
            |absorbed| chroma(absorbed) >= EDGE_CHROMA && (walls == WallColour::Any || walls.is_unlike(absorbed));
        let hues = absorption.map(|absorbed| if is_coloured(absorbed) { hue(absorbed) as u8 } else { 0 });
        let mut colouring = Self::default();
        if hues.values.iter().all(|&hue| hue == 0) {
            return colouring;
        }
        let blobs = hues.blobs(Adjacency::Eight);
        let noise_area = if blobs.list.len() > 100 { 24 } else { 6 };
        let least_chroma = |blob: &Blob| if blob.area < noise_area { SPECK_CHROMA } else { HEART_CHROMA };
        let is_dot = |blob: &&Blob| !is_line(blob) && spot(&blobs, blob, Hue::Red, 0).is_dot;
        // Where every colour is wall, only a few dots can be anything else.
        let is_wall = |blob: &Blob| walls == WallColour::Any && (blob.area < 12 || !is_dot(&blob));
        let patches: Vec<&Blob> = blobs.list.iter().filter(|blob| !is_wall(blob)).collect();
        for &blob in patches.iter().filter(|_| walls != WallColour::Any || patches.len() <= 4) {
            let halfway = blob.edge[blob.edge.len() / 2];
            colouring.walls.extend(meets_walls(blob, amounts).then_some(halfway));
            if is_line(blob) || blob.bounds.long_side() * 3 > hues.bounds.long_side() {
                colouring.lines.push(halfway);
                continue;
            }
            let chroma = blobs.pixels(blob).map(|pixel| chroma(absorption[pixel])).max().unwrap_or(0);
            if chroma >= least_chroma(blob) {
                let spot = spot(&blobs, blob, hue(absorption[blob.edge[0]]), chroma);
                if spot.is_dot && spot.radius >= 2.0 {
                    rub_out(&blobs, blob, amounts);
                    rub_out_outline(blob, spot, amounts);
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

/// The outline of a round dot is ink all the way round it, which no wall of a maze with a route is.
fn rub_out_outline(dot: &Blob, Spot { centre, radius, .. }: Spot, amounts: &mut Raster<u8>) {
    let (most, bounds) = (radius as i32 / 2 + 3, amounts.bounds);
    let near = dot.bounds.grown(most + 1).intersection(bounds);
    let beyond = |pixel| (distance(pixel, centre) - radius).ceil() as i32;
    let is_inked = |&step: &i32| {
        let ring = near.pixels().filter(|&pixel| beyond(pixel) == step);
        ring.clone().filter(|&pixel| amounts[pixel] > RIM_INK / 2).count() * 10 > ring.count() * 9
    };
    let is_round = dot.area as f32 >= 2.3 * radius * radius;
    let first = (0..=2).filter(|_| is_round).find(is_inked);
    let Some(end) = first.and_then(|first| (first..=most).find(|step| !is_inked(step))) else { return };
    near.pixels().filter(|&pixel| beyond(pixel) <= end).for_each(|pixel| amounts[pixel] = 0);
}

fn meets_walls(blob: &Blob, amounts: &Raster<u8>) -> bool {
    let is_stroke = u64::from(blob.perimeter).pow(2) > 28 * u64::from(blob.area) && blob.bounds.long_side() > 4;
    let touches = |&&pixel: &&Pixel| PixelBox::at(pixel).grown(2).pixels().any(|near| amounts.get(near) > RIM_INK);
    is_stroke && (1..=blob.edge.len() * 2 / 5).contains(&blob.edge.iter().filter(touches).count())
}

/// Whether it is over 20 times as long as it is thick.
fn is_line(blob: &Blob) -> bool {
    u64::from(blob.perimeter).pow(2) > 100 * u64::from(blob.area)
}

fn spot(blobs: &Blobs, blob: &Blob, hue: Hue, chroma: u8) -> Spot {
    let centre = centroid(blobs.pixels(blob));
    let radius = blob.edge.iter().map(|&pixel| distance(pixel, centre)).fold(0.5, f32::max);
    // A square fills 64% of the circle round it, and a triangle 41%.
    let is_dot = blob.area as f32 >= 0.52 * std::f32::consts::PI * radius * radius || blob.area <= 4;
    Spot { centre, radius, hue, is_dot, is_pure: chroma >= PURE_CHROMA }
}
