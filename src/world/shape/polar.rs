//! Rings of cells round a centre cell. Cells are numbered from the centre outwards, and clockwise from the top.

use std::f64::consts::{FRAC_PI_2, SQRT_2, TAU};

use super::curve::{Curve, Place, distance};
use crate::world::{Direction, Node};

const INWARD: Direction = Direction::North;
const CLOCKWISE: Direction = Direction::East;
const ANTICLOCKWISE: Direction = Direction::West;
/// The second is there only where the next ring has twice the cells.
const OUTWARD: [Direction; 2] = [Direction::South, Direction::SouthEast];
/// The centre has a side for each, numbered as the cells are.
const FIRST_RING: u32 = 6;
/// The centres of two neighbours are nearer than this.
pub(super) const LONGEST_MOVE: f64 = 1.51;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Rings {
    /// The diameter. Each ring is one unit wide, and the centre is one or two.
    across: u32,
    /// The first cell of each ring, and then the number of cells. Ring 0 is the centre.
    starts: Vec<Node>,
}

impl Rings {
    /// A ring has twice the cells of the last where that brings their width nearer to 1.
    pub(super) fn new(across: u32) -> Self {
        let mut rings = Self { across, starts: vec![0, 1] };
        let mut length = FIRST_RING;
        for ring in 1..across.div_ceil(2) {
            if ring > 1 && TAU * rings.radius(ring, 0.5) / f64::from(length) > SQRT_2 {
                length *= 2;
            }
            rings.starts.push(rings.cell_count() + length);
        }
        rings
    }

    pub(super) fn cell_count(&self) -> u32 {
        self.starts[self.starts.len() - 1]
    }

    pub(super) fn ring_count(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    /// How many cells a ring has; 0 beyond the rim.
    pub(super) fn length(&self, ring: u32) -> u32 {
        self.starts.get(ring as usize + 1).map_or(0, |end| end - self.starts[ring as usize])
    }

    /// The cell's ring, and its place in the ring.
    pub(super) fn position(&self, cell: Node) -> (u32, u32) {
        let ring = self.starts.partition_point(|&start| start <= cell) - 1;
        (ring as u32, cell - self.starts[ring])
    }

    pub(super) fn node(&self, ring: u32, index: u32) -> Option<Node> {
        (index < self.length(ring)).then(|| self.starts[ring as usize] + index)
    }

    /// Every side of a cell in a ring, and those of them that have a cell beyond.
    pub(super) fn sides(&self, ring: u32) -> (u8, u8) {
        let around = INWARD.bit() | CLOCKWISE.bit() | ANTICLOCKWISE.bit();
        let (all, inner) = match self.length(ring + 1) / self.length(ring) {
            0 => (around | OUTWARD[0].bit(), Some(around)),
            1 => (around | OUTWARD[0].bit(), None),
            2 => (around | OUTWARD[0].bit() | OUTWARD[1].bit(), None),
            _ => ((1 << FIRST_RING) - 1, None),
        };
        (all, inner.unwrap_or(all))
    }

    /// The cell beyond an inner side, and that cell's name for the side.
    pub(super) fn across(&self, cell: Node, side: Direction) -> (Node, Direction) {
        let (ring, index) = self.position(cell);
        let (start, length) = (cell - index, self.length(ring));
        match side {
            _ if ring == 0 => (1 + side as Node, INWARD),
            CLOCKWISE => (start + (index + 1) % length, ANTICLOCKWISE),
            ANTICLOCKWISE => (start + (index + length - 1) % length, CLOCKWISE),
            INWARD if ring == 1 => (0, Direction::numbered(index)),
            INWARD => {
                let ratio = length / self.length(ring - 1);
                (self.starts[ring as usize - 1] + index / ratio, OUTWARD[(index % ratio) as usize])
            }
            _ => (start + length + index * (self.length(ring + 1) / length) + u32::from(side == OUTWARD[1]), INWARD),
        }
    }

    /// Changes by at most 1 in a move.
    pub(super) fn bound(&self, from: Node, to: Node) -> u32 {
        let straight = (distance(self.centre(from), self.centre(to)) / LONGEST_MOVE) as u32;
        straight.max(self.position(from).0.abs_diff(self.position(to).0))
    }

    /// At a share of the way from a ring's inner wall to its outer.
    fn radius(&self, ring: u32, share: f64) -> f64 {
        f64::from(ring) + share - f64::from(self.across % 2) / 2.0
    }

    fn middle(&self) -> Place {
        (f64::from(self.across) / 2.0, f64::from(self.across) / 2.0)
    }

    /// Between two places in a ring, which are counted in cells from the top.
    fn arc(&self, ring: u32, share: f64, places: [f64; 2]) -> Curve {
        let angles = places.map(|place| TAU * place / f64::from(self.length(ring)) - FRAC_PI_2);
        Curve::Arc { centre: self.middle(), radius: self.radius(ring, share), angles }
    }

    pub(super) fn centre(&self, cell: Node) -> Place {
        let (ring, index) = self.position(cell);
        if ring == 0 { self.middle() } else { self.arc(ring, 0.5, [f64::from(index) + 0.5; 2]).at(0.0) }
    }

    /// It runs clockwise round the cell.
    pub(super) fn wall(&self, cell: Node, side: Direction) -> Curve {
        let (ring, index) = self.position(cell);
        let left = f64::from(index);
        let corner = |share: f64, place: f64| self.arc(ring, share, [place; 2]).at(0.0);
        let is_split = self.length(ring + 1) > self.length(ring);
        match side {
            _ if ring == 0 => self.arc(1, 0.0, [side as u8, side as u8 + 1].map(f64::from)),
            CLOCKWISE => Curve::Line(corner(1.0, left + 1.0), corner(0.0, left + 1.0)),
            ANTICLOCKWISE => Curve::Line(corner(0.0, left), corner(1.0, left)),
            INWARD => self.arc(ring, 0.0, [left + 1.0, left]),
            _ if side == OUTWARD[1] => self.arc(ring, 1.0, [left + 0.5, left + 1.0]),
            _ => self.arc(ring, 1.0, [left, left + if is_split { 0.5 } else { 1.0 }]),
        }
    }

    /// The line from one cell's centre to a neighbour's, which follows their ring if they share one.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(super) fn passage(&self, from: Node, to: Node) -> Curve {
        let ((ring, index), (other_ring, other)) = (self.position(from), self.position(to));
        if ring != other_ring || from == to {
            return Curve::Line(self.centre(from), self.centre(to));
        }
        let turn = if (index + 1) % self.length(ring) == other { 1.0 } else { -1.0 };
        self.arc(ring, 0.5, [f64::from(index) + 0.5, f64::from(index) + 0.5 + turn])
    }

    pub(super) fn cell_at(&self, place: Place) -> Option<Node> {
        let middle = self.middle();
        let ring = (distance(place, middle) - self.radius(0, 0.0)).min(f64::from(self.across)) as u32;
        let turns = ((place.0 - middle.0).atan2(middle.1 - place.1) / TAU + 1.0).fract();
        self.node(ring, (turns * f64::from(self.length(ring))) as u32)
    }
}
