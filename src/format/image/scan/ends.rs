//! Where a maze in a picture starts and ends: as the user says, else at its markers, its openings or its middle.

use super::colours::{ColourSpot, Hue};
use super::enclosure::{Enclosure, FloorPlan};
use super::raster::{Pixel, distance};
use crate::format::image::doubt::Doubt;
use crate::format::image::tiled::EndRule;

/// How far from an opening a spot may be and still label it, in half widths of a corridor.
const LABEL_REACH: f32 = 6.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct EndPixel {
    pub(super) pixel: Pixel,
    pub(super) rule: EndRule,
}

/// The start and the goal, as far as they are known.
pub(super) type EndPixels = [Option<EndPixel>; 2];

fn end(pixel: Pixel, rule: EndRule) -> Option<EndPixel> {
    Some(EndPixel { pixel, rule })
}

/// The one green spot and the one red spot. Blue stands in for either.
fn coloured_pair(spots: &[ColourSpot]) -> Option<[ColourSpot; 2]> {
    let only = |hue| match spots.iter().filter(|spot| spot.hue == hue).collect::<Vec<_>>()[..] {
        [&spot] => Some(spot),
        _ => None,
    };
    match (only(Hue::Green), only(Hue::Red)) {
        (None, None) => None,
        (green, red) => Some([green.or(only(Hue::Blue))?, red.or(only(Hue::Blue))?]),
    }
}

/// The ends where there is no outer wall to go by.
pub(super) fn on_open_paper(spots: &[ColourSpot], given: [Option<Pixel>; 2]) -> Option<EndPixels> {
    let dots: Vec<ColourSpot> = spots.iter().copied().filter(|spot| spot.is_dot).collect();
    let pair = coloured_pair(&dots).or_else(|| coloured_pair(spots)).or_else(|| dots.try_into().ok());
    let chosen = |role: usize| match given[role] {
        Some(pixel) => end(pixel, EndRule::Given),
        None => end(pair?[role].centre, EndRule::Marker),
    };
    Some([Some(chosen(0)?), Some(chosen(1)?)])
}

/// A maze whose ends are to be found.
pub(super) struct EndFinder<'a> {
    pub(super) enclosure: &'a Enclosure,
    pub(super) plan: &'a FloorPlan,
}

impl EndFinder<'_> {
    pub(super) fn find(&self, spots: &[ColourSpot], given: [Option<Pixel>; 2], doubts: &mut Vec<Doubt>) -> EndPixels {
        let mut ends = self.markers(spots, doubts).unwrap_or_else(|| self.openings(spots, doubts));
        for (role, pixel) in given.into_iter().enumerate().filter_map(|(role, pixel)| Some((role, pixel?))) {
            if ends[1 - role].is_some_and(|other| other.rule != EndRule::Given && self.is_near(other.pixel, pixel)) {
                ends.swap(0, 1);
            }
            ends[role] = end(pixel, EndRule::Given);
        }
        ends
    }

    fn is_near(&self, a: Pixel, b: Pixel) -> bool {
        distance(a, b) <= LABEL_REACH * self.enclosure.half_width
    }

    pub(super) fn nearest_opening(&self, pixel: Pixel) -> Option<Pixel> {
        self.plan.openings.iter().copied().min_by(|&a, &b| distance(a, pixel).total_cmp(&distance(b, pixel)))
    }

    /// The opening that a spot stands by.
    fn labelled(&self, spot: &ColourSpot) -> Option<Pixel> {
        let reach = if self.enclosure.contains(spot.centre) { 2.0 } else { LABEL_REACH } * self.enclosure.half_width;
        self.nearest_opening(spot.centre).filter(|&opening| distance(opening, spot.centre) <= reach + spot.radius)
    }

    /// A dot is an end itself. An arrow or a word by an opening only points to that.
    fn end_at(&self, spot: &ColourSpot) -> Option<EndPixel> {
        match self.labelled(spot) {
            Some(opening) if !spot.is_dot => end(opening, EndRule::Opening),
            _ => end(spot.centre, EndRule::Marker),
        }
    }

    fn markers(&self, spots: &[ColourSpot], doubts: &mut Vec<Doubt>) -> Option<EndPixels> {
        let select = |wanted: &dyn Fn(&ColourSpot) -> bool| spots.iter().copied().filter(wanted).collect::<Vec<_>>();
        let inside = select(&|spot| self.enclosure.contains(spot.centre));
        let near = select(&|spot| self.enclosure.contains(spot.centre) || self.labelled(spot).is_some());
        let dots = select(&|spot| spot.is_dot);
        let by_colour = [&inside, &near, &dots].into_iter().find_map(|spots| coloured_pair(spots));
        let pair = by_colour.or_else(|| near.try_into().ok())?;
        let ends = pair.map(|spot| self.end_at(&spot));
        let [first, second] = pair.map(|spot| self.labelled(&spot));
        let is_one_place = distance(pair[0].centre, pair[1].centre) < self.enclosure.half_width;
        if is_one_place || first.is_some() && first == second && self.plan.openings.len() > 1 {
            return None;
        }
        if self.plan.openings.len() == 2 && (first.is_none() || second.is_none()) {
            match (by_colour.is_some(), pair.iter().all(|spot| spot.is_dot)) {
                (true, true) => {}
                (false, false) => return None,
                _ => doubts.push(Doubt::UnclearSpots),
            }
        }
        Some(ends)
    }

    fn openings(&self, spots: &[ColourSpot], doubts: &mut Vec<Doubt>) -> EndPixels {
        let is_stray = |spot: &&ColourSpot| self.enclosure.contains(spot.centre) && self.labelled(spot).is_none();
        let strays: Vec<&ColourSpot> = spots.iter().filter(is_stray).collect();
        let opening = |pixel| end(pixel, EndRule::Opening);
        let ends = match (&self.plan.openings[..], &strays[..]) {
            ([], _) => {
                doubts.push(Doubt::NoOpening);
                return [None, None];
            }
            (&[only], [spot]) if spot.hue == Hue::Green => return [self.end_at(spot), opening(only)],
            (&[only], [spot]) => return [opening(only), self.end_at(spot)],
            (&[only], _) => {
                let middle = self.enclosure.middle(self.plan);
                doubts.extend(middle.is_none_or(|(_, is_room)| !is_room).then_some(Doubt::NoRoom));
                [opening(only), middle.and_then(|(pixel, _)| end(pixel, EndRule::Middle))]
            }
            (all @ &[first, .., last], _) => {
                doubts.extend((all.len() > 2).then_some(Doubt::Openings(all.len())));
                let has =
                    |hue, opening| spots.iter().any(|spot| spot.hue == hue && self.labelled(spot) == Some(opening));
                let is_reversed = has(Hue::Green, last) && !has(Hue::Green, first);
                if is_reversed { [opening(last), opening(first)] } else { [opening(first), opening(last)] }
            }
        };
        doubts.extend((!strays.is_empty()).then_some(Doubt::UnusedSpots));
        ends
    }

    /// Whether an end outside the maze is near enough to an opening to be joined to it.
    pub(super) fn is_by_opening(&self, end: EndPixel) -> bool {
        let is_by = |opening| match end.rule {
            EndRule::Marker if self.plan.openings.len() == 2 => true,
            _ => self.is_near(opening, end.pixel),
        };
        self.nearest_opening(end.pixel).is_some_and(is_by)
    }
}
