use std::f64::consts::SQRT_2;

use super::{Ground, Numbered, link_to};
use crate::search::Heuristic;
use crate::search::ledger::Full;
use crate::world::{Adjacency, Edge, Graph, Node, Point, World};

impl Numbered for Graph {}

impl Ground for Graph {
    const TWO_WAY: bool = false;

    type Ledger = Full<f64, Node>;
    type Reverse = Adjacency;

    fn of(world: &World) -> &Self {
        if let World::Graph(graph) = world { graph } else { unreachable!("the search began on a road map") }
    }

    fn reverse(&self) -> Adjacency {
        self.reversed()
    }

    #[inline(always)]
    fn backward(&self, arrivals: &Adjacency, to: Node, _: Node, mut visit: impl FnMut(Node, f64, Node)) {
        arrivals.of(to).iter().for_each(|&(from, cost)| visit(from, cost, link_to(to)));
    }

    fn point(&self, node: Node) -> Point {
        self.coordinates().map_or_else(Point::default, |points| points[node as usize])
    }

    fn estimate(&self, heuristic: Heuristic, gap: (f64, f64)) -> f64 {
        let rate = self.cost_of_distance();
        if rate > 0.0 { heuristic.length(gap, 1.0, SQRT_2) * rate } else { 0.0 }
    }

    fn steepness(&self, heuristic: Heuristic) -> f64 {
        let slope = |edge: &Edge| {
            let (a, b) = (self.point(edge.from), self.point(edge.to));
            self.estimate(heuristic, ((a.x - b.x).abs(), (a.y - b.y).abs())) / edge.weight
        };
        match heuristic {
            _ if self.cost_of_distance() == 0.0 => 0.0,
            Heuristic::Auto | Heuristic::Euclidean => 1.0,
            _ => self.edges().iter().map(slope).fold(0.0, f64::max),
        }
    }
}
