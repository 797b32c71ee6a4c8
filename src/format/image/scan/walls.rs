//! Which pieces of ink are one maze, apart from its title, its frame and whatever else is on the page.

use std::rc::Rc;

use super::colours::{Hue, Spot};
use crate::collections::IndirectSort;
use crate::format::image::blobs::{Adjacency, Blob, Blobs};
use crate::format::image::raster::{Pixel, PixelBox, Raster, centroid, distance};

/// How many of the most intricate pieces are each tried as the heart of the maze.
const MOST_SEEDS: usize = 4;
/// More small pieces than this are no marks, but broken walls or furniture.
const MOST_MARKS: usize = 12;

/// Which large pieces near a maze belong to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grouping {
    /// Those that reach into it, and those of the same pen that go round it a corridor away, as rings and an outer wall do.
    Ringed,
    /// Only those that reach into it.
    Interlocked,
    /// All within a corridor or so.
    Near,
}

/// The ink of a picture, in connected pieces.
pub(super) struct InkPieces {
    blobs: Blobs,
    /// For each piece, the share of its pixels that are firm ink.
    firmness: Vec<f32>,
    pub(super) firm: Rc<Raster<bool>>,
}

/// The pieces that make one maze.
pub(super) struct WallGroup {
    pub(super) is_member: Vec<bool>,
    /// The dots, letters and arrows in it that are in the walls' ink, each with its piece's label.
    pub(super) marks: Vec<(u32, Spot)>,
    pub(super) bounds: PixelBox,
    /// The perimeter of its large pieces.
    pub(super) length: f32,
    /// Whether some other drawing on the page could as well be the maze.
    pub(super) has_rival: bool,
}

impl WallGroup {
    /// Whether it has hardly more wall than would go once round it, like an obstacle and unlike a maze.
    pub(super) fn is_plain(&self) -> bool {
        self.length < 5.0 * (self.bounds.width() + self.bounds.height()) as f32
    }
}

impl InkPieces {
    pub(super) fn new(amounts: &Raster<u8>, threshold: u8, firm: u8) -> Self {
        let blobs = amounts.map(|amount| amount > threshold).blobs(Adjacency::Eight);
        let (mut firmness, firm) = (vec![0.0; blobs.list.len()], amounts.map(|amount| amount > firm));
        for pixel in amounts.bounds.pixels().filter(|&pixel| firm[pixel]) {
            firmness[blobs.labels[pixel] as usize - 1] += 1.0;
        }
        firmness.iter_mut().zip(&blobs.list).for_each(|(firm, blob)| *firm /= blob.area as f32);
        Self { blobs, firmness, firm: Rc::new(firm) }
    }

    /// The length of a piece's lines beyond one round its box, which is next to nothing for a frame or a rule.
    fn intricacy(&self, blob: &Blob) -> f32 {
        let frame = 4 * (blob.bounds.width() + blob.bounds.height());
        (blob.perimeter as f32 - 0.9 * frame as f32) * self.firmness[blob.label as usize - 1].max(0.01)
    }

    /// The pieces that are likeliest to be part of the maze, best first.
    pub(super) fn seeds(&self) -> Vec<&Blob> {
        let longest = self.blobs.list.iter().map(|blob| blob.bounds.long_side()).max().unwrap_or(0);
        let mut seeds: Vec<&Blob> =
            self.blobs.list.iter().filter(|blob| blob.bounds.long_side() * 6 >= longest).collect();
        seeds.sort_indirect_by(|a, b| self.intricacy(b).total_cmp(&self.intricacy(a)));
        seeds.truncate(MOST_SEEDS);
        seeds
    }

    /// Half the width of the corridors round a piece: the usual height of the ridges of the distance from the ink.
    pub(super) fn half_width(&self, seed: &Blob) -> f32 {
        let clearance = self.blobs.mask(seed.bounds, |blob| blob.perimeter * 50 >= seed.perimeter).distances();
        let is_peak = |&pixel: &Pixel| {
            clearance[pixel] > 0.0
                && PixelBox::at(pixel).grown(1).pixels().all(|near| clearance[near] <= clearance[pixel])
        };
        let hull = Hull::new(seed.edge.iter().copied());
        let peaks = seed.bounds.grown(-1).pixels().filter(is_peak).filter(|&pixel| hull.distance(pixel) < 0.0);
        let mut heights: Vec<f32> = peaks.map(|pixel| clearance[pixel]).collect();
        heights.sort_indirect_by(f32::total_cmp);
        // Each counts for its height, or the many crevices of a rough wall would outvote the corridors.
        let mut rest = heights.iter().sum::<f32>() / 2.0;
        let is_median = |height: &f32| {
            rest -= height;
            rest <= 0.0
        };
        // The limit keeps the margin round an empty frame from dwarfing the picture.
        let most = (self.blobs.labels.values.len() as f32).sqrt() / 10.0;
        let narrowest = seed.bounds.short_side() as f32;
        heights.into_iter().find(is_median).unwrap_or(narrowest / 4.0).min(most).max(1.0)
    }

    /// The maze that `seed` is part of.
    pub(super) fn group(&self, seed: &Blob, half_width: f32, grouping: Grouping, spots: &[Spot]) -> WallGroup {
        let is_large =
            |blob: &Blob| blob.bounds.long_side() >= (seed.bounds.long_side() / 3).min(6 * half_width as i32);
        let (mut large, mut hull) = (vec![seed], Hull::new(seed.edge.iter().copied()));
        let mut bounds = seed.bounds;
        let mut others: Vec<&Blob> =
            self.blobs.list.iter().filter(|blob| blob.label != seed.label && is_large(blob)).collect();
        loop {
            let belongs = |blob: &mut &Blob| {
                let is_same_pen = (0.6..1.7).contains(&(thickness(blob) / thickness(seed)));
                let middle = |blob: &Blob| centroid([blob.bounds.low, blob.bounds.high]);
                let is_ring = is_same_pen && (blob.bounds.contains(middle(seed)) || bounds.contains(middle(blob)));
                let may_be_apart = grouping == Grouping::Near || grouping == Grouping::Ringed && is_ring;
                let reach = if may_be_apart { 3.0 * half_width } else { -0.5 * half_width };
                // An arrow or a picture at the door may reach into it, but stands mostly outside.
                let is_at_door = grouping != Grouping::Near
                    && blob.bounds.long_side() * 3 < seed.bounds.long_side()
                    && hull.distance(centroid(samples(blob))) > 0.0;
                !is_at_door && samples(blob).any(|pixel| hull.distance(pixel) <= reach)
            };
            let joining: Vec<&Blob> = others.extract_if(.., belongs).collect();
            if joining.is_empty() {
                break;
            }
            hull = Hull::new(joining.iter().flat_map(|blob| &blob.edge).chain(&hull.corners).copied());
            bounds = joining.iter().fold(bounds, |bounds, blob| bounds.union(blob.bounds));
            large.extend(joining);
        }
        let is_within = |blob: &Blob| {
            let inside = samples(blob).filter(|&pixel| hull.distance(pixel) <= 1.0).count();
            !self.is_speck(blob, half_width) && inside * 4 >= samples(blob).count() * 3
        };
        let mut is_member: Vec<bool> = self.blobs.list.iter().map(is_within).collect();
        large.iter().for_each(|blob| is_member[blob.label as usize - 1] = true);

        let length: f32 = large.iter().map(|blob| blob.perimeter as f32).sum();
        let is_backdrop = |blob: &Blob| {
            blob.bounds.intersection(bounds) == bounds
                && samples(blob).all(|pixel| hull.distance(pixel) > 3.0 * half_width)
        };
        let is_rival = |blob: &&Blob| {
            !is_member[blob.label as usize - 1] && self.intricacy(blob) > 0.15 * length && !is_backdrop(blob)
        };
        let mut group =
            WallGroup { has_rival: others.iter().any(is_rival), is_member, marks: Vec::new(), bounds, length };
        self.set_marks_apart(&mut group, &hull, thickness(seed), half_width, spots);
        group
    }

    /// Finds the marks, and takes out of the walls those that could bar the way: outlines of coloured spots, marks in
    /// the doors, and the one or two that may be the ends.
    fn set_marks_apart(&self, group: &mut WallGroup, hull: &Hull, pen: f32, half_width: f32, spots: &[Spot]) {
        let is_maze = !group.is_plain();
        for blob in &self.blobs.list {
            let (long, short) = (blob.bounds.long_side() as f32, blob.bounds.short_side() as f32);
            let is_member = &mut group.is_member[blob.label as usize - 1];
            let outlines = |spot: &Spot| blob.bounds.grown(-1).contains(spot.centre) && long <= 3.0 * spot.radius + 4.0;
            *is_member = *is_member && !spots.iter().any(outlines);
            let is_straight = blob.perimeter as f32 <= 2.3 * (long + short);
            let is_stub =
                is_straight && blob.area as f32 <= 1.6 * long.hypot(short) * pen && thickness(blob) > 0.4 * pen;
            let most = if thickness(blob) > 1.5 * pen { 4.0 } else { 1.8 } * half_width;
            if *is_member && is_maze && !is_stub && long <= most && short <= 1.8 * half_width {
                let (centre, radius) = (centroid([blob.bounds.low, blob.bounds.high]), long / 2.0);
                group.marks.push((blob.label, Spot { centre, radius, hue: Hue::Black, is_dot: false, is_pure: false }));
            }
        }
        if group.marks.len() > MOST_MARKS {
            group.marks.clear();
        }
        let is_in_door = |mark: &Spot| hull.distance(mark.centre) > -1.5 * half_width;
        let are_ends = group.marks.iter().filter(|(_, mark)| !is_in_door(mark)).count() <= 2;
        for (label, mark) in &group.marks {
            group.is_member[*label as usize - 1] = !are_ends && !is_in_door(mark);
        }
    }

    /// Dust, and the faint ringing that JPEG leaves beside a line.
    fn is_speck(&self, blob: &Blob, half_width: f32) -> bool {
        let share = if self.firmness[blob.label as usize - 1] > 0.0 { 0.25 } else { 0.6 };
        blob.bounds.long_side() as f32 <= half_width * share
    }

    pub(super) fn walls(&self, group: &WallGroup, bounds: PixelBox) -> Raster<bool> {
        self.blobs.mask(bounds, |blob| group.is_member[blob.label as usize - 1])
    }

    /// Without marks, smudges and stray dots, unless the dots are so many that they may be a dotted wall.
    pub(super) fn bare_walls(&self, group: &WallGroup, half_width: f32) -> Raster<bool> {
        let is_member = |blob: &Blob| group.is_member[blob.label as usize - 1];
        let is_dot = |blob: &Blob| blob.bounds.long_side() as f32 <= 0.7 * half_width;
        let is_smudge = |blob: &Blob| {
            self.firmness[blob.label as usize - 1] == 0.0 && blob.bounds.long_side() as f32 <= 1.5 * half_width
        };
        let are_stray = self.blobs.list.iter().filter(|blob| is_member(blob) && is_dot(blob)).count() <= MOST_MARKS;
        let is_mark = |blob: &Blob| are_stray && is_dot(blob) || group.marks.iter().any(|mark| mark.0 == blob.label);
        self.blobs.mask(group.bounds, |blob| is_member(blob) && !is_mark(blob) && !is_smudge(blob))
    }

    pub(super) fn all_walls(&self, bounds: PixelBox) -> Raster<bool> {
        self.blobs.mask(bounds, |blob| self.firmness[blob.label as usize - 1] > 0.0 || blob.area > 8)
    }
}

fn thickness(blob: &Blob) -> f32 {
    2.0 * blob.area as f32 / blob.perimeter as f32
}

/// Enough of a piece's edge to tell where it lies.
fn samples(blob: &Blob) -> impl Iterator<Item = Pixel> {
    blob.edge.iter().copied().step_by(blob.edge.len().div_ceil(2000))
}

fn turn(a: Pixel, b: Pixel) -> i64 {
    i64::from(a.x) * i64::from(b.y) - i64::from(a.y) * i64::from(b.x)
}

/// A convex hull, whose corners run the way that gives it a positive area.
struct Hull {
    corners: Vec<Pixel>,
    /// For each side, a corner and the unit vector that points out.
    sides: Vec<(Pixel, f32, f32)>,
}

impl Hull {
    fn new(pixels: impl Iterator<Item = Pixel>) -> Self {
        let mut pixels: Vec<Pixel> = pixels.collect();
        pixels.sort_unstable();
        // Andrew's monotone chain, down one side and up the other.
        let mut corners = Vec::new();
        for _ in 0..2 {
            let first = corners.len();
            for &next in &pixels {
                while let [.., a, b] = corners[first..]
                    && turn(b - a, next - a) <= 0
                {
                    corners.pop();
                }
                corners.push(next);
            }
            corners.pop();
            pixels.reverse();
        }
        let side = |(&a, &b): (&Pixel, &Pixel)| {
            let length = distance(a, b).max(1.0);
            (a, (b.y - a.y) as f32 / length, (a.x - b.x) as f32 / length)
        };
        Self { sides: corners.iter().zip(corners.iter().cycle().skip(1)).map(side).collect(), corners }
    }

    /// How far outside a pixel is; negative inside.
    fn distance(&self, pixel: Pixel) -> f32 {
        let beyond =
            |&(corner, x, y): &(Pixel, f32, f32)| (pixel.x - corner.x) as f32 * x + (pixel.y - corner.y) as f32 * y;
        self.sides.iter().map(beyond).fold(f32::MIN, f32::max)
    }
}
