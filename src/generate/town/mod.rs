//! A town: main roads, avenues and side streets on a bent grid, with rivers that only main roads cross.

mod plan;

use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::collections::DisjointSet;
use crate::progress::Cancelled;
use crate::world::{Direction, Edge, Graph, Kind, Names, Node, Point, Size, World};
use plan::{SegmentKind, StreetPlan};

pub(super) static GENERATOR: Generator = Generator {
    name: "town",
    summary: "Lays main roads and bridges, then avenues and side streets.",
    kind: Kind::Graph,
    takes_loops: false,
    shapes: Shapes::NoWalls,
    figures: &[("Roads", Statistic::Roads), ("Intersections", Statistic::Marked(Mark::Done))],
    is_watchable: up_to::<600_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    let count = carving.size.cells() as u32;
    let plan = StreetPlan::new(carving.size, &mut carving.rng);
    let (points, edges) = (Vec::with_capacity(count as usize), Vec::new());
    let mut town = Town { plan, points, edges, sets: DisjointSet::new(count), phase: 0, next: 0 };
    carving.run(&mut town, 0..100)?;
    let Town { points, edges, .. } = { town };
    Ok(World::Graph(Graph::new(Names::Numbered { first: 0, count }, Some(points), edges)))
}

#[derive(Clone, Copy)]
enum TownPhase {
    Survey,
    MainRoads,
    Avenues,
    Streets,
    Lanes,
}

/// Each visits every intersection.
const PHASES: [TownPhase; 5] =
    [TownPhase::Survey, TownPhase::MainRoads, TownPhase::Avenues, TownPhase::Streets, TownPhase::Lanes];

struct Town {
    plan: StreetPlan,
    points: Vec<Point>,
    edges: Vec<Edge>,
    sets: DisjointSet,
    phase: usize,
    next: Node,
}

impl Town {
    /// Builds a road, whose weight is its length in whole metres. `cells` holds the ways that roads leave each node.
    fn build(
        &mut self,
        carving: &mut Carving<impl BuildObserver>,
        from: Node,
        way: Direction,
        text: &'static str,
    ) -> Node {
        let to = carving.size.shifted(from, way);
        let weight = self.points[from as usize].distance(self.points[to as usize]).ceil();
        self.edges.push(Edge { from, to, weight, one_way: false });
        self.sets.union(from, to);
        carving.cells[from as usize] |= way.bit();
        carving.observer.road();
        carving.mark(from, Mark::Done);
        carving.mark(to, Mark::Done);
        carving.end_step(text, [from, to], weight as u32);
        to
    }

    /// Decides the road east or south of an intersection.
    fn consider(&mut self, carving: &mut Carving<impl BuildObserver>, phase: TownPhase, node: Node, way: Direction) {
        let text = match (phase, self.plan.class(node, way)) {
            (TownPhase::MainRoads, SegmentKind::Main) => "Laid {n} m of main road from {a} to {b}.",
            (TownPhase::MainRoads, SegmentKind::Bridge) => {
                "Bridged the river from {a} to {b}: only main roads cross it."
            }
            (TownPhase::Streets, SegmentKind::Street) if carving.rng.chance(self.plan.street_density(node), 100) => {
                "Laid a street from {a} to {b}. They are densest in the centre."
            }
            (TownPhase::Lanes, SegmentKind::Street)
                if self.sets.find(node) != self.sets.find(carving.size.shifted(node, way)) =>
            {
                "Laid a lane from {a} to {b}, which had no way between them."
            }
            _ => return,
        };
        self.build(carving, node, way, text);
    }

    /// Cuts down across the blocks from a crossroads, as far as the next main road, river or avenue.
    fn cut_avenue(&mut self, carving: &mut Carving<impl BuildObserver>, mut node: Node) {
        let (way, side, across) = if carving.rng.chance(1, 2) {
            (Direction::SouthEast, Direction::East, Direction::SouthWest)
        } else {
            (Direction::SouthWest, Direction::West, Direction::SouthEast)
        };
        while let Some(to) = carving.size.neighbour(node, way) {
            let beside = carving.size.shifted(node, side);
            let is_taken = carving.get(beside) & across.bit() != 0 || carving.get(node) & way.bit() != 0;
            if is_taken || self.plan.is_river(node.min(beside)) {
                return;
            }
            node = self.build(carving, node, way, "Cut an avenue across a block, from {a} to {b}.");
            if self.plan.main_roads_at(to) > 0 {
                return;
            }
        }
    }
}

impl Pass for Town {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let Some(&phase) = PHASES.get(self.phase) else { return false };
        let node = self.next;
        match phase {
            TownPhase::Survey => self.points.push(self.plan.place(node, &mut carving.rng)),
            TownPhase::Avenues => {
                if self.plan.main_roads_at(node) == 2 && carving.rng.chance(self.plan.street_density(node), 190) {
                    self.cut_avenue(carving, node);
                }
            }
            TownPhase::MainRoads | TownPhase::Streets | TownPhase::Lanes => {
                let sides = carving.sides(node);
                for way in [Direction::East, Direction::South].into_iter().filter(|way| sides & way.bit() != 0) {
                    self.consider(carving, phase, node, way);
                }
            }
        }
        (self.phase, self.next) =
            if node == carving.size.last() { (self.phase + 1, 0) } else { (self.phase, node + 1) };
        true
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.phase * size.cells() + self.next as usize, PHASES.len() * size.cells())
    }
}
