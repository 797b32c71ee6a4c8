//! Where the cells and walls are drawn. The drawing begins at 0,0.

use std::f64::consts::FRAC_PI_4;

use super::curve::{Curve, Place, distance};
use super::topology::{Cells, Shaped, Side};
use super::{polar, weave};
use crate::world::{Direction, Node, Size};

impl Cells {
    /// The centre of the cell in a column and row, when those begin at 0,0. Not for rings.
    pub(crate) fn centre(self, x: u32, y: u32) -> Place {
        self.lattice().map_or((0.0, 0.0), |lattice| (lattice.centre)(x.into(), y.into()))
    }

    /// From one column to the next, and one row to the next.
    pub(crate) fn pitch(self) -> Place {
        self.lattice().map_or((1.0, 1.0), |lattice| lattice.pitch)
    }

    /// The most columns and rows, at least 3 and at most 1000 each way, whose drawing is about this wide and high.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn size_within(self, (width, height): Place) -> Size {
        let (width, height) =
            if self == Self::Polar { (width.min(height), width.min(height)) } else { (width, height) };
        let count = |length: f64, pitch: f64| ((length / pitch) as u64).clamp(3, 1000);
        Size::counted(count(width, self.pitch().0), count(height, self.pitch().1)).expect("the sides are clamped")
    }
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Shaped {
    /// The width and height of the drawing, in which the centres of two neighbours are about 1 apart.
    pub fn extent(&self) -> (f64, f64) {
        self.shifted(self.bounds[1])
    }

    fn shifted(&self, place: Place) -> Place {
        (place.0 - self.bounds[0].0, place.1 - self.bounds[0].1)
    }

    /// The centre of a cell in the drawing, with y growing downwards.
    pub fn centre(&self, cell: Node) -> (f64, f64) {
        let (x, y) = self.position(cell);
        if self.cells == Cells::Polar { self.rings.centre(cell) } else { self.shifted(self.cells.centre(x, y)) }
    }

    /// The cell at a place in the drawing. At a crossing it is the upper one.
    pub fn cell_at(&self, place: (f64, f64)) -> Option<Node> {
        let Some(lattice) = self.cells.lattice() else { return self.rings.cell_at(place) };
        let (x, y) = lattice.position_at((place.0 + self.bounds[0].0, place.1 + self.bounds[0].1));
        self.size.node_at(x, y).filter(|&node| self.contains(node))
    }

    /// The edge of a cell on one of `all_sides`. It runs clockwise round the cell.
    pub(crate) fn edge(&self, cell: Node, side: Side) -> Curve {
        let Some(lattice) = self.cells.lattice() else { return self.rings.wall(cell, side) };
        let wall = lattice.wall(self.position(cell), side);
        Curve::Line(self.shifted(wall.at(0.0)), self.shifted(wall.at(1.0)))
    }

    /// The side whose middle is nearest to a place.
    pub(crate) fn side_nearest(&self, cell: Node, place: Place) -> Option<Side> {
        let away = |side: &Side| distance(self.edge(cell, *side).at(0.5), place);
        Side::each_in(self.all_sides(cell)).min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    /// The lines to ink for a cell. Over all the cells they draw each standing wall once, and the bridges of a woven
    /// maze. A start or goal on the rim has its `gap` left open.
    pub(crate) fn walls(&self, cell: Node, is_end: bool) -> Vec<Curve> {
        let open = self.exits(cell) | self.gap_bit(cell, is_end);
        if self.is_woven() {
            let (centre, is_under) = (self.centre(cell), self.is_under(cell));
            let walls = |side: Side| weave::corridor_walls(centre, side, open & side.bit() != 0, is_under);
            return Side::STRAIGHT.into_iter().flat_map(walls).collect();
        }
        let earlier = self.beyond(cell, u8::MAX).filter(|&(beyond, _)| beyond < cell);
        let drawn_already: u8 = earlier.map(|(_, side)| side.bit()).sum();
        Side::each_in(self.all_sides(cell) & !open & !drawn_already).map(|side| self.edge(cell, side)).collect()
    }

    fn gap_bit(&self, cell: Node, is_end: bool) -> u8 {
        is_end.then(|| self.gap(cell)).flatten().map_or(0, Side::bit)
    }

    /// The corners of a cell's floor, clockwise, with arcs cut into short lines. Fill the cells that are `is_under`
    /// first, since the ones above overlap them.
    pub(crate) fn polygon(&self, cell: Node) -> Vec<Place> {
        if self.is_woven() {
            return weave::corridor_floor(self.centre(cell), self.exits(cell));
        }
        self.clockwise(cell).into_iter().flat_map(|side| self.edge(cell, side).points().skip(1)).collect()
    }

    /// `all_sides`, in the order that they come round the cell.
    pub(crate) fn clockwise(&self, cell: Node) -> Vec<Side> {
        let centre = self.centre(cell);
        let bearing = |side: Side| {
            let middle = self.edge(cell, side).at(0.5);
            (middle.1 - centre.1).atan2(middle.0 - centre.0)
        };
        let mut sides: Vec<(f64, Side)> =
            Side::each_in(self.all_sides(cell)).map(|side| (bearing(side), side)).collect();
        sides.sort_by(|a, b| a.0.total_cmp(&b.0));
        sides.into_iter().map(|(_, side)| side).collect()
    }

    /// The centres of two neighbours are no farther apart.
    pub(crate) fn longest_step(&self) -> f64 {
        if self.cells == Cells::Polar { polar::LONGEST_MOVE } else { 1.0 + 1e-9 }
    }

    /// The line of a route from a cell's centre to a neighbour's. It crosses no wall but the one between them.
    pub(crate) fn passage(&self, from: Node, to: Node) -> Curve {
        match self.cells {
            Cells::Polar => self.rings.passage(from, to),
            _ => Curve::Line(self.centre(from), self.centre(to)),
        }
    }

    /// The nearest of the eight points of the compass, from one cell towards another in the drawing.
    pub(crate) fn heading(&self, from: Node, to: Node) -> Direction {
        use Direction::*;
        let (from, to) = (self.centre(from), self.centre(to));
        let eighths = ((to.1 - from.1).atan2(to.0 - from.0) / FRAC_PI_4).round() as i32;
        [East, SouthEast, South, SouthWest, West, NorthWest, North, NorthEast][eighths.rem_euclid(8) as usize]
    }
}
