//! What stands in each character of a road map, and so where a label can go without hiding or confusing anything.

use ratatui::layout::Rect;

use crate::collections::IndirectSort;
use crate::render::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occupant {
    Nothing,
    /// A part of just one road or street, with a number that tells it from the others.
    Road(usize),
    /// Where roads meet, or a road that needs no label.
    Roads,
    /// A node's sign or an arrow.
    Sign,
    Text,
}

pub(super) struct LabelGrid {
    origin: Spot,
    width: i64,
    occupants: Vec<Occupant>,
}

impl LabelGrid {
    pub(super) fn new(origin: Spot, area: Rect) -> Self {
        Self { origin, width: area.width.into(), occupants: vec![Occupant::Nothing; area.area() as usize] }
    }

    fn index(&self, (x, y): Spot) -> Option<usize> {
        let (x, y) = (x - self.origin.0, y - self.origin.1);
        let index = usize::try_from(y.checked_mul(self.width)?.checked_add(x)?).ok()?;
        ((0..self.width).contains(&x) && index < self.occupants.len()).then_some(index)
    }

    /// None off the screen.
    pub(super) fn get(&self, spot: Spot) -> Option<Occupant> {
        self.index(spot).map(|index| self.occupants[index])
    }

    pub(super) fn set(&mut self, (left, y): Spot, width: i64, occupant: Occupant) {
        for x in left..left + width {
            self.index((x, y)).into_iter().for_each(|index| self.occupants[index] = occupant);
        }
    }

    /// Whether text can start at a spot: on screen, on nothing, and a column away from other text.
    pub(super) fn fits(&self, (left, y): Spot, width: i64) -> bool {
        (left..left + width).all(|x| self.get((x, y)) == Some(Occupant::Nothing))
            && [left - 1, left + width].iter().all(|&x| self.get((x, y)) != Some(Occupant::Text))
    }

    /// What stands on each side of a run of characters, and at its corners.
    fn around(&self, (left, y): Spot, width: i64) -> impl Iterator<Item = Occupant> {
        let above_and_below = (left - 1..=left + width).flat_map(move |x| [(x, y - 1), (x, y + 1)]);
        above_and_below.chain([(left - 1, y), (left + width, y)]).filter_map(|spot| self.get(spot))
    }

    pub(super) fn signs_around(&self, spot: Spot, width: i64) -> usize {
        self.around(spot, width).filter(|&it| it == Occupant::Sign).count()
    }

    /// Where text can go that belongs to a sign, the best first. None of them touches another sign, and
    /// none has more than `farthest` columns between it and its own.
    pub(super) fn spots_by_sign(&self, (x, y): Spot, width: i64, farthest: i64) -> Vec<Spot> {
        let mut above_or_below: Vec<i64> = (x - width..=x + 1).collect();
        above_or_below.sort_indirect_by_key(|left| (2 * (left - x) + width - 1).abs());
        let above_or_below = above_or_below.into_iter().flat_map(|left| [(left, y - 1), (left, y + 1)]);
        let level = [(x + 2, y), (x - width - 1, y)].into_iter().zip([x + 1, x - 1]);
        let level = level.filter(|&(_, gap)| self.get((gap, y)) == Some(Occupant::Nothing)).map(|(spot, _)| spot);
        let beyond = |gap: i64| [0, -1, 1].map(|rise| [(x + 1 + gap, y + rise), (x - width - gap, y + rise)]);
        let farther = (1..=farthest).flat_map(beyond).flatten();
        let touches = |&(left, row): &Spot| (left - 1..=left + width).contains(&x) && (row - y).abs() <= 1;
        let strangers = |spot: &Spot| self.signs_around(*spot, width) > usize::from(touches(spot));
        let all = level.chain(above_or_below).chain([(x + 1, y), (x - width, y)]).chain(farther);
        let mut spots: Vec<Spot> = all.filter(|spot| self.fits(*spot, width) && !strangers(spot)).collect();
        // Text that stands a space away from another sign may be taken for that sign's.
        let is_another_sign = |spot: Spot| spot != (x, y) && self.get(spot) == Some(Occupant::Sign);
        spots.sort_indirect_by_key(|&(left, row)| {
            is_another_sign((left - 2, row)) || is_another_sign((left + width + 1, row))
        });
        spots
    }

    /// The best spot for text that belongs to a road: beside it, near the first of the characters given, and clear
    /// enough of other roads to leave no doubt whose it is.
    pub(super) fn spot_by_road(&self, road: usize, along: &[Spot], width: i64) -> Option<Spot> {
        let own = along.iter().filter(|&&spot| self.get(spot) == Some(Occupant::Road(road)));
        let spots =
            own.flat_map(|&(x, y)| [(x - width / 2, y - 1), (x - width / 2, y + 1), (x + 1, y), (x - width, y)]);
        let scored = spots.enumerate().filter(|(_, spot)| self.fits(*spot, width)).filter_map(|(order, spot)| {
            let count = |wanted: &dyn Fn(Occupant) -> bool| self.around(spot, width).filter(|&it| wanted(it)).count();
            let own = count(&|it| it == Occupant::Road(road));
            let others = count(&|it| matches!(it, Occupant::Road(other) if other != road) || it == Occupant::Roads);
            // Straight after a name, it would read as a part of that.
            let follows_text =
                [spot.0 - 2, spot.0 + width + 1].iter().any(|&x| self.get((x, spot.1)) == Some(Occupant::Text));
            let score = order / 4 + 4 * others + 3 * self.signs_around(spot, width) + 6 * usize::from(follows_text);
            (2 * others <= own).then_some((score, spot))
        });
        scored.min_by_key(|&(score, _)| score).map(|(_, spot)| spot)
    }
}
