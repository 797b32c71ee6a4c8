//! Greedy best-first search: A* with h alone for a priority.

use super::astar::{Priority, best_first};
use crate::search::open_list::Entry;
use crate::search::options::Setting;
use crate::search::rules::Structure;
use crate::search::solver::{Ranking, Solver};
use crate::words;
use crate::world::{Cost, Node};

/// The lowest h, and of those the lowest g.
struct LowestH;

impl Priority for LowestH {
    #[inline(always)]
    fn entry<C: Cost, V: Cost>(node: Node, _: V, g: C, h: V) -> Entry {
        Entry::new(h.key(), g.short_key(), node)
    }
}

impl Solver {
    /// Greedy best-first search: the node that looks closest to a goal. Its path may not be the shortest.
    pub const GREEDY: &Self = &Self {
        name: "greedy",
        label: "Greedy",
        summary: "Takes the node that looks closest to the goal, whatever it has cost.",
        ranking: Ranking::LowestH,
        structure: Structure::ByEstimate,
        takes: Setting::OF_BEST_FIRST,
        start: best_first::<LowestH>,
        explain: |step| {
            format!("Greedy took {}, which looks closest: h {}. {}", step.place, words::decimal(step.h), step.outcome())
        },
        ..Self::DEFAULTS
    };
}
