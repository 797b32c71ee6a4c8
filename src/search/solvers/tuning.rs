//! Which parts a best-first search is put together from.
//!
//! Each combination is another copy of `AStarSearch::step` to compile, so only those that a benchmark shows to pay
//! are here. Everything else goes through `AnyMoves`.

use super::astar::{AStarSearch, Lowest, LowestF};
use crate::search::driver::{Search, boxed, boxed_hot};
use crate::search::expander::{AnyMoves, GridMoves, GridSteps, Moves};
use crate::search::heuristic::Bound;
use crate::search::node_store::{Dense, FirstParent, Packed, Paged};
use crate::search::open_list::{BucketQueue, TieHeap};
use crate::search::options::{Heuristic, SearchOptions};
use crate::search::setup::{Queries, Setup};
use crate::world::{Space, World};

/// On a larger map, a short query spends most of its time waiting for the arrays of a dense store.
const CACHED_TILES: usize = 1 << 20;

pub(super) fn a_star(setup: &Setup<'_>) -> Box<dyn Search> {
    let tuned = match setup.world {
        _ if setup.follows_rules || !setup.has_default_estimate() => None,
        World::Tiles(tiles) if setup.queries == Queries::Many && tiles.node_count() > CACHED_TILES => {
            let moves = GridMoves::default();
            let open = BucketQueue::<u64>::new();
            let search = AStarSearch::new(moves, Paged::new(), open, Bound::default(), LowestF);
            (!tiles.is_rounded()).then(|| boxed_hot(tiles, search))
        }
        world => with_bound(world, Bound::default()),
    };
    tuned.unwrap_or_else(|| with_any_heuristic(setup, Lowest::F))
}

pub(super) fn dijkstra(setup: &Setup<'_>) -> Box<dyn Search> {
    let tuned = match setup.world {
        _ if setup.follows_rules => None,
        world @ World::Tiles(tiles) if world.has_equal_moves() => {
            let moves = GridMoves::default();
            let open = BucketQueue::<u64>::new();
            Some(boxed_hot(tiles, AStarSearch::new(moves, FirstParent::new(), open, Bound::ZERO, LowestF)))
        }
        world => with_bound(world, Bound::ZERO),
    };
    let options = SearchOptions { heuristic: Heuristic::Zero, ..setup.options };
    tuned.unwrap_or_else(|| with_any_heuristic(&Setup { options, ..*setup }, Lowest::F))
}

/// The fastest: h is in the kind's own type of cost, and the store is the leanest that the kind allows. None for a kind
/// that has no such parts.
pub(in crate::search) fn with_bound(world: &World, bound: Bound) -> Option<Box<dyn Search>> {
    let moves = GridMoves::default();
    Some(match world {
        World::Walls(walls) => {
            boxed_hot(walls, AStarSearch::new(moves, Packed::default(), BucketQueue::<u32>::new(), bound, LowestF))
        }
        World::Tiles(tiles) if !tiles.is_rounded() => {
            boxed_hot(tiles, AStarSearch::new(moves, Dense::default(), BucketQueue::<u64>::new(), bound, LowestF))
        }
        World::Graph(graph) => {
            boxed_hot(graph, AStarSearch::new(Moves, Dense::default(), BucketQueue::<f64>::new(), bound, LowestF))
        }
        _ => return None,
    })
}

/// The search on any maze and under any options.
pub(super) fn with_any_heuristic(setup: &Setup<'_>, priority: Lowest) -> Box<dyn Search> {
    let Setup { world, rules, .. } = *setup;
    if setup.follows_rules {
        let (moves, heuristic) = setup.moves_and_heuristic_by_rules();
        let nodes = Dense::new(rules.on_cheaper());
        let open = TieHeap::new(world, rules.ties);
        return boxed(world, AStarSearch::new(moves, nodes, open, heuristic, priority).testing_goal(rules.goal_test));
    }
    let open = BucketQueue::<f64>::new();
    let heuristic = setup.heuristic();
    match (world, GridSteps::of_walls(world)) {
        (_, Some(steps)) => boxed_hot(world, AStarSearch::new(steps, Dense::default(), open, heuristic, priority)),
        (World::Tiles(tiles), _) if !tiles.is_rounded() => {
            boxed(tiles, AStarSearch::new(GridMoves::default(), Dense::default(), open, heuristic, priority))
        }
        _ => boxed(world, AStarSearch::new(AnyMoves::default(), Dense::default(), open, heuristic, priority)),
    }
}
