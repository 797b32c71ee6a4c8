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
mod raster;
mod reading;
mod reduce;
mod walls;

use std::ops::ControlFlow;

use image::RgbaImage;
use imageproc::region_labelling::Connectivity;

use super::doubt::Doubt;
use super::shades::Bitmap;
use super::tiled::{EndRule, TiledPicture};
use crate::format::ParseError;
use crate::world::{Placement, Tiles};
use colours::Colouring;
use ink::{Thresholds, WallColour};
use light::Channels;
use raster::{Pixel, PixelBox, Raster};
use reading::{InkedPage, Interpretation};
pub(crate) use reduce::reduce_picture;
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
    pub(super) fn new(picture: &RgbaImage, given: [Option<(u32, u32)>; 2]) -> Option<Self> {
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

    fn at_scale(picture: &RgbaImage, scale: u32, given: [Option<(u32, u32)>; 2]) -> Option<Self> {
        let given = given.map(|end| end.map(|(x, y)| Pixel::new((x / scale) as i32, (y / scale) as i32)));
        if picture.width().min(picture.height()) / scale < 8 {
            return None;
        }
        let mut contest = Contest { given, leader: None, pixels_tried: 0 };
        let shrunk = light::shrink(picture, scale);
        if contest.try_inks(&shrunk, false).is_continue() {
            _ = contest.try_inks(&shrunk.map(|colour| colour.map(|channel| !channel)), true);
        }
        let (_, mut best, is_negative) = contest.leader?;
        // The walls of a dark maze with no openings are themselves a maze, open to the paper.
        best.doubts.extend((is_negative && light::has_light_edges(&shrunk)).then_some(Doubt::Negative));
        Some(Self { best, scale, size: picture.dimensions(), is_negative })
    }

    pub(super) fn is_convincing(&self) -> bool {
        self.best.is_convincing()
    }

    pub(super) fn doubts(&self) -> &[Doubt] {
        &self.best.doubts
    }

    pub(super) fn openings(&self) -> usize {
        self.best.openings
    }

    /// The start and the goal, in the picture's own pixels.
    pub(super) fn ends(&self) -> [Option<((u32, u32), EndRule)>; 2] {
        let middle = |at: i32, length: u32| (at.max(0) as u32 * self.scale + self.scale / 2).min(length - 1);
        let place = |Pixel { x, y }| (middle(x, self.size.0), middle(y, self.size.1));
        self.best.ends.map(|end| end.map(|end| (place(end.pixel), end.rule)))
    }

    /// The dark pixels of a bitmap, at the scan's scale.
    fn shrunk(&self, bitmap: &Bitmap) -> Raster<bool> {
        let scale = self.scale as usize;
        let at = |x: usize, y: usize| Pixel::new(((bitmap.left + x) / scale) as i32, ((bitmap.top + y) / scale) as i32);
        let mut dark = Raster::blank(PixelBox { low: at(0, 0), high: at(bitmap.width - 1, bitmap.height - 1) });
        for y in 0..bitmap.height {
            bitmap.row(y).iter().enumerate().filter(|(_, is_dark)| **is_dark).for_each(|(x, _)| dark[at(x, y)] = true);
        }
        dark
    }

    /// Whether a plain threshold has found the same walls: no more, no fewer, and none of them broken.
    pub(super) fn has_walls_of(&self, bitmap: &Bitmap, is_two_tone: bool) -> bool {
        let (walls, dark) = (&self.best.walls, self.shrunk(bitmap));
        let is_within = |a: PixelBox, b: PixelBox| b.grown(2).intersection(a) == a;
        let covers = |a: &Raster<bool>, b: &Raster<bool>| {
            b.bounds.pixels().all(|pixel| !b[pixel] || a.get(pixel) || a.nearest(pixel, 2).is_some())
        };
        let pieces = |ink: &Raster<bool>| ink.blobs(Connectivity::Eight).list.len();
        let has_same_ink = || covers(walls, &dark) && covers(&dark, walls) && pieces(walls) == pieces(&dark);
        let has_same_box = is_within(walls.bounds, dark.bounds) && is_within(dark.bounds, walls.bounds);
        !self.is_negative && has_same_box && (is_two_tone || has_same_ink())
    }

    pub(super) fn into_tiled(self) -> Result<TiledPicture, ParseError> {
        let (ends, PixelBox { low, high }) = (self.ends(), self.best.floor.bounds);
        let edges = |low: i32, high: i32, length: u32| {
            (low..=high + 1).map(|at| (at as u32 * self.scale).min(length)).collect()
        };
        let placement = Placement::new(edges(low.x, high.x, self.size.0), edges(low.y, high.y, self.size.1))?;
        let costs = self.best.floor.map(|is_floor| if is_floor { 1 } else { Tiles::BLOCKED }).values;
        let padding = Some(self.best.half_width.ceil() as u32 + 1);
        Ok(TiledPicture { costs, placement, ends, padding, doubts: self.best.doubts })
    }
}

/// The readings of one picture that have been tried, and the best of them so far.
struct Contest {
    given: [Option<Pixel>; 2],
    /// Its rank, the reading, and whether it is of the picture's negative.
    leader: Option<((u8, u32), Interpretation, bool)>,
    pixels_tried: i64,
}

impl Contest {
    /// Breaks once a reading leaves no doubt that another could settle.
    fn try_inks(&mut self, picture: &Raster<Channels>, is_negative: bool) -> ControlFlow<()> {
        let absorption = light::absorption(picture);
        let prevailing = WallColour::prevailing(&absorption);
        for walls in [prevailing].into_iter().chain((prevailing != WallColour::BLACK).then_some(WallColour::BLACK)) {
            let mut amounts = absorption.map(|absorbed| walls.amount(absorbed));
            let colouring = Colouring::find(&absorption, walls, is_negative, &mut amounts);
            let Some(Thresholds { faint, firm }) = Thresholds::of(&amounts) else { continue };
            let has_faint_ink = amounts.values.iter().any(|&amount| amount > faint && amount <= firm);
            let tries = [(faint, None)].into_iter().chain(has_faint_ink.then_some((firm, Some(Doubt::FaintLines))));
            for (threshold, doubt) in tries {
                let pieces = &InkPieces::new(&amounts, threshold, firm);
                let page =
                    InkedPage { bounds: picture.bounds, pieces, colouring: &colouring, is_negative, given: self.given };
                self.try_groups(&page, doubt)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn try_groups(&mut self, page: &InkedPage, doubt: Option<Doubt>) -> ControlFlow<()> {
        let mut tried = Vec::new();
        for (place, seed) in page.pieces.seeds().into_iter().enumerate() {
            let half_width = page.pieces.half_width(seed);
            let mut whole = None;
            for grouping in [Grouping::Ringed, Grouping::Interlocked, Grouping::Near] {
                let group = page.pieces.group(seed, half_width, grouping);
                // A rule or a caption beside a whole maze would only add a corridor along its outside.
                let adds_little = whole.is_some_and(|length| (length..1.3 * length).contains(&group.length));
                if adds_little || tried.contains(&group) {
                    continue;
                }
                let mut reading = page.interpret(&group, half_width);
                let is_settled = reading.is_settled();
                whole = whole.or(reading.is_convincing().then_some(group.length));
                reading.doubts.extend(doubt);
                self.enter(reading, place == 0 && !page.is_negative, page.is_negative);
                self.pixels_tried += i64::from(group.bounds.width()) * i64::from(group.bounds.height());
                if is_settled || self.pixels_tried > PIXELS_TO_TRY {
                    return ControlFlow::Break(());
                }
                tried.push(group);
            }
        }
        ControlFlow::Continue(())
    }

    /// An unlikely reading must be convincing to beat a likely one.
    fn enter(&mut self, reading: Interpretation, is_likely: bool, is_negative: bool) {
        let rank = (if reading.is_convincing() { 0 } else { 2 - u8::from(is_likely) }, reading.weight());
        if self.leader.as_ref().is_none_or(|(best, ..)| rank < *best) {
            self.leader = Some((rank, reading, is_negative));
        }
    }
}
