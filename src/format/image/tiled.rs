//! A picture as tiles, and its ends, which may be given in the picture's own pixels.

use std::sync::Arc;

use super::doubt::Doubt;
use super::raster::{Pixel, PixelBox, Raster};
use super::reduce::reduced;
use crate::format::endpoints::ring;
use crate::format::markers::Markers;
use crate::format::{Content, Draft, Flag, ParseError, ReadErrorKind};
use crate::words;
use crate::world::{Diagonal, Node, Original, Placement, Tiles, World};

const FLAGS: [&str; 2] = ["--from", "--to"];
/// The most pairs of ends that a refusal offers.
const MOST_CHOICES: usize = 6;
const PLACES: [[&str; 3]; 3] =
    [["top left", "top", "top right"], ["left", "middle", "right"], ["bottom left", "bottom", "bottom right"]];

/// What chose an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum EndRule {
    Given,
    Marker,
    Opening,
    Middle,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct EndPixel {
    pub(super) pixel: Pixel,
    pub(super) rule: EndRule,
}

/// The start and the goal, as far as they are known.
pub(super) type EndPixels = [Option<EndPixel>; 2];

/// Whether both ends are marked or given, and so need no openings.
pub(super) fn are_marked(ends: &EndPixels) -> bool {
    ends.iter().all(|end| end.is_some_and(|end| matches!(end.rule, EndRule::Marker | EndRule::Given)))
}

/// What a tile stands for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Grain {
    /// A wall, a post or a cell.
    Lattice,
    /// A pixel of a maze, whose corridors need far fewer tiles.
    Pixels,
    /// A pixel of open ground, where coarser tiles would change the route.
    Map,
}

pub(super) struct TiledPicture {
    pub(super) floor: Raster<bool>,
    pub(super) placement: Placement,
    pub(super) grain: Grain,
    /// The usual rules for tiles choose one that is missing.
    pub(super) ends: EndPixels,
    /// The door of a lattice that stands for each end, where that is an opening or lies outside.
    pub(super) doors: [Option<Pixel>; 2],
    /// How many tiles an end may be moved to get clear of the walls.
    pub(super) reach: u32,
    pub(super) doubts: Vec<Doubt>,
    /// The places that could be ends.
    pub(super) candidates: Vec<Pixel>,
    /// The ends of other mazes in the picture.
    pub(super) rivals: Vec<[Pixel; 2]>,
    pub(super) has_drawn_route: bool,
}

fn pair(text: &str) -> Option<(u32, u32)> {
    let (x, y) = text.split_once(',')?;
    Some((x.trim().trim_end_matches("px").parse().ok()?, y.trim().parse().ok()?))
}

fn given<'a>(content: &Content<'a>) -> [Option<&'a str>; 2] {
    [content.options.from.as_deref(), content.options.to.as_deref()]
}

/// The start and the goal, where the user gives them as `X,Ypx`.
pub(super) fn given_pixels(content: &Content) -> [Option<Pixel>; 2] {
    let pixel = |(x, y): (u32, u32)| Pixel::new(x.min(1 << 28) as i32, y.min(1 << 28) as i32);
    given(content).map(|place| pair(place?.trim().strip_suffix("px")?).map(pixel))
}

fn tiles_of(floor: &Raster<bool>, placement: &Placement) -> Tiles {
    let costs = floor.map(|is_floor| if is_floor { 1 } else { Tiles::BLOCKED }).values;
    Tiles::new(placement.size(), costs, Diagonal::Never)
}

impl TiledPicture {
    pub(super) fn new(floor: Raster<bool>, edges: [Vec<i32>; 2], grain: Grain) -> Result<Self, ParseError> {
        let [columns, rows] = edges.map(|edges| edges.into_iter().map(|edge| edge as u32).collect());
        let placement = Placement::new(columns, rows)?;
        let bounds = PixelBox::of_size(placement.size().width(), placement.size().height());
        let (floor, doubts, candidates, rivals) = (Raster { bounds, ..floor }, Vec::new(), Vec::new(), Vec::new());
        let (ends, doors) = ([None; 2], [None; 2]);
        Ok(Self { floor, placement, grain, ends, doors, reach: 1, doubts, candidates, rivals, has_drawn_route: false })
    }

    pub(super) fn centre(&self, tile: Node) -> Pixel {
        let (x, y) = self.placement.centre(tile);
        Pixel::new(x as i32, y as i32)
    }

    fn floor_near(&self, pixel: Pixel) -> Option<Node> {
        self.placement.floor_near(&|tile| self.floor.values[tile as usize], pixel.unsigned(), self.reach)
    }

    /// The floor that can be reached from a tile.
    fn region(&self, tile: Node) -> Raster<bool> {
        let (x, y) = self.placement.size().position(tile);
        Raster::flood(self.floor.bounds, Pixel::new(x as i32, y as i32), &|tile| self.floor[tile])
    }

    pub(super) fn joins(&self, pixels: [Option<Pixel>; 2]) -> bool {
        let [start, goal] = pixels.map(|pixel| self.floor_near(pixel?));
        start.zip(goal).is_some_and(|(start, goal)| self.region(start).values[goal as usize])
    }

    /// A closed lattice runs from corner to corner, as it does in text, if that is through the maze and not round it.
    /// It runs from door to door if only a frame closed those.
    fn has_usual_ends(&self) -> bool {
        let open = &self.floor.values;
        let is_through = |(first, last): (usize, usize)| {
            let region = self.region(first as Node);
            region.values[last] && region.count() * 2 > self.floor.count()
        };
        let corners = open.iter().position(|&is_open| is_open).zip(open.iter().rposition(|&is_open| is_open));
        let doors = ring(self.placement.size()).filter(|&tile| open[tile as usize]).count();
        self.grain == Grain::Lattice
            && self.candidates.is_empty()
            && matches!(doors, 0 | 2)
            && corners.is_some_and(is_through)
    }

    /// Why the ends cannot be told, unless the user has settled it. That no route joins sure ends is an answer.
    pub(super) fn refusal(&self, content: &Content) -> Option<&'static str> {
        let is_given = given(content).map(|place| place.is_some() || content.options.farthest_ends);
        let is_open = |doubt: &&Doubt| match **doubt {
            Doubt::Broken => true,
            _ if is_given == [true; 2] => false,
            Doubt::NoRoute => self.grain != Grain::Lattice && !are_marked(&self.ends),
            Doubt::NoOpening => !self.has_usual_ends(),
            doubt => !doubt.is_settled_by(is_given),
        };
        self.doubts.iter().filter(is_open).find_map(|doubt| doubt.refusal())
    }

    /// Pairs of candidates that the floor joins, the likeliest first, and then the two places farthest apart.
    fn choices(&self, content: &Content) -> Vec<[Pixel; 2]> {
        let given = given_pixels(content).map(|pixel| self.floor_near(pixel?));
        let mut places: Vec<Node> = self.candidates.iter().filter_map(|&pixel| self.floor_near(pixel)).collect();
        places.truncate(2 * MOST_CHOICES);
        let mut pairs = Vec::new();
        for (index, &start) in given[0].as_ref().map_or(&places[..], std::slice::from_ref).iter().enumerate() {
            let later = &places[if given[0].is_some() { 0 } else { index + 1 }..];
            let (goals, region) = (given[1].as_ref().map_or(later, std::slice::from_ref), self.region(start));
            let joined = goals.iter().rev().filter(|&&goal| goal != start && region.values[goal as usize]);
            pairs.extend(joined.map(|&goal| [start, goal]));
        }
        if pairs.len() < 2 && self.rivals.is_empty() {
            let start = given[0].or(places.first().copied().filter(|_| given[1].is_none()));
            let far = World::Tiles(tiles_of(&self.floor, &self.placement)).farthest_ends([start, given[1]]);
            let far = start.or(far[0]).zip(given[1].or(far[1])).map(<[Node; 2]>::from);
            pairs.extend(far.filter(|far| !pairs.contains(far)));
        }
        let pixels = pairs.into_iter().map(|pair| pair.map(|tile| self.centre(tile)));
        pixels.chain(self.rivals.iter().copied()).take(MOST_CHOICES).collect()
    }

    fn refuse(&self, why: &str, content: &Content) -> ParseError {
        let size = self.placement.size();
        let (first, last) = (self.centre(0), self.centre(size.last()));
        let place = |Pixel { x, y }| {
            let third = |at: i32, low: i32, high: i32| ((at - low) * 3 / (high - low + 1)).clamp(0, 2) as usize;
            PLACES[third(y, first.y, last.y)][third(x, first.x, last.x)]
        };
        let error = ParseError::new(why).of_kind(ReadErrorKind::Endpoint).or_use("--from X,Ypx and --to X,Ypx");
        self.choices(content).into_iter().fold(error, |error, ends @ [start, goal]| {
            let is_rival = self.rivals.contains(&ends);
            let meaning = if is_rival { "another maze".into() } else { format!("{} to {}", place(start), place(goal)) };
            error.offer(meaning, [Flag::From(start.to_string()), Flag::To(goal.to_string())])
        })
    }

    pub(super) fn into_draft(mut self, content: &Content) -> Result<Draft, ParseError> {
        if self.doubts.contains(&Doubt::TooFine) {
            return Err(ParseError::new("its corridors are too narrow for a picture so large; crop it to the maze"));
        }
        if let Some(why) = self.refusal(content) {
            let is_lost = |pixel: &Option<Pixel>| pixel.is_some_and(|pixel| self.floor_near(pixel).is_none());
            let lost = given_pixels(content).iter().position(is_lost);
            return Err(lost.map_or_else(|| self.refuse(why, content), |role| in_wall(role, content)));
        }
        if self.has_drawn_route {
            content.notes.add("a line of another colour runs down the corridors, and is read as a drawn route");
        }
        let (mut chosen, mut pixels) = ([None; 2], [Pixel::new(0, 0); 2]);
        for (role, (place, pixel)) in given(content).into_iter().zip(given_pixels(content)).enumerate() {
            let found = self.ends[role].filter(|end| place.is_none() || end.rule == EndRule::Given);
            let Some(end) = found.or(pixel.map(|pixel| EndPixel { pixel, rule: EndRule::Given })) else { continue };
            let reason = match end.rule {
                EndRule::Given => FLAGS[role],
                EndRule::Marker => "marker",
                EndRule::Opening => "opening",
                EndRule::Middle => "middle",
            };
            let lost =
                || if place.is_some() { in_wall(role, content) } else { self.refuse("an end is in a wall", content) };
            let door = self.doors[role].filter(|_| found.is_some());
            let tile = self.floor_near(door.unwrap_or(end.pixel)).ok_or_else(lost)?;
            chosen[role] = Some((tile, reason));
            pixels[role] = match door {
                Some(_) if end.rule != EndRule::Opening => end.pixel,
                _ => self.centre(tile),
            };
        }

        let mut original = Original::new(Arc::from(content.bytes), self.placement.clone());
        let ends = chosen.map(|end| end.map(|(tile, _)| tile));
        if ends[0].is_some() && ends[0] == ends[1] && given(content) == [None; 2] {
            return Err(self.refuse("what look like its two ends are one place", content));
        }
        if let Some((floor, factor, coarse)) =
            (self.grain == Grain::Pixels).then(|| reduced(&self.floor, ends)).flatten()
        {
            original.placement = self.placement.coarsened(factor);
            original.fine = Some(Arc::new((tiles_of(&self.floor, &self.placement), self.placement)));
            chosen.iter_mut().zip(coarse).for_each(|(end, tile)| *end = tile.zip(end.map(|(_, reason)| reason)));
            self.floor = floor;
        }
        original.ends = [0, 1].map(|role| chosen[role].map(|(tile, _)| (tile, pixels[role].unsigned())));
        let tiles = tiles_of(&self.floor, &original.placement);
        for (role, place) in given(content).into_iter().enumerate().filter(|&(role, _)| chosen[role].is_none()) {
            let Some((x, y)) = place.and_then(pair) else { continue };
            if tiles.size().node(x, y).is_none_or(|tile| !tiles.is_open(tile)) {
                let (flag, size) = (FLAGS[role], tiles.size());
                let what = format!("{flag} {x},{y} is no open tile of the {size} that the maze has");
                let message = format!("{what}; for a pixel of the picture, write {x},{y}px");
                return Err(ParseError::new(message).of_kind(ReadErrorKind::Endpoint));
            }
        }
        Ok(Draft { chosen, original: Some(original), ..Draft::new(World::Tiles(tiles), Markers::default()) })
    }
}

fn in_wall(role: usize, content: &Content) -> ParseError {
    let (flag, place) = (FLAGS[role], words::printable(given(content)[role].unwrap_or_default()));
    let message = format!("{flag} {place} is in a wall or outside the maze; give a pixel in a corridor");
    ParseError::new(message).of_kind(ReadErrorKind::Endpoint)
}

/// Ties a draft that has its own ends to its picture.
pub(super) fn place(mut draft: Draft, placement: Placement, content: &Content) -> Result<Draft, ParseError> {
    for (role, pixel) in given_pixels(content).into_iter().enumerate() {
        let Some(pixel) = pixel else { continue };
        let tile = placement.floor_near(&|tile| draft.world.is_open(tile), pixel.unsigned(), 1);
        draft.chosen[role] = Some((tile.ok_or_else(|| in_wall(role, content))?, FLAGS[role]));
    }
    Ok(Draft { original: Some(Original::new(Arc::from(content.bytes), placement)), ..draft })
}
