use super::{Ground, Link, Terrain, axial_steepness, grid_point, heading, link_along};
use crate::search::Heuristic;
use crate::search::ledger::Full;
use crate::world::{Diagonal, Direction, Node, Point, Tiles, World};

/// For a move and the exits of the tile that it left: the ways on that lead to that tile or to one of its neighbours.
static COVERED: [[u8; 256]; 8] = {
    let mut table = [[0; 256]; 8];
    let mut index = 0;
    while index < 8 * 256 {
        let (came, exits) = (Direction::ALL[index / 256], index % 256);
        let mut covered = came.opposite().bit();
        let mut pair = 0;
        while pair < 64 {
            let (on, direct) = (Direction::ALL[pair / 8], Direction::ALL[pair % 8]);
            let (first, second, both) = (came.offset(), on.offset(), direct.offset());
            if exits as u8 & direct.bit() != 0 && first.0 + second.0 == both.0 && first.1 + second.1 == both.1 {
                covered |= on.bit();
            }
            pair += 1;
        }
        table[came as usize][exits] = covered;
        index += 1;
    }
    table
};

impl Tiles {
    /// Visits the neighbours, at the cost of the tile that `entered` picks.
    #[inline(always)]
    fn around(&self, tile: Node, came: u8, entered: impl Fn(Node) -> Node, mut visit: impl FnMut(Node, u64, u8)) {
        let (cheapest, dearest) = self.cost_range();
        let mut exits = self.exits(tile);
        if came != u8::ROOT {
            // Only where costs are equal is one move always cheaper than two.
            let shortcuts = if cheapest == dearest { self.exits(self.parent(tile, came)) } else { 0 };
            exits &= !COVERED[heading(came) as usize][usize::from(shortcuts)];
        }
        for way in Direction::each_in(exits) {
            let near = self.size().shifted(tile, way);
            let units = if cheapest == dearest { cheapest } else { self.units(entered(near)) };
            visit(near, u64::from(units) * Self::length(way), link_along(way));
        }
    }
}

impl Terrain for Tiles {
    type Link = u8;

    #[inline(always)]
    fn onward(&self, from: Node, came: u8, visit: impl FnMut(Node, u64, u8)) {
        self.around(from, came, |to| to, visit);
    }

    #[inline]
    fn parent(&self, node: Node, link: u8) -> Node {
        self.size().shifted(node, heading(link).opposite())
    }

    fn unit(&self) -> f64 {
        self.cost_of_one()
    }

    fn reach(&self) -> u64 {
        let (cheapest, dearest) = self.cost_range();
        u64::from(cheapest + dearest) * Self::DIAGONAL
    }
}

impl Ground for Tiles {
    const TWO_WAY: bool = true;

    type Ledger = Full<u64, u8>;
    type Reverse = ();

    fn of(world: &World) -> &Self {
        if let World::Tiles(tiles) = world { tiles } else { unreachable!("the search began on a tile map") }
    }

    fn reverse(&self) {}

    #[inline(always)]
    fn backward(&self, _: &(), to: Node, came: u8, visit: impl FnMut(Node, u64, u8)) {
        self.around(to, came, |_| to, visit);
    }

    fn point(&self, node: Node) -> Point {
        grid_point(self.size(), node)
    }

    fn estimate(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64 {
        let closest = if self.diagonal() == Diagonal::Never { Heuristic::Manhattan } else { Heuristic::Octile };
        heuristic.or(closest).length(gap, Self::STRAIGHT as f64, Self::DIAGONAL as f64) * f64::from(self.cost_range().0)
    }

    fn steepness(&self, heuristic: Heuristic) -> f64 {
        match heuristic {
            _ if self.cost_range().0 == 0 => 0.0,
            Heuristic::Manhattan if self.diagonal() != Diagonal::Never => {
                2.0 * Self::STRAIGHT as f64 / Self::DIAGONAL as f64
            }
            _ => axial_steepness(heuristic),
        }
    }
}
