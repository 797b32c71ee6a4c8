//! The right answers, from the `pathfinding` crate.

use std::time::Duration;

use crate::progress::Progress;
use crate::search::{Report, SearchOptions, Solver};
use crate::world::{Maze, Node, World};

/// Fine enough that rounding each move hides no real difference.
const SCALE: f64 = 1e15;

/// The cost of the cheapest path from a node to one of the goals.
pub(super) fn least_cost(world: &World, from: Node, goals: &[Node]) -> Option<f64> {
    let moves = |&from: &Node| {
        world.neighbours(from).into_iter().map(move |to| (to, (world.move_cost(from, to).unwrap() * SCALE) as u128))
    };
    pathfinding::prelude::dijkstra(&from, moves, |node| goals.contains(node)).map(|(_, cost)| cost as f64 / SCALE)
}

pub(super) fn is_close(a: f64, b: f64, tolerance: f64) -> bool {
    (a - b).abs() <= tolerance * a.max(b)
}

pub(super) fn trial(maze: &Maze, solver: &Solver, tuning: &SearchOptions) -> Report {
    Report::run(maze, solver, tuning, &Progress::default(), &|| Duration::ZERO).unwrap()
}
