use std::f64::consts::SQRT_2;

use super::{Ground, Terrain, axial_steepness, grid_point};
use crate::search::Heuristic;
use crate::world::{Jumps, Node, Point, Space, World};

impl Terrain for Jumps {
    type Link = Node;

    #[inline(always)]
    fn onward(&self, from: Node, _: Node, mut visit: impl FnMut(Node, u32, Node)) {
        self.moves(from, |to, cost| visit(to, cost, from + 1));
    }

    fn parent(&self, _: Node, link: Node) -> Node {
        link - 1
    }
}

impl Ground for Jumps {
    const TWO_WAY: bool = false;

    fn of(world: &World) -> &Self {
        if let World::Jumps(jumps) = world { jumps } else { unreachable!("the search began on a number maze") }
    }

    #[inline(always)]
    fn backward(&self, to: Node, _: Node, mut visit: impl FnMut(Node, u32, Node)) {
        self.arrivals(to, |from| visit(from, 1, to + 1));
    }

    fn point(&self, node: Node) -> Point {
        grid_point(self.size(), node)
    }

    fn estimate(&self, heuristic: Heuristic, (dx, dy): (f64, f64)) -> f64 {
        let longest = f64::from(self.longest());
        match heuristic {
            Heuristic::Auto => (dx / longest).ceil() + (dy / longest).ceil(),
            named => named.length((dx, dy), 1.0, SQRT_2) / longest,
        }
    }

    fn steepness(&self, heuristic: Heuristic) -> f64 {
        axial_steepness(heuristic)
    }
}
