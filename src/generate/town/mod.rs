//! A town: main roads, avenues and side streets on a bent grid, with rivers that only main roads cross.

mod plan;

use super::site::{Machine, Site};
use super::watcher::{Figure, Mark, Watcher};
use super::{Generator, up_to};
use crate::collections::DisjointSet;
use crate::progress::Cancelled;
use crate::world::{Direction, Edge, Graph, Kind, Names, Node, Point, Size, World};
use plan::{Class, Plan};

pub(super) static GENERATOR: Generator = Generator {
    name: "town",
    summary: "Lays main roads and bridges, then avenues and side streets.",
    kind: Kind::Graph,
    takes_loops: false,
    figures: &[("Roads", Figure::Roads), ("Intersections", Figure::Marked(Mark::Done))],
    is_watchable: up_to::<600_000>,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    let count = site.size.cells() as u32;
    let plan = Plan::new(site.size, &mut site.dice);
    let (points, edges) = (Vec::with_capacity(count as usize), Vec::new());
    let mut town = Town { plan, points, edges, sets: DisjointSet::new(count), stage: 0, next: 0 };
    site.run(&mut town, 0..100)?;
    let Town { points, edges, .. } = { town };
    Ok(World::Graph(Graph::new(Names::Numbered { first: 0, count }, Some(points), edges)))
}

#[derive(Clone, Copy)]
enum Stage {
    Survey,
    MainRoads,
    Avenues,
    Streets,
    Lanes,
}

/// Each visits every intersection.
const STAGES: [Stage; 5] = [Stage::Survey, Stage::MainRoads, Stage::Avenues, Stage::Streets, Stage::Lanes];

struct Town {
    plan: Plan,
    points: Vec<Point>,
    edges: Vec<Edge>,
    sets: DisjointSet,
    stage: usize,
    next: Node,
}

impl Town {
    /// Builds a road, whose weight is its length in whole metres. The site keeps the ways that roads leave each node.
    fn build(&mut self, site: &mut Site<impl Watcher>, from: Node, way: Direction, text: &'static str) -> Node {
        let to = site.size.shifted(from, way);
        let weight = self.points[from as usize].distance(self.points[to as usize]).ceil();
        self.edges.push(Edge { from, to, weight, one_way: false });
        self.sets.union(from, to);
        site.cells[from as usize] |= way.bit();
        site.watcher.road();
        site.mark(from, Mark::Done);
        site.mark(to, Mark::Done);
        site.say(text, [from, to], weight as u32);
        to
    }

    /// Decides the road east or south of an intersection.
    fn consider(&mut self, site: &mut Site<impl Watcher>, stage: Stage, node: Node, way: Direction) {
        let text = match (stage, self.plan.class(node, way)) {
            (Stage::MainRoads, Class::Main) => "Laid {n} m of main road from {a} to {b}.",
            (Stage::MainRoads, Class::Bridge) => "Bridged the river from {a} to {b}: only main roads cross it.",
            (Stage::Streets, Class::Street) if site.dice.chance(self.plan.bustle(node), 100) => {
                "Laid a street from {a} to {b}. They are densest in the centre."
            }
            (Stage::Lanes, Class::Street) if self.sets.find(node) != self.sets.find(site.size.shifted(node, way)) => {
                "Laid a lane from {a} to {b}, which had no way between them."
            }
            _ => return,
        };
        self.build(site, node, way, text);
    }

    /// Cuts down across the blocks from a crossroads, as far as the next main road, river or avenue.
    fn cut_avenue(&mut self, site: &mut Site<impl Watcher>, mut node: Node) {
        let (way, side, across) = if site.dice.chance(1, 2) {
            (Direction::SouthEast, Direction::East, Direction::SouthWest)
        } else {
            (Direction::SouthWest, Direction::West, Direction::SouthEast)
        };
        while let Some(to) = site.size.neighbour(node, way) {
            let beside = site.size.shifted(node, side);
            let is_taken = site.get(beside) & across.bit() != 0 || site.get(node) & way.bit() != 0;
            if is_taken || self.plan.is_river(node.min(beside)) {
                return;
            }
            node = self.build(site, node, way, "Cut an avenue across a block, from {a} to {b}.");
            if self.plan.main_roads_at(to) > 0 {
                return;
            }
        }
    }
}

impl Machine for Town {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        let Some(&stage) = STAGES.get(self.stage) else { return false };
        let node = self.next;
        match stage {
            Stage::Survey => self.points.push(self.plan.place(node, &mut site.dice)),
            Stage::Avenues => {
                if self.plan.main_roads_at(node) == 2 && site.dice.chance(self.plan.bustle(node), 190) {
                    self.cut_avenue(site, node);
                }
            }
            Stage::MainRoads | Stage::Streets | Stage::Lanes => {
                let sides = site.sides(node);
                for way in [Direction::East, Direction::South].into_iter().filter(|way| sides & way.bit() != 0) {
                    self.consider(site, stage, node, way);
                }
            }
        }
        (self.stage, self.next) = if node == site.size.last() { (self.stage + 1, 0) } else { (self.stage, node + 1) };
        true
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.stage * size.cells() + self.next as usize, STAGES.len() * size.cells())
    }
}
