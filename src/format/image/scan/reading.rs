//! One way to read a picture, from a choice of ink to the floor, the ends and the doubts.

use std::rc::Rc;

use super::colours::Colouring;
use super::enclosure::{Enclosure, FloorPlan};
use super::ends::{self, EndFinder};
use super::walls::{InkPieces, WallGroup};
use crate::format::image::doubt::Doubt;
use crate::format::image::raster::{Pixel, PixelBox, Raster, distance};
use crate::format::image::tiled::{EndPixel, EndPixels, EndRule, are_marked};

/// Walls are padded by this share of half a corridor, which closes gaps under a quarter of a corridor wide.
const PADDING: f32 = 0.25;

pub(super) struct Interpretation {
    /// Cropped to the maze.
    pub(super) floor: Raster<bool>,
    pub(super) walls: Raster<bool>,
    /// The picture's ink without its blurred edges.
    pub(super) firm: Rc<Raster<bool>>,
    pub(super) ends: EndPixels,
    /// What the outer wall encloses; empty on open paper.
    pub(super) inside: Raster<bool>,
    pub(super) candidates: Vec<Pixel>,
    pub(super) has_drawn_route: bool,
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

    /// Moves each end onto the floor, and checks that a route joins them and that it goes into the maze.
    fn check_route(mut self) -> Self {
        let is_in_ink =
            |end: &Option<EndPixel>| end.is_some_and(|end| end.rule == EndRule::Given && self.walls.get(end.pixel));
        self.doubts.extend(self.ends.iter().all(is_in_ink).then_some(Doubt::InInk));
        for end in self.ends.iter_mut().flatten() {
            end.pixel = self.floor.nearest(end.pixel, self.half_width.ceil() as i32 + 1).unwrap_or(end.pixel);
        }
        let [Some(start), Some(goal)] = self.ends else { return self };
        let reach = |from, steps| Raster::flood_within(self.floor.bounds, from, steps, &|pixel| self.floor[pixel]);
        let are_openings = start.rule == EndRule::Opening && goal.rule == EndRule::Opening;
        if !self.floor.get(start.pixel) || !self.floor.get(goal.pixel) {
            self.doubts.push(Doubt::NoRoute);
        } else if let from_start = reach(start.pixel, u32::MAX)
            && !from_start[goal.pixel]
        {
            // One wall too many parts a maze in two. More pieces, or an end shut in by itself, mean a misreading.
            let areas = [&from_start, &reach(goal.pixel, u32::MAX), &self.floor].map(Raster::count);
            let is_shut_in = (areas[0].min(areas[1]) as f32) < 5.0 * self.half_width.powi(2);
            let least_share = if self.doubts.contains(&Doubt::OpenPaper) { 0.25 } else { 0.8 };
            let is_in_pieces = ((areas[0] + areas[1]) as f32) < least_share * areas[2] as f32;
            self.doubts.push(if is_shut_in || is_in_pieces { Doubt::Broken } else { Doubt::NoRoute });
        } else if are_openings && reach(start.pixel, self.walls.bounds.short_side() as u32 / 3)[goal.pixel] {
            self.doubts.push(Doubt::Shallow);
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
    pub(super) has_light_edges: bool,
    pub(super) given: [Option<Pixel>; 2],
}

impl InkedPage<'_> {
    pub(super) fn interpret(&self, group: &WallGroup, half_width: f32) -> Interpretation {
        let bounds = group.bounds.grown(Enclosure::margin(half_width));
        let enclosure = Enclosure::new(&self.pieces.walls(group, bounds), half_width);
        let with_padding = |padding| self.enclosed(group, &enclosure, enclosure.floor(padding));
        let padding = (PADDING * half_width).floor();
        let padded = with_padding(padding);
        // A narrow gap may be needed for the route, but is no reason to think that the outer wall is open there.
        let is_blocked = |doubt: &Doubt| {
            matches!(doubt, Doubt::NoRoute | Doubt::Broken | Doubt::CutOff | Doubt::NoOuterWall | Doubt::OpenPaper)
        };
        if padding == 0.0 || !padded.doubts.iter().any(is_blocked) {
            return padded;
        }
        let mut bare = with_padding(0.0);
        bare.doubts.push(Doubt::Narrow);
        if bare.is_convincing() && bare.weight() < padded.weight() { bare } else { padded }
    }

    fn enclosed(&self, group: &WallGroup, enclosure: &Enclosure, plan: FloorPlan) -> Interpretation {
        let marks = group.marks.iter().map(|(_, mark)| mark);
        let spots: Vec<_> = self.colouring.spots.iter().chain(marks).copied().collect();
        let finder = EndFinder { enclosure, plan: &plan, spots: &spots };
        let (half_width, mut doubts) = (enclosure.half_width, Vec::new());
        let ends = finder.find(self.given, &mut doubts);
        let is_marked = are_marked(&ends);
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
            (self.has_thick_walls(enclosure, is_marked), Doubt::ThickWalls),
            (self.colouring.walls.iter().any(|&pixel| group.bounds.contains(pixel)), Doubt::ColouredWalls),
        ];
        doubts.extend(remarks.into_iter().filter_map(|(holds, doubt)| holds.then_some(doubt)));
        doubts.retain(|doubt| !doubt.is_settled_by(self.given.map(|end| end.is_some())));

        let outside = ends.iter().flatten().filter(|end| !enclosure.contains(end.pixel) && is_in_reach(end));
        let approaches: Vec<(Pixel, Pixel)> =
            outside.filter_map(|end| Some((end.pixel, finder.nearest_opening(end.pixel)?))).collect();
        doubts.extend(matches!(approaches[..], [(_, one), (_, other)] if one == other).then_some(Doubt::Shallow));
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
        let (walls, inside) = (self.pieces.bare_walls(group, half_width), enclosure.inside.clone());
        let has_drawn_route = self.colouring.lines.iter().any(|&pixel| enclosure.contains(pixel));
        let candidates = if doubts.is_empty() { plan.openings.clone() } else { finder.candidates() };
        let firm = self.pieces.firm.clone();
        Interpretation { floor, walls, firm, ends, inside, candidates, has_drawn_route, half_width, doubts }
            .check_route()
    }

    /// Whether what is taken for walls may be the paper, so that the route would run inside the ink. The walls of a
    /// closed maze are themselves a maze, and markers that touch the walls are joined by them.
    fn has_thick_walls(&self, enclosure: &Enclosure, is_marked: bool) -> bool {
        let is_given = self.given.iter().all(Option::is_some);
        let dwarfs_corridors = self.colouring.spots.iter().any(|spot| spot.radius > 2.5 * enclosure.half_width);
        match self.is_negative {
            true if !is_given && (is_marked || self.has_light_edges) => enclosure.wall_share() > 0.4,
            false if is_marked && !is_given && !dwarfs_corridors => false,
            _ => enclosure.wall_share() > 0.7,
        }
    }

    /// All ink is wall and all paper is floor, as on a map of obstacles.
    fn open_paper(&self, ends: EndPixels, half_width: f32) -> Interpretation {
        let walls = self.pieces.all_walls(self.bounds);
        let floor = walls.map(|is_wall| !is_wall);
        let (inside, doubts) = (Raster::blank(PixelBox::of_size(0, 0)), vec![Doubt::OpenPaper]);
        let (firm, candidates) = (self.pieces.firm.clone(), Vec::new());
        Interpretation { floor, walls, firm, ends, inside, candidates, has_drawn_route: false, half_width, doubts }
            .check_route()
    }
}

fn distance_to_segment(pixel: Pixel, from: Pixel, to: Pixel) -> f32 {
    let [[x, y], [dx, dy]] = [pixel - from, to - from].map(|offset| [offset.x as f32, offset.y as f32]);
    let along = ((x * dx + y * dy) / distance(from, to).powi(2).max(1.0)).clamp(0.0, 1.0);
    (x - along * dx).hypot(y - along * dy)
}
