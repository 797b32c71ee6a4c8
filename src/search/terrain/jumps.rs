use std::f64::consts::SQRT_2;

use super::arrivals::Arrivals;
use super::{Ground, Numbered, axial_steepness, grid_point, link_to};
use crate::search::Heuristic;
use crate::search::ledger::Full;
use crate::world::{Jumps, Node, Point, World};

impl Numbered for Jumps {}

impl Ground for Jumps {
    const TWO_WAY: bool = false;

    type Ledger = Full<u32, Node>;
    type Reverse = Arrivals;

    fn of(world: &World) -> &Self {
        if let World::Jumps(jumps) = world { jumps } else { unreachable!("the search began on a number maze") }
    }

    fn reverse(&self) -> Arrivals {
        Arrivals::new(self)
    }

    #[inline(always)]
    fn backward(&self, arrivals: &Arrivals, to: Node, _: Node, mut visit: impl FnMut(Node, u32, Node)) {
        arrivals.at(to, |way, length| {
            visit(to.wrapping_sub(self.size().shifted(0, way).wrapping_mul(length)), 1, link_to(to))
        });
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
