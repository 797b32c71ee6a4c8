//! Dijkstra's algorithm, or uniform-cost search: A* with h = 0.

use super::astar::{AStarSearch, LowestF, best_first, lean};
use crate::search::driver::{Search, boxed};
use crate::search::heuristic::NoEstimate;
use crate::search::node_store::FirstParent;
use crate::search::open_list::BucketQueue;
use crate::search::options::{Heuristic, SearchOptions, Setting};
use crate::search::rules::Structure;
use crate::search::searchable::Searchable;
use crate::search::solver::{Promise, Ranking, Setup, Solver};
use crate::words;
use crate::world::{World, with_space};

fn start(setup: &Setup<'_>) -> Box<dyn Search> {
    match setup.world {
        _ if setup.is_by_the_book => best_first::<LowestF>(&Setup {
            options: SearchOptions { heuristic: Heuristic::Zero, ..setup.options },
            ..*setup
        }),
        world @ World::Tiles(tiles) if world.has_equal_moves() => {
            boxed(tiles, AStarSearch::<_, _, BucketQueue<u64>, _>::new(tiles.forward(), FirstParent::new(), NoEstimate))
        }
        world => with_space!(world, space => lean(space, NoEstimate)),
    }
}

impl Solver {
    /// Dijkstra's algorithm: the node that is cheapest to reach.
    pub const DIJKSTRA: &Self = &Self {
        name: "dijkstra",
        aliases: &["ucs"],
        label: "Dijkstra",
        summary: "Takes the node that is cheapest to reach, wherever the goal lies.",
        ranking: Ranking::LowestG,
        structure: Structure::ByCost,
        takes: &[
            Setting::Order,
            Setting::Ties,
            Setting::GoalTest,
            Setting::Revisit,
            Setting::Reopening,
            Setting::Course,
        ],
        promise: Promise::LowestCost,
        start,
        explain: |step| {
            format!(
                "Dijkstra took {}, the cheapest to reach: g {}. {}",
                step.place,
                words::decimal(step.g),
                step.outcome()
            )
        },
        ..Self::DEFAULTS
    };
}
