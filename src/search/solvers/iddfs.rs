//! Iterative deepening depth-first search: IDA* that counts moves and has no estimate, so the bound is a depth.

use super::ida_star::{IterativeDeepening, outcome};
use crate::search::driver::boxed;
use crate::search::options::Setting;
use crate::search::rules::Structure;
use crate::search::solver::{Promise, Solver};

impl Solver {
    /// Iterative deepening depth-first search: the fewest moves. It gives up at
    /// [`SearchOptions::limit`](crate::SearchOptions::limit).
    pub const IDDFS: &Self = &Self {
        name: "iddfs",
        label: "Deepening DFS",
        summary: "Searches depth-first to one move, then two, then three, and so on.",
        structure: Structure::Rounds,
        takes: &[Setting::Order, Setting::Course],
        promise: Promise::FewestMoves,
        start: |setup| boxed(setup.world, IterativeDeepening::new(setup.moves(), None, setup.rules)),
        explain: |step| {
            let bound = step.bound.map_or(0.0, |(bound, _)| bound);
            format!("IDDFS took {}, {} deep, bound {bound}. {}", step.place, step.g, outcome(step))
        },
        ..Self::DEFAULTS
    };
}
