//! The moves of wall mazes and tile maps, where a parent is a direction.

use super::traits::{Expander, Successor, TwoWay};
use crate::search::node_store::{ByDirection, Parent};
use crate::world::{Direction, Node, Size, Space, Tiles, Walls, World};

/// It skips a move if the parent, which has been expanded, is its target or has a cheaper move there.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct GridMoves {
    /// Whether it gives the moves into a node.
    is_backward: bool,
    /// The directions that are never skipped.
    kept: u8,
}

impl Expander<Walls> for GridMoves {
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

impl Expander<Tiles> for GridMoves {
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
            visit(Successor::new(
                near,
                tiles.cost_to_enter(if self.is_backward { tile } else { near }, way),
                u8::after(way),
            ));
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

impl<S: Space> TwoWay<S> for GridMoves
where
    Self: Expander<S>,
{
    fn both_ways(_: &S) -> [Self; 2] {
        [false, true].map(|is_backward| Self { is_backward, kept: 0 })
    }
}

/// The moves of any maze that has a byte of exits for each cell, each counted as 1. One copy of a solver then serves
/// squares, tiles, hexagons and triangles.
#[derive(Clone, Debug)]
pub(in crate::search) struct GridSteps {
    size: Size,
    /// The directions that are never skipped.
    kept: u8,
}

impl GridSteps {
    /// None if the moves of this world are not steps between neighbouring columns and rows.
    pub(in crate::search) fn of(world: &World) -> Option<Self> {
        let size = match world {
            World::Walls(walls) => walls.size(),
            World::Tiles(tiles) => tiles.size(),
            World::Shaped(shaped) => shaped.as_grid()?,
            _ => return None,
        };
        Some(Self { size, kept: 0 })
    }

    /// As `of`, where a move really does cost 1.
    pub(in crate::search) fn of_walls(world: &World) -> Option<Self> {
        Self::of(world).filter(|_| !matches!(world, World::Tiles(_)))
    }

    pub(in crate::search) fn size(&self) -> Size {
        self.size
    }

    /// A `Direction::bit` for each legal move.
    #[inline(always)]
    pub(in crate::search) fn exits(world: &World, cell: Node) -> u8 {
        match world {
            World::Walls(walls) => walls.exits(cell),
            World::Tiles(tiles) => tiles.exits(cell),
            World::Shaped(shaped) => shaped.exits(cell),
            _ => 0,
        }
    }
}

impl Expander<World> for GridSteps {
    type Cost = u32;
    type Parent = u8;

    fn begin(&mut self, world: &World, _: &[Node], every_move: bool) -> usize {
        self.kept = u8::MAX * u8::from(every_move);
        world.node_count()
    }

    #[inline(always)]
    fn successors(&mut self, world: &World, cell: Node, parent: u8, mut visit: impl FnMut(Successor<u32, u8>)) {
        let back = if parent == u8::ROOT { 0 } else { parent.direction().opposite().bit() };
        for (to, way) in self.size.steps(cell, Self::exits(world, cell) & (!back | self.kept)) {
            visit(Successor::new(to, 1, u8::after(way)));
        }
    }

    #[inline]
    fn parent(&self, _: &World, cell: Node, parent: u8) -> Node {
        self.size.shifted(cell, parent.direction().opposite())
    }

    fn dearest_move(&self, _: &World, _: Node) -> f64 {
        1.0
    }
}

/// For a move and the exits of the tile that it left: the ways on that lead to that tile or to one of its neighbours.
static PARENT_REACHES: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let came = Direction::ALL[index / 256];
        let exits = index % 256;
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
