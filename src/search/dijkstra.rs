//! Dijkstra's algorithm: expands the node that is cheapest to reach.

use super::best_first::{BestFirst, exact};
use super::guide::{Guide, Rank};
use super::ledger::{FirstWay, Ledger};
use super::run::boxed;
use super::terrain::Terrain;
use super::{Ranking, Solver};
use crate::words;
use crate::world::{Arithmetic, Node, World, with_space};

pub(super) static SOLVER: Solver = Solver {
    name: "dijkstra",
    label: "Dijkstra",
    summary: "Takes the node that is cheapest to reach, wherever the goal lies.",
    ranking: Ranking::LowestG,
    uses_heuristic: false,
    applies: |_| Ok(()),
    promises_shortest: |_, _| true,
    start: |maze, _| match maze.world() {
        world @ World::Tiles(tiles) if world.has_equal_moves() => {
            boxed(tiles, BestFirst::new(tiles, FirstWay::new(), CostSoFar))
        }
        world => with_space!(world, space => exact(space, CostSoFar)),
    },
    explain: |step| {
        format!("Dijkstra took {}, the cheapest to reach: g {}. {}", step.place, words::decimal(step.g), step.outcome())
    },
};

struct CostSoFar;

impl<S: Terrain> Guide<S> for CostSoFar {
    fn aim(&mut self, _: &S, _: &[Node]) {}

    #[inline(always)]
    fn rank(&self, _: &S, _: Node, g: S::Cost) -> Rank {
        Rank { key: g.key(), tie: 0, h: 0.0 }
    }
}
