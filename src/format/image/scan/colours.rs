//! What is drawn in other colours than the walls': spots that may mark the ends, and lines such as a solution.

use super::ink::WallColour;
use super::light::{Channels, brightness, chroma};
use crate::format::image::blobs::{Adjacency, Blob, Blobs};
use crate::format::image::raster::{Pixel, PixelBox, Raster, centroid, distance};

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
            // A letter is as thin as a line, but short.
            if blob.bounds.long_side() * if is_line(blob) { 12 } else { 3 } > hues.bounds.long_side() {
                colouring.lines.push(halfway);
                continue;
            }
            let chroma = blobs.pixels(blob).map(|pixel| chroma(absorption[pixel])).max().unwrap_or(0);
            if chroma >= least_chroma(blob) {
                let spot = spot(&blobs, blob, hue(absorption[blob.edge[0]]), chroma);
                if spot.radius >= 2.0 {
                    rub_out_outline(&blobs, blob, spot.radius, amounts);
                }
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

/// Walls and floor of two strong colours are best told apart in grey. Rare colours stay, since they may be markers.
/// None if no colour is common.
pub(super) fn in_grey(mut picture: Raster<Channels>) -> Option<Raster<Channels>> {
    let (mut counts, hue) = ([0; 6], |colour| if chroma(colour) < EDGE_CHROMA { 0 } else { Hue::of(colour) as usize });
    picture.values.iter().step_by(7).for_each(|&colour| counts[hue(colour)] += 7);
    let is_common = counts.map(|count| count * 10 >= picture.values.len());
    is_common[1..].contains(&true).then(|| {
        for colour in
            picture.values.iter_mut().filter(|colour| chroma(**colour) < HEART_CHROMA || is_common[hue(**colour)])
        {
            *colour = [(brightness(*colour) / 4) as u8; 3];
        }
        picture
    })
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

/// An outline is ink all the way round a spot, which no wall of a maze with a route is. A wall that touches it stays.
fn rub_out_outline(blobs: &Blobs, spot: &Blob, radius: f32, amounts: &mut Raster<u8>) {
    let most = radius as i32 / 2 + 3;
    let near = spot.bounds.grown(most + 1).intersection(amounts.bounds);
    let beyond = Raster::from_fn(near, |pixel| blobs.labels[pixel] == spot.label).distances();
    let is_ink = |pixel| amounts.get(pixel) > RIM_INK / 2;
    // How many pixels each ring round the spot has, and how many of them are ink.
    let mut rings = vec![(0, 0); most as usize + 1];
    for pixel in near.pixels() {
        if let Some((all, ink)) = rings.get_mut(beyond[pixel].round() as usize) {
            (*all, *ink) = (*all + 1, *ink + u32::from(is_ink(pixel)));
        }
    }
    let is_inked = |&step: &usize| rings[step].1 * 10 > rings[step].0 * 9;
    let Some(end) = (1..=2).find(is_inked).and_then(|first| (first..rings.len()).find(|step| !is_inked(step))) else {
        return;
    };
    // No side of the outline is longer than that of a square.
    let longest = (1.45 * radius) as usize + 2 * end;
    let is_wall = |pixel: Pixel| {
        (0..36).map(|turn| (5.0 * turn as f32).to_radians().sin_cos()).any(|(dy, dx)| {
            let at = |along: f32| pixel + Pixel::new((along * dx).round() as i32, (along * dy).round() as i32);
            let run = |way: f32| (1..=longest).take_while(|&step| is_ink(at(way * step as f32))).count();
            run(1.0) + run(-1.0) >= longest
        })
    };
    let is_outline = |&pixel: &Pixel| beyond[pixel] < end as f32 + 1.0 && !(is_ink(pixel) && is_wall(pixel));
    let outline: Vec<Pixel> = near.pixels().filter(is_outline).collect();
    outline.into_iter().for_each(|pixel| amounts[pixel] = 0);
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
