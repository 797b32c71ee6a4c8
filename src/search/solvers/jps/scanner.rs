//! Finds the jump points that follow a tile.

use super::lanes::Lanes;
use super::turns::{forced, natural};
use crate::world::{Diagonal, Direction, Node, Tiles};

/// Some moves in one direction.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub(super) way: Direction,
    pub(super) length: u32,
}

impl Jump {
    #[inline]
    pub(super) fn pack(self) -> u32 {
        self.length * 8 + self.way as u32
    }

    #[inline]
    pub(super) fn unpack(packed: u32) -> Self {
        Self { way: Direction::numbered(packed), length: packed / 8 }
    }
}

/// The bits of the diagonal directions.
const DIAGONALS: u8 = 0xf0;

pub(super) struct Scanner {
    /// In the order of `Direction::STRAIGHT`.
    lanes: [Lanes; 4],
    /// For each tile, the bit of each straight direction in which there is a jump point before a wall, and of each
    /// diagonal one that must stop here. So no straight scan is made in vain, and a diagonal reads a byte a tile.
    leads: Vec<u8>,
    /// What the goals have overwritten in `leads` and in `lanes`.
    saved_leads: Vec<(Node, u8)>,
    saved_bits: Vec<(Node, Direction, bool)>,
}

impl Scanner {
    pub(super) fn new(tiles: &Tiles) -> Self {
        let size = tiles.size();
        let lanes = Direction::STRAIGHT.map(|way| Lanes::new(size, way));
        let mut scanner = Self { lanes, leads: vec![0; size.cells()], saved_leads: Vec::new(), saved_bits: Vec::new() };
        // Each sweep runs against its directions, so that the tile ahead is already done.
        for tile in 0..=size.last() {
            scanner.survey(tiles, tile, Direction::North);
            scanner.survey(tiles, tile, Direction::West);
        }
        for tile in (0..=size.last()).rev() {
            scanner.survey(tiles, tile, Direction::South);
            scanner.survey(tiles, tile, Direction::East);
        }
        if tiles.diagonal() == Diagonal::Cut {
            for (tile, leads) in (0..).zip(&mut scanner.leads) {
                let stops = Direction::each_in(DIAGONALS).filter(|&way| forced(tiles, tile, way) != 0);
                *leads |= stops.map(Direction::bit).sum::<u8>();
            }
        }
        scanner
    }

    /// Records whether the next tile in a straight direction is a jump point, or leads to one.
    #[inline(always)]
    fn survey(&mut self, tiles: &Tiles, tile: Node, way: Direction) {
        if tiles.exits(tile) & way.bit() != 0 {
            let next = tiles.size().shifted(tile, way);
            self.leads[tile as usize] |= self.leads[next as usize] & way.bit();
            if forced(tiles, next, way) != 0 {
                self.leads[tile as usize] |= way.bit();
                self.lanes[way as usize].replace(tiles.size().position(next), true);
            }
        }
    }

    /// Makes jump points of these goals, in place of those of the last call.
    pub(super) fn set_goals(&mut self, tiles: &Tiles, goals: &[Node]) {
        let size = tiles.size();
        for (tile, leads) in self.saved_leads.drain(..).rev() {
            self.leads[tile as usize] = leads;
        }
        for (tile, way, bit) in self.saved_bits.drain(..).rev() {
            self.lanes[way as usize].replace(size.position(tile), bit);
        }
        for &goal in goals {
            self.add_lead(goal, DIAGONALS);
            for way in Direction::STRAIGHT {
                self.saved_bits.push((goal, way, self.lanes[way as usize].replace(size.position(goal), true)));
                let back = |&tile: &Node| {
                    (tiles.exits(tile) & way.opposite().bit() != 0).then(|| size.shifted(tile, way.opposite()))
                };
                for tile in std::iter::successors(back(&goal), back) {
                    if !self.add_lead(tile, way.bit()) {
                        break;
                    }
                }
            }
        }
    }

    /// Says whether any of the bits was new.
    fn add_lead(&mut self, tile: Node, bits: u8) -> bool {
        let old = self.leads[tile as usize];
        self.saved_leads.push((tile, old));
        self.leads[tile as usize] |= bits;
        old & bits != bits
    }

    /// Calls `visit` with each jump point that follows one reached by going the way of `came`.
    #[inline(always)]
    pub(super) fn jumps(&self, tiles: &Tiles, from: Node, came: Option<Direction>, mut visit: impl FnMut(Node, Jump)) {
        let size = tiles.size();
        let ways = came.map_or(u8::MAX, |came| natural(came) | forced(tiles, from, came));
        for way in Direction::each_in(ways & self.leads[from as usize] & !DIAGONALS) {
            let length = self.lanes[way as usize % 4].scan(size.position(from));
            visit(from.wrapping_add(size.shifted(0, way).wrapping_mul(length)), Jump { way, length });
        }
        for way in Direction::each_in(ways & tiles.exits(from) & DIAGONALS) {
            let (step, stops) = (size.shifted(0, way), natural(way));
            let (mut tile, mut length) = (from.wrapping_add(step), 1);
            while (self.leads[tile as usize] & stops) | (!tiles.exits(tile) & way.bit()) == 0 {
                (tile, length) = (tile.wrapping_add(step), length + 1);
            }
            if self.leads[tile as usize] & stops != 0 {
                visit(tile, Jump { way, length });
            }
        }
    }
}
