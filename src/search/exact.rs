//! The true shortest path, which every other is judged against.

use super::algorithm::Algorithm;
use super::driver::{Driver, Search};
use super::expander::Moves;
use super::heuristic::Bound;
use super::node_store::Dense;
use super::open_list::BucketQueue;
use super::options::SearchOptions;
use super::restricted::obeying;
use super::solver::Solver;
use super::solvers::astar::{AStarSearch, LowestF};
use super::solvers::tuning::with_bound;
use crate::world::{Graph, Kind, Maze, Node, Space, World};

/// The fastest search that is sure of the shortest path. It takes no notice of a table of estimates.
pub(super) fn shortest_search(maze: &Maze) -> Box<dyn Search> {
    let world = maze.world();
    if world.has_equal_moves() {
        return Solver::BFS.search(maze, &SearchOptions::default());
    }
    if world.kind() != Kind::Graph {
        return Solver::A_STAR.search(maze, &SearchOptions::default());
    }
    let mut search = obeying(world, |world| with_bound(world, Bound::default()).expect("a road map has a bound"));
    search.restart(world, maze.start(), maze.goals());
    search
}

/// A search of a road map adds floats, whose rounding can hide a small difference between vast sums. Where it could
/// have, this searches again in whole numbers. Otherwise it gives `path` back.
pub(super) fn refine(maze: &Maze, path: Vec<Node>) -> Vec<Node> {
    let world = maze.world();
    let (World::Graph(graph), Some(scale)) = (world, world.decimal_scale()) else { return path };
    let roundings = if scale == 1.0 { 1 } else { 2 * path.len() };
    if world.path_cost(&path).is_none_or(|cost| cost * scale * roundings as f64 * f64::EPSILON < 1.0) {
        return path;
    }
    let approaches = world.approaches();
    let space = WholeWeights { graph: approaches.map_or(graph, |approaches| approaches.graph()), scale };
    let goals = approaches.map_or_else(|| maze.goals().to_vec(), |approaches| approaches.nodes_at(maze.goals()));
    let mut driver =
        Driver::new(AStarSearch::new(Moves, Dense::default(), BucketQueue::<u64>::new(), Bound::ZERO, LowestF));
    driver.restart(maze.start(), &goals, &|_| true);
    driver.advance(&space, u64::MAX, &mut ());
    let place = |node| approaches.map_or(node, |approaches| approaches.place(node));
    let other: Vec<Node> = driver.algorithm.path(&space).into_iter().map(place).collect();
    if !other.is_empty() && world.compare_paths(&other, &path).is_lt() { other } else { path }
}

struct WholeWeights<'a> {
    graph: &'a Graph,
    scale: f64,
}

impl Space for WholeWeights<'_> {
    type Cost = u64;

    fn node_count(&self) -> usize {
        self.graph.node_count()
    }

    fn moves(&self, from: Node, mut visit: impl FnMut(Node, u64)) {
        self.graph.moves(from, |to, weight| visit(to, (weight * self.scale).round() as u64));
    }
}
