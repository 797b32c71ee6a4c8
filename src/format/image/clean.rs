//! A clean picture: an upright rectangle of dark walls on light, and nothing else.

use std::ops::Range;

use super::doubt::Doubt;
use super::lattice;
use super::shades::{Bitmap, Thresholded};
use super::tiled::{EndRule, TiledPicture};
use crate::format::ParseError;
use crate::format::endpoints::{has_outer_wall, ring};
use crate::world::{Direction, Node, Placement, Size, Tiles};

pub(super) struct CleanPicture {
    pub(super) tiled: TiledPicture,
    pub(super) has_outer_wall: bool,
    pub(super) openings: usize,
    /// Whether walls and corridors were regular enough to become a tile each.
    pub(super) is_lattice: bool,
    /// Whether the outer wall has its four corners, and is four fifths of the border.
    is_rectangle: bool,
}

impl CleanPicture {
    pub(super) fn new(Thresholded { bitmap, dots, .. }: &Thresholded) -> Result<Self, ParseError> {
        let (columns, rows) = lattice::samples(bitmap);
        let edges = |starts: &[usize], first: usize, length: usize| {
            starts.iter().chain([&length]).map(|start| (first + start) as u32).collect()
        };
        let placement =
            Placement::new(edges(&columns, bitmap.left, bitmap.width), edges(&rows, bitmap.top, bitmap.height))?;
        let size = placement.size();
        let mut costs = Vec::with_capacity(size.cells());
        for down in lattice::spans(&rows, bitmap.height) {
            let is_dark = |across: Range<usize>| down.clone().any(|y| bitmap.row(y)[across.clone()].contains(&true));
            costs.extend(
                lattice::spans(&columns, bitmap.width).map(|across| if is_dark(across) { Tiles::BLOCKED } else { 1 }),
            );
        }
        fill_notches(size, &mut costs);

        let is_open = |tile: Node| costs[tile as usize] != Tiles::BLOCKED;
        let border: Vec<bool> = ring(size).map(is_open).collect();
        let before = border.iter().cycle().skip(border.len() - 1);
        let openings = border.iter().zip(before).filter(|&(&is_open, &was_open)| is_open && !was_open).count();
        let has_outer_wall = has_outer_wall(size, is_open);
        let is_rectangle = !corners(size).into_iter().any(is_open)
            && border.iter().filter(|&&is_open| is_open).count() * 5 <= border.len();
        let mut tiled = TiledPicture { costs, placement, ends: [None; 2], padding: None, doubts: Vec::new() };
        match (dots, openings) {
            (Some(dots), _) => tiled.ends = dots.map(|dot| Some((dot, EndRule::Marker))),
            _ if !has_outer_wall => tiled.doubts.push(Doubt::NoOuterWall),
            (_, 0) => tiled.doubts.push(Doubt::NoOpening),
            (_, 1) => {
                let middle = ((bitmap.left + bitmap.width / 2) as u32, (bitmap.top + bitmap.height / 2) as u32);
                tiled.ends[1] = Some((middle, EndRule::Middle));
                tiled.doubts.push(Doubt::NoRoom);
            }
            (_, 2) => {}
            _ => tiled.doubts.push(Doubt::Openings(openings)),
        }
        let is_lattice = size.cells() < bitmap.width * bitmap.height;
        Ok(Self { tiled, has_outer_wall, openings, is_lattice, is_rectangle })
    }

    /// Whether it is a rectangle with a way in and a way out, which no title, frame or shadow would leave.
    pub(super) fn has_two_ways_in(&self) -> bool {
        self.is_rectangle && self.openings == 2
    }
}

/// The mean length of a run of light pixels along a row.
pub(super) fn mean_run(bitmap: &Bitmap) -> usize {
    let runs = (0..bitmap.height).flat_map(|y| bitmap.row(y).split(|&is_dark| is_dark)).filter(|run| !run.is_empty());
    let (pixels, count) = runs.fold((0, 0), |(pixels, count), run| (pixels + run.len(), count + 1));
    pixels / count.max(1)
}

fn corners(size: Size) -> [Node; 4] {
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| size.at(x, y))
}

/// Thick lines that end at a corner leave a notch outside it, which must not pass for an opening.
fn fill_notches(size: Size, costs: &mut [u32]) {
    let reach = ((size.width().min(size.height()) - 1) / 16).min(16);
    for corner in corners(size) {
        let is_near = |&tile: &Node| matches!(size.span(corner, tile), (dx, dy) if dx.max(dy) < reach);
        let (mut notch, mut waiting) = (Vec::new(), vec![corner]);
        while let Some(tile) = waiting.pop().filter(|_| notch.last().is_none_or(is_near)) {
            if costs[tile as usize] != Tiles::BLOCKED && !notch.contains(&tile) {
                notch.push(tile);
                waiting.extend(Direction::STRAIGHT.into_iter().filter_map(|way| size.neighbour(tile, way)));
            }
        }
        if notch.iter().all(is_near) {
            notch.into_iter().for_each(|tile| costs[tile as usize] = Tiles::BLOCKED);
        }
    }
}
