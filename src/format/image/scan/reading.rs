//! One way to read a picture, from a choice of ink to the floor, the ends and the doubts.

use super::colours::Colouring;
use super::enclosure::{Enclosure, FloorPlan};
use super::ends::{self, EndFinder, EndPixel, EndPixels};
use super::raster::{Pixel, PixelBox, Raster, distance};
use super::walls::{InkPieces, WallGroup};
use crate::format::image::doubt::Doubt;
use crate::format::image::tiled::EndRule;

/// Walls are padded by this share of half a corridor, which closes gaps under a quarter of a corridor wide.
const PADDING: f32 = 0.25;

pub(super) struct Interpretation {
    /// Cropped to the maze.
    pub(super) floor: Raster<bool>,
    pub(super) walls: Raster<bool>,
    pub(super) ends: EndPixels,
    pub(super) openings: usize,
    pub(super) half_width: f32,
    pub(super) doubts: Vec<Doubt>,
}

impl Interpretation {
    pub(super) fn weight(&self) -> u32 {
        self.doubts.iter().map(|doubt| doubt.weight()).sum()
    }

    pub(super) fn is_convincing(&self) -> bool {
        !self.doubts.iter().any(|doubt| doubt.is_grave())
    }

    /// Whether no other reading of the same picture could do better.
    pub(super) fn is_settled(&self) -> bool {
        self.doubts.iter().all(|&doubt| doubt.weight() == 0)
    }

    /// Moves each end onto the floor, and checks that the floor joins them.
    fn join_ends(mut self) -> Self {
        for end in self.ends.iter_mut().flatten() {
            end.pixel = self.floor.nearest(end.pixel, self.half_width.ceil() as i32 + 1).unwrap_or(end.pixel);
        }
        if let [Some(start), Some(goal)] = self.ends {
            let reached = || Raster::flood(self.floor.bounds, start.pixel, |pixel| self.floor[pixel]);
            if !self.floor.get(start.pixel) || !reached().get(goal.pixel) {
                self.doubts.push(Doubt::NoRoute);
            }
        }
        self
    }
}

/// A picture under one choice of what is ink.
pub(super) struct InkedPage<'a> {
    pub(super) bounds: PixelBox,
    pub(super) pieces: &'a InkPieces,
    pub(super) colouring: &'a Colouring,
    /// Whether the ink is lighter than the paper.
    pub(super) is_negative: bool,
    pub(super) given: [Option<Pixel>; 2],
}

impl InkedPage<'_> {
    pub(super) fn interpret(&self, group: &WallGroup, half_width: f32) -> Interpretation {
        let walls = self.pieces.walls(group, group.bounds.grown(Enclosure::margin(half_width)));
        let enclosure = Enclosure::new(&walls, half_width);
        let with_padding = |padding| self.enclosed(group, &walls, &enclosure, enclosure.floor(padding));
        let padding = (PADDING * half_width).floor();
        let padded = with_padding(padding);
        if padding == 0.0 || padded.is_settled() {
            return padded;
        }
        let mut bare = with_padding(0.0);
        bare.doubts.push(Doubt::Narrow);
        if bare.is_convincing() && bare.weight() < padded.weight() { bare } else { padded }
    }

    fn enclosed(
        &self,
        group: &WallGroup,
        walls: &Raster<bool>,
        enclosure: &Enclosure,
        plan: FloorPlan,
    ) -> Interpretation {
        let (finder, half_width, mut doubts) = (EndFinder { enclosure, plan: &plan }, enclosure.half_width, Vec::new());
        let ends = finder.find(&self.colouring.spots, self.given, &mut doubts);
        let is_marked =
            ends.iter().all(|end| end.is_some_and(|end| matches!(end.rule, EndRule::Marker | EndRule::Given)));
        let is_in_reach =
            |&end: &EndPixel| enclosure.contains(end.pixel) || !group.is_plain() && finder.is_by_opening(end);
        let is_enclosed =
            plan.has_outer_wall && (is_marked || !group.is_plain()) && ends.iter().flatten().all(is_in_reach);
        if !is_enclosed {
            if let Some(ends) = ends::on_open_paper(&self.colouring.spots, self.given) {
                return self.open_paper(ends, half_width);
            }
            doubts = vec![Doubt::NoOuterWall];
        }
        let remarks = [
            (group.has_rival, Doubt::OtherDrawing),
            (plan.is_mostly_cut_off && !is_marked, Doubt::CutOff),
            (is_marked && self.has_thick_walls(enclosure), Doubt::ThickWalls),
            (self.colouring.lines.iter().any(|&pixel| enclosure.contains(pixel)), Doubt::ColouredLines),
        ];
        doubts.extend(remarks.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)));
        doubts.retain(|doubt| !doubt.is_settled_by(self.given.map(|end| end.is_some())));

        let outside = ends.iter().flatten().filter(|end| !enclosure.contains(end.pixel) && is_in_reach(end));
        let approaches: Vec<(Pixel, Pixel)> =
            outside.filter_map(|end| Some((end.pixel, finder.nearest_opening(end.pixel)?))).collect();
        let reach = half_width.ceil() as i32;
        let bounds =
            approaches.iter().fold(group.bounds, |bounds, &(end, _)| bounds.union(PixelBox::at(end).grown(reach)));
        let mut floor = Raster::from_fn(bounds.intersection(self.bounds), |pixel| plan.floor.get(pixel));
        for (end, opening) in approaches {
            let is_clear =
                |pixel| !enclosure.clearance.bounds.contains(pixel) || enclosure.clearance[pixel] > plan.padding;
            let lane = PixelBox::at(end).union(PixelBox::at(opening)).grown(reach).intersection(floor.bounds).pixels();
            for pixel in lane.filter(|&pixel| distance_to_segment(pixel, end, opening) <= half_width && is_clear(pixel))
            {
                floor[pixel] = true;
            }
        }
        let walls = Raster::from_fn(group.bounds, |pixel| walls[pixel]);
        Interpretation { floor, walls, ends, openings: plan.openings.len(), half_width, doubts }.join_ends()
    }

    /// Markers may touch the walls, and then are joined by the walls as well as by the floor.
    fn has_thick_walls(&self, enclosure: &Enclosure) -> bool {
        if self.is_negative {
            return enclosure.wall_share() > 0.4;
        }
        let dwarfs_corridors = self.colouring.spots.iter().any(|spot| spot.radius > 2.5 * enclosure.half_width);
        (dwarfs_corridors || self.given.iter().any(Option::is_some)) && enclosure.wall_share() > 0.7
    }

    /// All ink is wall and all paper is floor, as on a map of obstacles.
    fn open_paper(&self, ends: EndPixels, half_width: f32) -> Interpretation {
        let walls = self.pieces.all_walls(self.bounds);
        let floor = walls.map(|is_wall| !is_wall);
        Interpretation { floor, walls, ends, openings: 0, half_width, doubts: vec![Doubt::OpenPaper] }.join_ends()
    }
}

fn distance_to_segment(pixel: Pixel, from: Pixel, to: Pixel) -> f32 {
    let [[x, y], [dx, dy]] = [pixel - from, to - from].map(|offset| [offset.x as f32, offset.y as f32]);
    let along = ((x * dx + y * dy) / distance(from, to).powi(2).max(1.0)).clamp(0.0, 1.0);
    (x - along * dx).hypot(y - along * dy)
}
