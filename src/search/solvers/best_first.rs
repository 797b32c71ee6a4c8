//! A*, Dijkstra's algorithm and greedy search: three rows in the table, and one loop, which is in `astar.rs`.

use super::astar::Lowest;
use super::tuning;
use crate::search::options::Setting;
use crate::search::rules::Structure;
use crate::search::solver::{Promise, Ranking, Solver};
use crate::words;

impl Solver {
    /// A*: the lowest cost so far plus an estimate of the cost to come.
    pub const A_STAR: &Self = &Self {
        name: "astar",
        label: "A*",
        summary: "Takes the lowest cost so far plus an estimate of the cost to come.",
        ranking: Ranking::LowestF,
        structure: Structure::ByCost,
        takes: Setting::OF_BEST_FIRST,
        promise: Promise::LowestCost,
        start: tuning::a_star,
        explain: |step| format!("A* took {}, the lowest f: {}. {}", step.place, step.sum(), step.outcome()),
        ..Self::DEFAULTS
    };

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
        start: tuning::dijkstra,
        explain: |step| {
            let g = words::decimal(step.g);
            format!("Dijkstra took {}, the cheapest to reach: g {g}. {}", step.place, step.outcome())
        },
        ..Self::DEFAULTS
    };

    /// Greedy best-first search: the node that looks closest to a goal. Its path may not be the shortest.
    pub const GREEDY: &Self = &Self {
        name: "greedy",
        label: "Greedy",
        summary: "Takes the node that looks closest to the goal, whatever it has cost.",
        ranking: Ranking::LowestH,
        structure: Structure::ByEstimate,
        takes: Setting::OF_BEST_FIRST,
        start: |setup| tuning::with_any_heuristic(setup, Lowest::H),
        explain: |step| {
            format!("Greedy took {}, which looks closest: h {}. {}", step.place, words::decimal(step.h), step.outcome())
        },
        ..Self::DEFAULTS
    };
}
