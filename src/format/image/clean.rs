//! A clean picture: an upright rectangle of dark walls on light, and nothing else.

use super::doubt::Doubt;
use super::lattice::Lattice;
use super::raster::{Pixel, PixelBox, Raster};
use super::shades::Thresholded;
use super::tiled::{EndPixel, EndRule, Grain, TiledPicture};
use crate::format::ParseError;
use crate::format::endpoints::{has_outer_wall, ring};

pub(super) struct CleanPicture {
    pub(super) tiled: TiledPicture,
    pub(super) has_outer_wall: bool,
    /// Whether it is a rectangle with a way in and a way out, which no title, frame or shadow would leave.
    pub(super) has_two_ways_in: bool,
}

impl CleanPicture {
    pub(super) fn new(Thresholded { walls, dots, is_map, .. }: &Thresholded) -> Result<Self, ParseError> {
        let mut tiled = match (!is_map).then(|| Lattice::of(walls)).flatten() {
            Some(Lattice { edges, floor }) => TiledPicture::new(floor, edges, Grain::Lattice)?,
            None => {
                let edges = [0, 1].map(|axis| walls.bounds.span(axis)).map(|(first, end)| (first..=end).collect());
                let grain = if *is_map { Grain::Map } else { Grain::Pixels };
                TiledPicture::new(walls.map(|is_wall| !is_wall), edges, grain)?
            }
        };
        fill_notches(&mut tiled.floor);

        let (size, is_open) = (tiled.placement.size(), |tile| tiled.floor.values[tile as usize]);
        let mut border: Vec<_> = ring(size).collect();
        let first_wall = border.iter().position(|&tile| !is_open(tile)).unwrap_or(0);
        border.rotate_left(first_wall);
        let openings: Vec<_> = border.split(|&tile| !is_open(tile)).filter(|gap| !gap.is_empty()).collect();
        let has_outer_wall = has_outer_wall(size, is_open);
        let is_rectangle = !corners(tiled.floor.bounds).into_iter().any(|corner| tiled.floor[corner])
            && openings.iter().map(|gap| gap.len()).sum::<usize>() * 5 <= border.len();
        if has_outer_wall {
            tiled.candidates = openings.iter().map(|gap| tiled.centre(gap[gap.len() / 2])).collect();
            tiled.candidates.sort_unstable();
        }
        match (dots, openings.len()) {
            (Some(dots), _) => tiled.ends = dots.map(|pixel| Some(EndPixel { pixel, rule: EndRule::Marker })),
            _ if *is_map => tiled.doubts.push(Doubt::Map),
            _ if !has_outer_wall => tiled.doubts.push(Doubt::NoOuterWall),
            (_, 0) => tiled.doubts.push(Doubt::NoOpening),
            (_, 1) => tiled.doubts.push(Doubt::NoRoom),
            (_, 2) => {}
            _ => tiled.doubts.push(Doubt::Openings),
        }
        Ok(Self { tiled, has_outer_wall, has_two_ways_in: is_rectangle && openings.len() == 2 })
    }
}

fn corners(PixelBox { low, high }: PixelBox) -> [Pixel; 4] {
    [low, Pixel::new(high.x, low.y), Pixel::new(low.x, high.y), high]
}

/// Thick lines that end at a corner leave a notch outside it, which must not pass for an opening.
fn fill_notches(floor: &mut Raster<bool>) {
    let reach = ((floor.bounds.short_side() - 1) / 16).min(16);
    for corner in corners(floor.bounds) {
        let near = PixelBox::at(corner).grown(reach - 1);
        let notch = Raster::flood(near.grown(1), corner, &|tile| floor.get(tile));
        let tiles = || notch.bounds.pixels().filter(|&tile| notch[tile]);
        if tiles().all(|tile| near.contains(tile)) {
            tiles().for_each(|tile| floor[tile] = false);
        }
    }
}
