//! Crossings, and the corridors that a maze with them is drawn as.
//!
//! Thin walls could not tell a tunnel's mouth from a dead end. So each cell is drawn smaller than its square, with
//! an arm to each open side, and the arms of a lower cell stop at the walls of the upper one.

use super::curve::{Curve, Place};
use super::topology::{Cells, Shaped, Side};
use crate::world::Node;

/// Half the width of a corridor.
const HALF: f64 = 0.33;

impl Shaped {
    /// Makes crossings of square cells, which are ascending and have four neighbours, none of them a crossing. The
    /// side is one of the two that the upper passage runs through. Every wall must be standing.
    pub(crate) fn with_crossings(mut self, crossings: &[(Node, Side)]) -> Self {
        for &(cell, side) in crossings {
            let upper = side.bit() | side.opposite().bit();
            self.sides.push(self.sides[cell as usize] & !upper);
            self.sides[cell as usize] = upper;
            self.crossings.push(cell);
        }
        self.exits = vec![0; self.sides.len()];
        self.cell_count += crossings.len();
        self
    }

    pub(crate) fn is_woven(&self) -> bool {
        !self.crossings.is_empty()
    }

    /// Whether it is the lower cell of a crossing.
    #[inline]
    pub fn is_under(&self, cell: Node) -> bool {
        self.cells != Cells::Polar && cell > self.size.last()
    }

    /// The cell above the lower cell of a crossing, and any other cell itself.
    #[inline]
    pub(crate) fn upper(&self, cell: Node) -> Node {
        if self.is_under(cell) { self.crossings[cell as usize - self.size.cells()] } else { cell }
    }

    /// The cell that passes under this one.
    pub(crate) fn below(&self, cell: Node) -> Option<Node> {
        self.crossings.binary_search(&cell).ok().map(|index| (self.size.cells() + index) as Node)
    }

    /// Whether it is either cell of a crossing.
    pub(crate) fn is_crossing(&self, cell: Node) -> bool {
        self.is_under(cell) || self.below(cell).is_some()
    }

    /// The upper cell of each crossing, ascending.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn crossings(&self) -> &[Node] {
        &self.crossings
    }
}

/// The place that is `out` towards a side from a centre, and `along` it clockwise.
fn towards(centre: Place, side: Side, out: f64, along: f64) -> Place {
    let (dx, dy) = (side.offset().0 as f64, side.offset().1 as f64);
    (centre.0 + dx * out - dy * along, centre.1 + dy * out + dx * along)
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(super) fn corridor_walls(centre: Place, side: Side, is_open: bool, is_under: bool) -> Vec<Curve> {
    let at = |out: f64, along: f64| towards(centre, side, out, along);
    match (is_open, is_under) {
        (true, _) => [-HALF, HALF].map(|along| Curve::Line(at(HALF, along), at(0.5, along))).to_vec(),
        (false, false) => vec![Curve::Line(at(HALF, -HALF), at(HALF, HALF))],
        (false, true) => Vec::new(),
    }
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(super) fn corridor_floor(centre: Place, exits: u8) -> Vec<Place> {
    let mut corners = Vec::new();
    for side in Side::STRAIGHT {
        corners.push(towards(centre, side, HALF, -HALF));
        if exits & side.bit() != 0 {
            corners.extend([-HALF, HALF].map(|along| towards(centre, side, 0.5, along)));
        }
    }
    corners
}
