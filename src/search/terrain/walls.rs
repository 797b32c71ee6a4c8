use std::f64::consts::SQRT_2;

use super::{Ground, Terrain, axial_steepness, each_exit, grid_point, heading};
use crate::search::Heuristic;
use crate::world::{Node, Point, Walls, World};

/// For each link, all exits but the one back.
const AHEAD: [u8; 16] = [15, !4, !8, !1, !2, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15];

impl Terrain for Walls {
    type Link = u8;

    #[inline(always)]
    fn onward(&self, from: Node, came: u8, mut visit: impl FnMut(Node, u32, u8)) {
        let exits = self.exits(from) & AHEAD[usize::from(came % 16)];
        each_exit(self.size(), from, exits, |to, _, link| visit(to, 1, link));
    }

    #[inline]
    fn parent(&self, node: Node, link: u8) -> Node {
        self.size().shifted(node, heading(link).opposite())
    }
}

impl Ground for Walls {
    const TWO_WAY: bool = true;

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
