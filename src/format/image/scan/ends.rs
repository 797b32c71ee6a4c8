//! Where a maze in a picture starts and ends. Markers, openings and a room in the middle are weighed here, once.

use super::colours::{Hue, Spot};
use super::enclosure::{Enclosure, FloorPlan};
use crate::format::image::doubt::Doubt;
use crate::format::image::raster::{Pixel, distance};
use crate::format::image::tiled::{EndPixel, EndPixels, EndRule};

/// How far from an opening a spot may be and still label it, in half widths of a corridor.
const LABEL_REACH: f32 = 6.0;

fn end(pixel: Pixel, rule: EndRule) -> EndPixel {
    EndPixel { pixel, rule }
}

/// The one green spot and the one red spot. Blue stands in for either.
fn coloured_pair(spots: &[Spot]) -> Option<[Spot; 2]> {
    let only = |hue| match spots.iter().filter(|spot| spot.hue == hue).collect::<Vec<_>>()[..] {
        [&spot] => Some(spot),
        _ => None,
    };
    match (only(Hue::Green), only(Hue::Red)) {
        (None, None) => None,
        (green, red) => Some([green.or(only(Hue::Blue))?, red.or(only(Hue::Blue))?]),
    }
}

fn select(spots: &[Spot], is_wanted: &dyn Fn(&Spot) -> bool) -> Vec<Spot> {
    spots.iter().copied().filter(is_wanted).collect()
}

/// The ends where there is no outer wall to go by.
pub(super) fn on_open_paper(spots: &[Spot], given: [Option<Pixel>; 2]) -> Option<EndPixels> {
    let dots = select(spots, &|spot| spot.is_dot);
    let pair = coloured_pair(&dots).or_else(|| coloured_pair(spots)).or_else(|| dots.try_into().ok());
    let chosen = |role: usize| match given[role] {
        Some(pixel) => Some(end(pixel, EndRule::Given)),
        None => Some(end(pair?[role].centre, EndRule::Marker)),
    };
    Some([Some(chosen(0)?), Some(chosen(1)?)])
}

/// A maze whose ends are to be found.
pub(super) struct EndFinder<'a> {
    pub(super) enclosure: &'a Enclosure,
    pub(super) plan: &'a FloorPlan,
    pub(super) spots: &'a [Spot],
}

impl EndFinder<'_> {
    /// The user's ends, and those found for the rest.
    pub(super) fn find(&self, given: [Option<Pixel>; 2], doubts: &mut Vec<Doubt>) -> EndPixels {
        let mut ends = self.weigh().map(|ends| ends.map(Some)).unwrap_or_else(|doubt| {
            doubts.push(doubt);
            let only = self.plan.openings.first().filter(|_| doubt == Doubt::NoRoom);
            [only.map(|&pixel| end(pixel, EndRule::Opening)), None]
        });
        for (role, pixel) in given.into_iter().enumerate().filter_map(|(role, pixel)| Some((role, pixel?))) {
            // Whoever starts at the way out means to end at the way in.
            if ends[1 - role].is_some_and(|other| other.rule != EndRule::Given && self.is_near(other.pixel, pixel)) {
                ends.swap(0, 1);
            }
            ends[role] = Some(end(pixel, EndRule::Given));
        }
        ends
    }

    /// A pair of markers comes first, then two openings, then one opening with a marker or a room in the middle.
    fn weigh(&self) -> Result<[EndPixel; 2], Doubt> {
        let (openings, opening) = (&self.plan.openings[..], |pixel| end(pixel, EndRule::Opening));
        if let Some(pair) = self.markers() {
            return Ok(pair.map(|spot| self.end_at(&spot)));
        }
        let strays = self.strays();
        let has = |hue, at| self.spots.iter().any(|spot| spot.hue == hue && self.labelled(spot) == Some(at));
        match (openings, &strays[..]) {
            ([], &[a, b]) if b.hue == Hue::Green || a.hue == Hue::Red => Ok([self.end_at(&b), self.end_at(&a)]),
            ([], [a, b]) => Ok([self.end_at(a), self.end_at(b)]),
            ([], _) => Err(Doubt::NoOpening),
            (&[only], [spot]) if spot.hue == Hue::Green => Ok([self.end_at(spot), opening(only)]),
            (&[only], [spot]) => Ok([opening(only), self.end_at(spot)]),
            (&[only], _) => match self.enclosure.middle(self.plan) {
                Some((middle, true)) if !strays.iter().any(Spot::is_marker) => {
                    Ok([opening(only), end(middle, EndRule::Middle)])
                }
                _ => Err(Doubt::NoRoom),
            },
            ([_, _], [_] | [_, _]) if strays.iter().all(Spot::is_marker) => Err(Doubt::Spots),
            (&[a, b], _) if has(Hue::Green, b) && !has(Hue::Green, a) => Ok([opening(b), opening(a)]),
            (&[a, b], _) => Ok([opening(a), opening(b)]),
            _ => {
                let is_labelled = |&&at: &&Pixel| self.plain().iter().any(|spot| self.labelled(spot) == Some(at));
                let labelled: Vec<EndPixel> = openings.iter().filter(is_labelled).map(|&at| opening(at)).collect();
                labelled.try_into().map_err(|_| Doubt::Openings)
            }
        }
    }

    /// Every place that could be an end.
    pub(super) fn candidates(&self) -> Vec<Pixel> {
        let mut places = self.plan.openings.clone();
        places.extend(self.strays().iter().map(|spot| spot.centre));
        let middle = (places.len() == 1).then(|| self.enclosure.middle(self.plan)).flatten();
        places.extend(middle.map(|(pixel, _)| pixel));
        places
    }

    /// The spots in or by the maze that are too large to be specks.
    fn plain(&self) -> Vec<Spot> {
        let least = (0.3 * self.enclosure.half_width).min(6.0);
        select(self.spots, &|spot| spot.radius >= least && (self.is_inside(spot) || self.labelled(spot).is_some()))
    }

    /// The plain spots that are in the maze, and at no opening. Black ones count only where none is coloured.
    fn strays(&self) -> Vec<Spot> {
        let all = select(&self.plain(), &|spot| self.labelled(spot).is_none());
        let coloured = select(&all, &|spot| spot.hue != Hue::Black);
        if coloured.len() + self.plan.openings.len() >= 2 { coloured } else { all }
    }

    /// The green and the red marker. Specks must be of the purest colours to come before two openings.
    fn markers(&self) -> Option<[Spot; 2]> {
        let has_two_openings = self.plan.openings.len() == 2;
        let spots = select(self.spots, &|spot| spot.is_pure || !has_two_openings);
        let inside = select(&spots, &|spot| self.is_inside(spot));
        let near = select(&spots, &|spot| self.is_inside(spot) || self.labelled(spot).is_some());
        let dots = select(&spots, &|spot| spot.is_dot);
        let is_alike = |[a, b]: &[Spot; 2]| a.radius.max(b.radius) <= 4.0 * a.radius.min(b.radius);
        let others = || [inside, near, dots].iter().find_map(|spots| coloured_pair(spots).filter(is_alike));
        let pair = coloured_pair(&self.plain()).or_else(others)?;
        let [first, second] = pair.map(|spot| self.labelled(&spot));
        let is_one_place = distance(pair[0].centre, pair[1].centre) < self.enclosure.half_width
            || first.is_some() && first == second && self.plan.openings.len() > 1;
        (!is_one_place).then_some(pair)
    }

    fn is_inside(&self, spot: &Spot) -> bool {
        self.enclosure.contains(spot.centre)
    }

    fn is_near(&self, a: Pixel, b: Pixel) -> bool {
        distance(a, b) <= LABEL_REACH * self.enclosure.half_width
    }

    pub(super) fn nearest_opening(&self, pixel: Pixel) -> Option<Pixel> {
        self.plan.openings.iter().copied().min_by(|&a, &b| distance(a, pixel).total_cmp(&distance(b, pixel)))
    }

    /// The opening that a spot stands by.
    fn labelled(&self, spot: &Spot) -> Option<Pixel> {
        let reach = if self.is_inside(spot) { 2.0 } else { LABEL_REACH } * self.enclosure.half_width;
        self.nearest_opening(spot.centre).filter(|&opening| distance(opening, spot.centre) <= reach + spot.radius)
    }

    /// A dot is an end itself. An arrow or a word by an opening only points to that.
    fn end_at(&self, spot: &Spot) -> EndPixel {
        match self.labelled(spot) {
            Some(opening) if !spot.is_dot => end(opening, EndRule::Opening),
            _ => end(spot.centre, EndRule::Marker),
        }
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
