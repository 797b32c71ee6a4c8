//! The moves of wall mazes and tile maps, where a parent is a direction.

use super::traits::{Expander, Successor};
use crate::search::node_store::{ByDirection, Parent};
use crate::world::{Direction, Node, Tiles, Walls};

/// It skips a move if the parent, which has been expanded, is its target or has a cheaper move there. `BACKWARD` gives
/// the moves into a node.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct GridMoves<const BACKWARD: bool> {
    /// The directions that are never skipped.
    kept: u8,
}

impl<const BACKWARD: bool> Expander<Walls> for GridMoves<BACKWARD> {
    type Cost = u32;
    type Parent = u8;

    fn begin(&mut self, walls: &Walls, _: &[Node], every_move: bool) -> usize {
        self.kept = u8::MAX * u8::from(every_move);
        walls.size().cells()
    }

    #[inline(always)]
    fn successors(&mut self, walls: &Walls, cell: Node, parent: u8, mut visit: impl FnMut(Successor<u32, u8>)) {
        let back = if parent == u8::ROOT { 0 } else { parent.direction().opposite().bit() };
        for (to, way) in walls.steps(cell, !back | self.kept) {
            visit(Successor::new(to, 1, u8::after(way)));
        }
    }

    #[inline]
    fn parent(&self, walls: &Walls, cell: Node, parent: u8) -> Node {
        walls.size().shifted(cell, parent.direction().opposite())
    }

    fn dearest_move(&self, _: &Walls, _: Node) -> f64 {
        1.0
    }
}

impl<const BACKWARD: bool> Expander<Tiles> for GridMoves<BACKWARD> {
    type Cost = u64;
    type Parent = u8;

    fn begin(&mut self, tiles: &Tiles, _: &[Node], every_move: bool) -> usize {
        self.kept = u8::MAX * u8::from(every_move);
        tiles.size().cells()
    }

    #[inline(always)]
    fn successors(&mut self, tiles: &Tiles, tile: Node, parent: u8, mut visit: impl FnMut(Successor<u64, u8>)) {
        let mut skipped = 0;
        if parent != u8::ROOT {
            // Only where costs are equal is one move always cheaper than two.
            let shortcuts = if tiles.has_one_cost() { tiles.exits(self.parent(tiles, tile, parent)) } else { 0 };
            skipped = PARENT_REACHES[parent.direction() as usize][usize::from(shortcuts)];
        }
        for (near, way) in tiles.steps(tile, !skipped | self.kept) {
            visit(Successor::new(near, tiles.cost_to_enter(if BACKWARD { tile } else { near }, way), u8::after(way)));
        }
    }

    #[inline]
    fn parent(&self, tiles: &Tiles, tile: Node, parent: u8) -> Node {
        tiles.size().shifted(tile, parent.direction().opposite())
    }

    fn dearest_move(&self, tiles: &Tiles, _: Node) -> f64 {
        tiles.dearest_move() as f64
    }

    fn unit(&self, tiles: &Tiles) -> f64 {
        tiles.cost_of_one()
    }
}

/// For a move and the exits of the tile that it left: the ways on that lead to that tile or to one of its neighbours.
static PARENT_REACHES: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (came, exits) = (Direction::ALL[index / 256], index % 256);
        let mut reached = came.opposite().bit();
        let mut pair = 0;
        while pair < 64 {
            let (on, direct) = (Direction::ALL[pair / 8], Direction::ALL[pair % 8]);
            let (first, second, both) = (came.offset(), on.offset(), direct.offset());
            if exits as u8 & direct.bit() != 0 && first.0 + second.0 == both.0 && first.1 + second.1 == both.1 {
                reached |= on.bit();
            }
            pair += 1;
        }
        table[came as usize][exits] = reached;
        index += 1;
    }
    table
};
