use super::expander::AnyMoves;
use super::heuristic::{Chosen, MAX_TARGETS};
use super::options::{Heuristic, SearchOptions};
use super::preparation::Preparation;
use super::rules::Rules;
use crate::world::World;

/// All that a solver needs in order to choose its parts.
pub(super) struct Setup<'a> {
    pub(super) world: &'a World,
    pub(super) options: SearchOptions,
    pub(super) rules: Rules,
    /// Whether the user has set rules or a table of estimates. The parts that are tuned for speed follow neither.
    pub(super) follows_rules: bool,
    pub(super) preparation: &'a Preparation,
    pub(super) queries: Queries,
}

/// What a search is being made for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Queries {
    One { goal_count: usize },
    Many,
}

impl Setup<'_> {
    /// Whether h is the maze's own bound, unweighted, to few enough goals that `Bound` can try each.
    pub(super) fn has_default_estimate(&self) -> bool {
        let has_many_goals = matches!(self.queries, Queries::One { goal_count } if goal_count > MAX_TARGETS);
        self.options.heuristic == Heuristic::Auto && self.options.weight == 1.0 && !has_many_goals
    }

    pub(super) fn heuristic(&self) -> Chosen {
        Chosen::new(&self.options, self.preparation.landmarks.clone())
    }

    /// For a solver that ignores costs.
    pub(super) fn moves(&self) -> AnyMoves {
        if self.follows_rules { AnyMoves::by_rules(self.world, &self.rules, 1.0) } else { AnyMoves::default() }
    }

    /// The heuristic is in the units of the moves.
    pub(super) fn moves_and_heuristic_by_rules(&self) -> (AnyMoves, Chosen) {
        let moves = AnyMoves::by_rules(self.world, &self.rules, self.options.weight);
        let heuristic = self.heuristic().with_table(self.world, &self.options, moves.scale());
        (moves, heuristic)
    }
}
