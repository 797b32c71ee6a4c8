//! Jump point search: A* that skips along straight and diagonal lines to the tiles where a shortest path may turn.

use std::collections::HashMap;

use super::astar::{AStarSearch, LowestF};
use crate::search::driver::{Search, boxed, boxed_hot};
use crate::search::expander::{Expander, Successor};
use crate::search::heuristic::{Bound, Chosen};
use crate::search::jump_points::{Jump, Scanner};
use crate::search::node_store::{Dense, Parent};
use crate::search::open_list::BucketQueue;
use crate::search::options::Setting;
use crate::search::preparation::Survey;
use crate::search::rules::Structure;
use crate::search::setup::Setup;
use crate::search::solver::{Promise, Ranking, Solver};
use crate::search::step::Step;
use crate::words;
use crate::world::{Diagonal, Node, Tiles, World};

/// A tile's successors are the jump points that follow it, and a parent is a packed `Jump`.
struct JumpPoints {
    scanner: Scanner,
    /// Whether a tile goes on only in the ways that suit how it was reached. That relies on its having been reached the
    /// cheapest way: with an estimate that overestimates, some tiles would never be reached at all.
    prunes: bool,
}

impl Expander<Tiles> for JumpPoints {
    type Cost = u64;
    type Parent = u32;

    fn begin(&mut self, tiles: &Tiles, goals: &[Node], _: bool) -> usize {
        self.scanner.set_goals(tiles, goals);
        tiles.size().cells()
    }

    #[inline(always)]
    fn successors(&mut self, tiles: &Tiles, tile: Node, parent: u32, mut visit: impl FnMut(Successor<u64, u32>)) {
        let came = (parent != u32::ROOT && self.prunes).then(|| Jump::unpack(parent).way);
        let units = u64::from(tiles.cost_range().0);
        self.scanner.jumps(
            tiles,
            tile,
            came,
            #[inline(always)]
            |next, jump| {
                visit(Successor::new(next, u64::from(jump.length) * Tiles::length(jump.way) * units, jump.pack()))
            },
        );
    }

    fn parent(&self, tiles: &Tiles, tile: Node, parent: u32) -> Node {
        let Jump { way, length } = Jump::unpack(parent);
        tile.wrapping_sub(tiles.size().shifted(0, way).wrapping_mul(length))
    }

    fn dearest_move(&self, tiles: &Tiles, _: Node) -> f64 {
        tiles.dearest_move() as f64
    }

    fn unit(&self, tiles: &Tiles) -> f64 {
        tiles.cost_of_one()
    }

    fn cuts_loops(&self) -> bool {
        !self.prunes
    }

    /// With the tiles between the jump points.
    fn path(&self, tiles: &Tiles, end: Node, parent_of: impl Fn(Node) -> u32) -> Vec<Node> {
        let mut tile = end;
        let mut path = vec![end];
        while let Some(jump) = Some(parent_of(tile)).filter(|&parent| parent != u32::ROOT).map(Jump::unpack) {
            for _ in 0..jump.length {
                tile = tiles.size().shifted(tile, jump.way.opposite());
                path.push(tile);
            }
        }
        path.reverse();
        // With an estimate that overestimates, two jumps may cross.
        if self.prunes { path } else { without_loops(&path) }
    }
}

fn without_loops(walk: &[Node]) -> Vec<Node> {
    let last_visits: HashMap<Node, usize> = walk.iter().copied().zip(0..).collect();
    std::iter::successors(walk.first().copied(), |tile| walk.get(last_visits[tile] + 1).copied()).collect()
}

const NEEDS: &str = "needs a tile map with diagonal moves and equal costs";

fn uniform_tiles(world: &World) -> Option<&Tiles> {
    let World::Tiles(tiles) = world else { return None };
    (tiles.diagonal() != Diagonal::Never && tiles.has_one_cost() && tiles.cost_range().0 > 0).then_some(tiles)
}

fn start(setup: &Setup<'_>) -> Box<dyn Search> {
    let Some(tiles) = uniform_tiles(setup.world) else { unreachable!("jump point search {NEEDS}") };
    let prunes = !Chosen::can_overestimate(setup.world, None, &[], &setup.options);
    // Each search has its own copy, to write its goals into.
    let scanner = Scanner::clone(setup.preparation.jump_points.as_ref().expect("its row asks for the survey"));
    let expander = JumpPoints { scanner, prunes };
    let nodes = Dense::default();
    match setup.has_default_estimate() {
        true => {
            boxed_hot(tiles, AStarSearch::new(expander, nodes, BucketQueue::<u64>::new(), Bound::default(), LowestF))
        }
        false => boxed(tiles, AStarSearch::new(expander, nodes, BucketQueue::<f64>::new(), setup.heuristic(), LowestF)),
    }
}

fn explain(step: &Step<'_>) -> String {
    let outcome = match step.opened + step.rerouted {
        _ if step.is_goal => step.outcome(),
        0 => "Its scans found nothing new.".to_owned(),
        count => format!("Its scans found {}.", words::counted(count as u64, "jump point")),
    };
    format!("JPS took {}, f {}. {outcome}", step.place, step.sum())
}

impl Solver {
    /// Jump point search, for a tile map with diagonal moves and one cost. It first surveys the whole map.
    pub const JUMP_POINTS: &Self = &Self {
        name: "jps",
        label: "Jump points",
        summary: "A* that leaps over open ground and stops only where a path may turn.",
        ranking: Ranking::LowestF,
        structure: Structure::ByCost,
        takes: &[Setting::Heuristic, Setting::Weight],
        preprocesses: true,
        survey: Some(Survey::JumpPoints),
        applies: |world| uniform_tiles(world).map(drop).ok_or(NEEDS),
        promise: Promise::LowestCost,
        start,
        explain,
        ..Self::DEFAULTS
    };
}
