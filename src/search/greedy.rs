//! Greedy best-first search: expands the node that looks closest to a goal.

use super::best_first::guided;
use super::guide::{Guide, Rank, Tuned};
use super::terrain::Ground;
use super::{Ranking, Solver};
use crate::words;
use crate::world::{Arithmetic, Node, with_space};

pub(super) static SOLVER: Solver = Solver {
    name: "greedy",
    label: "Greedy",
    summary: "Takes the node that looks closest to the goal, whatever it has cost.",
    ranking: Ranking::LowestH,
    uses_heuristic: true,
    applies: |_| Ok(()),
    promises_shortest: |_, _| false,
    start: |maze, tuning| with_space!(maze.world(), space => guided(space, CostToCome(Tuned::new(tuning)))),
    explain: |step| {
        format!("Greedy took {}, which looks closest: h {}. {}", step.place, words::decimal(step.h), step.outcome())
    },
};

struct CostToCome(Tuned);

impl<S: Ground> Guide<S> for CostToCome {
    fn aim(&mut self, space: &S, targets: &[Node]) {
        self.0.aim(space, targets);
    }

    #[inline]
    fn rank(&self, space: &S, node: Node, g: S::Cost) -> Rank {
        let h = self.0.estimate(space, node);
        Rank { key: h.key(), tie: g.short_key(), h }
    }

    fn reach(&self, space: &S) -> u64 {
        self.0.reach(space)
    }
}
