//! Finds the jump points that follow a tile.

use super::lanes::Lanes;
use super::turns::{forced, natural};
use crate::collections::threads;
use crate::progress::{Cancelled, Watch};
use crate::world::{Diagonal, Direction, Node, Tiles};

/// Some moves in one direction.
#[derive(Clone, Copy)]
pub(in crate::search) struct Jump {
    pub(in crate::search) way: Direction,
    pub(in crate::search) length: u32,
}

impl Jump {
    #[inline]
    pub(in crate::search) fn pack(self) -> u32 {
        self.length * 8 + self.way as u32
    }

    #[inline]
    pub(in crate::search) fn unpack(packed: u32) -> Self {
        Self { way: Direction::numbered(packed), length: packed / 8 }
    }
}

/// The bits of the diagonal directions.
const DIAGONALS: u8 = 0xf0;

#[derive(Clone)]
pub(in crate::search) struct Scanner {
    /// In the order of `Direction::STRAIGHT`.
    lanes: [Lanes; 4],
    /// For each tile, the bit of each straight direction in which there is a jump point before a wall, and of each
    /// diagonal one that must stop here. So no straight scan is made in vain, and a diagonal reads a byte a tile.
    leads: Vec<u8>,
    /// What the goals have overwritten in `leads` and in `lanes`.
    saved_leads: Vec<(Node, u8)>,
    saved_bits: Vec<(Node, Direction, bool)>,
}

/// Surveys two straight directions. It runs against them, so that the tile ahead is always done already.
#[inline(always)]
fn sweep(tiles: &Tiles, ways: [Direction; 2], watch: Watch<'_>) -> Result<([Lanes; 2], Vec<u8>), Cancelled> {
    let size = tiles.size();
    let mut lanes = ways.map(|way| Lanes::new(size, way));
    let mut leads = vec![0; size.cells()];
    for done in 0..size.cells() as Node {
        if done % (1 << 18) == 0 {
            watch(f64::from(done) / size.cells() as f64)?;
        }
        let tile = if ways[0] == Direction::North { done } else { size.last() - done };
        // Records whether the next tile is a jump point, or leads to one.
        for (index, way) in ways.into_iter().enumerate() {
            if tiles.exits(tile) & way.bit() != 0 {
                let next = size.shifted(tile, way);
                leads[tile as usize] |= leads[next as usize] & way.bit();
                if forced(tiles, next, way) != 0 {
                    leads[tile as usize] |= way.bit();
                    lanes[index].replace(size.position(next), true);
                }
            }
        }
    }
    Ok((lanes, leads))
}

impl Scanner {
    pub(in crate::search) fn new(tiles: &Tiles, watch: Watch<'_>) -> Result<Self, Cancelled> {
        use Direction::{East, North, South, West};
        let mut sweeps = threads::map([true, false], |is_first| match is_first {
            true => sweep(tiles, [North, West], watch),
            false => sweep(tiles, [South, East], watch),
        });
        let ([south, east], other_leads) = sweeps.remove(1)?;
        let ([north, west], mut leads) = sweeps.remove(0)?;
        leads.iter_mut().zip(other_leads).for_each(|(leads, other)| *leads |= other);
        if tiles.diagonal() == Diagonal::Cut {
            for (tile, leads) in (0..).zip(&mut leads) {
                let stops = Direction::each_in(DIAGONALS).filter(|&way| forced(tiles, tile, way) != 0);
                *leads |= stops.map(Direction::bit).sum::<u8>();
            }
        }
        Ok(Self { lanes: [north, east, south, west], leads, saved_leads: Vec::new(), saved_bits: Vec::new() })
    }

    /// Makes jump points of these goals, in place of those of the last call.
    pub(in crate::search) fn set_goals(&mut self, tiles: &Tiles, goals: &[Node]) {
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
    pub(in crate::search) fn jumps(
        &self,
        tiles: &Tiles,
        from: Node,
        came: Option<Direction>,
        mut visit: impl FnMut(Node, Jump),
    ) {
        let size = tiles.size();
        let ways = came.map_or(u8::MAX, |came| natural(came) | forced(tiles, from, came));
        for way in Direction::each_in(ways & self.leads[from as usize] & !DIAGONALS) {
            let length = self.lanes[way as usize % 4].scan(size.position(from));
            visit(from.wrapping_add(size.shifted(0, way).wrapping_mul(length)), Jump { way, length });
        }
        for way in Direction::each_in(ways & tiles.exits(from) & DIAGONALS) {
            let step = size.shifted(0, way);
            let stops = natural(way);
            let mut tile = from.wrapping_add(step);
            let mut length = 1;
            while (self.leads[tile as usize] & stops) | (!tiles.exits(tile) & way.bit()) == 0 {
                tile = tile.wrapping_add(step);
                length += 1;
            }
            if self.leads[tile as usize] & stops != 0 {
                visit(tile, Jump { way, length });
            }
        }
    }
}
