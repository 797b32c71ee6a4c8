use std::f64::consts::SQRT_2;

use super::{Ground, Link, Terrain, axial_steepness, grid_point, heading, link_along};
use crate::search::Heuristic;
use crate::search::ledger::Compact;
use crate::world::{Direction, Node, Point, Walls, World};

impl Terrain for Walls {
    type Link = u8;

    #[inline(always)]
    fn onward(&self, from: Node, came: u8, mut visit: impl FnMut(Node, u32, u8)) {
        let back = if came == u8::ROOT { 0 } else { heading(came).opposite().bit() };
        for way in Direction::each_in(self.exits(from) & !back) {
            visit(self.size().shifted(from, way), 1, link_along(way));
        }
    }

    #[inline]
    fn parent(&self, node: Node, link: u8) -> Node {
        self.size().shifted(node, heading(link).opposite())
    }
}

impl Ground for Walls {
    const TWO_WAY: bool = true;

    type Ledger = Compact;
    type Reverse = ();

    fn of(world: &World) -> &Self {
        if let World::Walls(walls) = world { walls } else { unreachable!("the search began on a wall maze") }
    }

    fn reverse(&self) {}

    #[inline(always)]
    fn backward(&self, _: &(), to: Node, came: u8, visit: impl FnMut(Node, u32, u8)) {
        self.onward(to, came, visit);
    }

    fn point(&self, node: Node) -> Point {
        grid_point(self.size(), node)
    }

    fn estimate(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64 {
        heuristic.or(Heuristic::Manhattan).length(gap, 1.0, SQRT_2)
    }

    fn steepness(&self, heuristic: Heuristic) -> f64 {
        axial_steepness(heuristic)
    }
}
