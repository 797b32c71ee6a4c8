//! Finds the maze in any picture: round, titled, crooked or photographed.
//!
//! The light is levelled, ink is told from paper, the pieces of ink that make one maze are grouped, and a disc is
//! rolled round them to find the outside and the openings. Each step has a likeliest answer and a few others. They are
//! tried in turn until one leaves no doubt, and otherwise the least doubtful is taken.

mod colours;
mod enclosure;
mod ends;
mod ink;
mod light;
mod reading;
mod walls;

use std::ops::ControlFlow;

use image::RgbaImage;

use super::doubt::Doubt;
use super::lattice::Lattice;
use super::raster::{Pixel, PixelBox, Raster, beside, distance};
use super::tiled::{EndRule, Grain, TiledPicture};
use crate::format::ParseError;
use colours::Colouring;
use ink::{Thresholds, WallColour};
use light::Channels;
use reading::{InkedPage, Interpretation};
use walls::{Grouping, InkPieces};

/// A larger picture is shrunk by a whole factor to this many pixels, or to the second number if its maze is fine.
const USUAL_PIXELS: f64 = 2.1e6;
const MOST_PIXELS: f64 = 1.6e7;
/// Half the width of the narrowest corridors that survive shrinking.
const LEAST_HALF_WIDTH: f32 = 4.0;

/// No further reading is tried once those so far have covered this many pixels.
const PIXELS_TO_TRY: i64 = 20_000_000;

/// The best reading of a picture, made at one pixel for each square of `scale`.
pub(super) struct Scan {
    best: Interpretation,
    scale: u32,
    size: (u32, u32),
    is_negative: bool,
    /// The ends of the other mazes in the picture.
    rivals: Vec<[Pixel; 2]>,
}

/// How many times a picture is shrunk at first.
pub(super) fn usual_scale(picture: &RgbaImage) -> u32 {
    scale_for(picture, USUAL_PIXELS)
}

fn scale_for(picture: &RgbaImage, pixels: f64) -> u32 {
    (f64::from(picture.width()) * f64::from(picture.height()) / pixels).sqrt().ceil() as u32
}

impl Scan {
    /// None if the picture has no ink, or is a mere strip. `given` holds the pixels that the user names as the start
    /// and the goal.
    pub(super) fn new(picture: &RgbaImage, given: [Option<Pixel>; 2]) -> Option<Self> {
        let (usual, finest) = (usual_scale(picture), scale_for(picture, MOST_PIXELS));
        let first = Self::at_scale(picture, usual, given)?;
        if first.best.half_width >= LEAST_HALF_WIDTH || usual == 1 {
            return Some(first);
        }
        let finer = ((usual as f32 * first.best.half_width / LEAST_HALF_WIDTH) as u32).max(finest);
        drop(first);
        let mut scan = Self::at_scale(picture, finer, given)?;
        scan.best.doubts.extend((finer > 1 && scan.best.half_width < 2.5).then_some(Doubt::TooFine));
        Some(scan)
    }

    fn at_scale(picture: &RgbaImage, scale: u32, given: [Option<Pixel>; 2]) -> Option<Self> {
        let given = given.map(|end| end.map(|Pixel { x, y }| Pixel::new(x / scale as i32, y / scale as i32)));
        if picture.width().min(picture.height()) / scale < 8 {
            return None;
        }
        let shrunk = light::shrink(picture, scale);
        let has_light_edges = light::has_light_edges(&shrunk);
        let mut contest = Contest { given, has_light_edges, leader: None, mazes: Vec::new(), pixels_tried: 0 };

        _ = contest.try_shades(shrunk);
        let (_, mut best, is_negative) = contest.leader?;
        let is_apart = |bounds: PixelBox| bounds.intersection(best.walls.bounds).area() * 4 < bounds.area();
        let rivals: Vec<_> = contest.mazes.into_iter().filter(|maze| is_apart(maze.0)).map(|maze| maze.1).collect();
        if !rivals.is_empty() {
            best.doubts.push(Doubt::TwoMazes);
            best.candidates = best.ends.iter().flatten().map(|end| end.pixel).collect();
        }
        Some(Self { best, scale, size: picture.dimensions(), is_negative, rivals })
    }

    pub(super) fn is_open_paper(&self) -> bool {
        self.best.doubts.contains(&Doubt::OpenPaper)
    }

    /// Whether its walls are dark, and fill this box of the picture.
    pub(super) fn has_walls_in(&self, bounds: PixelBox) -> bool {
        let PixelBox { low, high } = self.best.walls.bounds;
        let is_near = |own, other| distance(self.in_picture(own), other) <= 3.0 * self.scale as f32;
        !self.is_negative && is_near(low, bounds.low) && is_near(high, bounds.high)
    }

    fn in_picture(&self, Pixel { x, y }: Pixel) -> Pixel {
        let middle = |at: i32, length: u32| (at.max(0) as u32 * self.scale + self.scale / 2).min(length - 1) as i32;
        Pixel::new(middle(x, self.size.0), middle(y, self.size.1))
    }

    fn tiled(&self, floor: Raster<bool>, edges: [Vec<i32>; 2], grain: Grain) -> Result<TiledPicture, ParseError> {
        let scaled = |axis: usize, length: u32| {
            edges[axis].iter().map(|at| (at * self.scale as i32).min(length as i32)).collect()
        };
        let mut tiled = TiledPicture::new(floor, [scaled(0, self.size.0), scaled(1, self.size.1)], grain)?;
        tiled.ends = self.best.ends;
        tiled.ends.iter_mut().flatten().for_each(|end| end.pixel = self.in_picture(end.pixel));
        tiled.candidates = self.best.candidates.iter().map(|&pixel| self.in_picture(pixel)).collect();
        tiled.rivals = self.rivals.iter().map(|ends| ends.map(|pixel| self.in_picture(pixel))).collect();
        Ok(TiledPicture { doubts: self.best.doubts.clone(), has_drawn_route: self.best.has_drawn_route, ..tiled })
    }

    /// The maze as the lattice that its walls lie on, if they do and that has the same doors and a route as well.
    fn on_lattice(&self) -> Option<TiledPicture> {
        let Interpretation { walls, firm, inside, half_width, doubts, ends, .. } = &self.best;
        let of_firm_ink = || {
            let firm = Raster::from_fn(walls.bounds, |pixel| walls[pixel] && firm.get(pixel));
            Lattice::of(&firm.cropped()?).filter(|lattice| lattice.is_clear_of(walls))
        };
        let lattice = (!self.is_open_paper()).then(|| Lattice::of(walls).or_else(of_firm_ink))??;
        let bounds = lattice.floor.bounds;
        let is_inside = |tile| {
            let centre = || lattice.centre(tile);
            bounds.contains(tile)
                && (inside.get(centre()) || inside.nearest(centre(), (0.35 * half_width) as i32 + 2).is_some())
        };
        let floor = Raster::from_fn(bounds, |tile| lattice.floor[tile] && is_inside(tile));
        let is_door = |&tile: &Pixel| floor[tile] && !beside(tile).into_iter().all(is_inside);
        let doors: Vec<Pixel> = bounds.pixels().filter(is_door).map(|tile| lattice.centre(tile)).collect();
        let mut tiled = self.tiled(floor, lattice.edges.clone(), Grain::Lattice).ok()?;
        for (role, end) in ends.iter().enumerate().filter_map(|(role, end)| Some((role, (*end)?))) {
            let is_outside = tiled.placement.tile(self.in_picture(end.pixel).unsigned()).is_none();
            if end.rule == EndRule::Opening || is_outside {
                let door = doors.iter().min_by(|&&a, &&b| distance(a, end.pixel).total_cmp(&distance(b, end.pixel)))?;
                tiled.doors[role] = Some(self.in_picture(*door));
                (is_outside || distance(*door, end.pixel) <= 2.0 * half_width).then_some(())?;
            }
        }
        let pixels = [0, 1].map(|role| tiled.doors[role].or(tiled.ends[role].map(|end| end.pixel)));
        (pixels.contains(&None) || doubts.contains(&Doubt::NoRoute) || tiled.joins(pixels)).then_some(tiled)
    }

    pub(super) fn into_tiled(self) -> Result<TiledPicture, ParseError> {
        self.on_lattice().map(Ok).unwrap_or_else(|| {
            let edges =
                [0, 1].map(|axis| self.best.floor.bounds.span(axis)).map(|(first, end)| (first..=end).collect());
            let grain = if self.is_open_paper() { Grain::Map } else { Grain::Pixels };
            let reach = self.best.half_width.ceil() as u32 + 1;
            Ok(TiledPicture { reach, ..self.tiled(self.best.floor.clone(), edges, grain)? })
        })
    }
}

/// The readings of one picture that have been tried, and the best of them so far.
struct Contest {
    given: [Option<Pixel>; 2],
    /// Its rank, the reading, and whether it is of the picture's negative.
    leader: Option<((u8, u32), Interpretation, bool)>,
    has_light_edges: bool,
    /// The box and the ends of each separate maze that has been found.
    mazes: Vec<(PixelBox, [Pixel; 2])>,
    pixels_tried: i64,
}

impl Contest {
    /// Dark on light, then light on dark, then in grey. Each of these methods breaks once no other reading can do better.
    fn try_shades(&mut self, picture: Raster<Channels>) -> ControlFlow<()> {
        self.try_inks(&picture, false)?;
        if self.mazes.len() < 2 {
            self.try_inks(&picture.map(|colour| colour.map(|channel| !channel)), true)?;
        }
        match self.mazes.is_empty().then(|| colours::in_grey(picture)).flatten() {
            Some(grey) => self.try_inks(&grey, false),
            None => ControlFlow::Continue(()),
        }
    }

    fn try_inks(&mut self, picture: &Raster<Channels>, is_negative: bool) -> ControlFlow<()> {
        let absorption = light::absorption(picture);
        let prevailing = WallColour::prevailing(&absorption);
        let mut inks = vec![prevailing];
        while let Some(walls) = inks.pop() {
            let mut amounts = absorption.map(|absorbed| walls.amount(absorbed));
            let colouring = Colouring::find(&absorption, walls, is_negative, &mut amounts);
            if walls == prevailing {
                let has_colour = !colouring.lines.is_empty() || !colouring.walls.is_empty();
                let others = [WallColour::BLACK].into_iter().chain(has_colour.then_some(WallColour::Any));
                inks.extend(others.filter(|&other| other != prevailing));
            }
            let Some(Thresholds { faint, firm }) = Thresholds::of(&amounts) else { continue };
            let has_faint_ink = amounts.values.iter().any(|&amount| amount > faint && amount <= firm);
            let mut try_pieces = |pieces: &InkPieces, doubt| {
                let (bounds, has_light_edges, given) = (picture.bounds, self.has_light_edges, self.given);
                let page = InkedPage { bounds, pieces, colouring: &colouring, is_negative, has_light_edges, given };
                self.try_groups(&page, doubt)?;
                ControlFlow::Continue(
                    self.leader.as_ref().is_some_and(|leader| leader.1.doubts.contains(&Doubt::Broken)),
                )
            };
            let mut is_broken = try_pieces(&InkPieces::new(&amounts, faint, firm), None)?;
            if has_faint_ink {
                is_broken = try_pieces(&InkPieces::new(&amounts, firm, firm), Some(Doubt::FaintLines))?;
            }
            if let Some(blocks) = (is_broken && !is_negative).then(|| ink::without_grid(&amounts, faint)).flatten() {
                try_pieces(&InkPieces::new(&blocks, faint, firm), Some(Doubt::FaintLines))?;
            }
        }
        ControlFlow::Continue(())
    }

    fn try_groups(&mut self, page: &InkedPage, doubt: Option<Doubt>) -> ControlFlow<()> {
        let (mut tried, mut has_doors) = (Vec::new(), false);
        for (place, seed) in page.pieces.seeds().into_iter().enumerate() {
            let half_width = page.pieces.half_width(seed);
            let mut whole = None;
            for grouping in [Grouping::Ringed, Grouping::Interlocked, Grouping::Near] {
                let group = page.pieces.group(seed, half_width, grouping, &page.colouring.spots);
                // A rule or a caption beside a whole maze would only add a corridor along its outside.
                let adds_little = whole.is_some_and(|length| (length..1.3 * length).contains(&group.length));
                // Nor is a maze with doors any better without a part of its outer wall.
                let lacks_wall = has_doors && grouping == Grouping::Interlocked;
                if adds_little || lacks_wall || tried.contains(&group.is_member) {
                    continue;
                }
                let mut reading = page.interpret(&group, half_width);
                let is_settled = reading.is_settled();
                whole = whole.or(reading.is_convincing().then_some(group.length));
                has_doors |= reading.is_convincing() && reading.doubts.contains(&Doubt::Openings);
                reading.doubts.extend(doubt);
                self.enter(reading, place == 0 && !page.is_negative, page.is_negative);
                self.pixels_tried += i64::from(group.bounds.width()) * i64::from(group.bounds.height());
                if is_settled || self.pixels_tried > PIXELS_TO_TRY {
                    return ControlFlow::Break(());
                }
                tried.push(group.is_member);
            }
        }
        ControlFlow::Continue(())
    }

    /// An unlikely reading must be convincing to beat a likely one.
    fn enter(&mut self, reading: Interpretation, is_likely: bool, is_negative: bool) {
        let bounds = reading.walls.bounds;
        if let [Some(start), Some(goal)] = reading.ends
            && reading.is_convincing()
            && self.mazes.iter().all(|maze| maze.0.intersection(bounds).area() == 0)
        {
            self.mazes.push((bounds, [start.pixel, goal.pixel]));
        }
        let is_likely = is_likely && !reading.doubts.contains(&Doubt::ThickWalls);
        let rank = (if reading.is_convincing() { 0 } else { 2 - u8::from(is_likely) }, reading.weight());
        if self.leader.as_ref().is_none_or(|(best, ..)| rank < *best) {
            self.leader = Some((rank, reading, is_negative));
        }
    }
}
