//! A*: expands the lowest f = g + h, and of those the lowest h.

use super::best_first::{exact, guided};
use super::guide::{Bound, Tuned};
use super::{Ranking, Solver};
use crate::world::with_space;

pub(super) static SOLVER: Solver = Solver {
    name: "astar",
    label: "A*",
    summary: "Takes the lowest cost so far plus an estimate of the cost to come.",
    ranking: Ranking::LowestF,
    uses_heuristic: true,
    applies: |_| Ok(()),
    promises_shortest: |maze, tuning| !tuning.can_overestimate(maze),
    start: |maze, tuning| {
        with_space!(maze.world(), space => match Bound::suits(maze, tuning) {
            true => exact(space, Bound::default()),
            false => guided(space, Tuned::new(tuning)),
        })
    },
    explain: |step| format!("A* took {}, the lowest f: {}. {}", step.place, step.sum(), step.outcome()),
};
