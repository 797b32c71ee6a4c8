//! One step of a search, and the phrases that solvers share to explain it.

use super::event::Phase;
use crate::words;

/// What one step did, for a solver to put into words.
pub(crate) struct Step<'a> {
    pub(crate) place: &'a str,
    pub(crate) g: f64,
    pub(crate) h: f64,
    pub(crate) phase: Phase,
    /// Nodes that joined the frontier.
    pub(crate) opened: usize,
    /// Nodes of the frontier that were given a new parent.
    pub(crate) rerouted: usize,
    /// Whether this node had been expanded before.
    pub(crate) revisit: bool,
    /// Whether the search ended by taking this node.
    pub(crate) is_goal: bool,
    /// Whether it ended by finding a goal among this node's successors.
    pub(crate) saw_goal: bool,
    /// The bound of an iterative search's round, and that of the next if this step ended it.
    pub(crate) bound: Option<(f64, Option<f64>)>,
}

impl Step<'_> {
    /// The sentence that ends most explanations.
    pub(super) fn outcome(&self) -> String {
        let neighbours = |count: usize| words::counted(count as u64, "neighbour");
        match (self.opened, self.rerouted) {
            _ if self.is_goal => "That is the goal.".to_owned(),
            (0, 0) => "Nothing new from here.".to_owned(),
            (opened, 0) => format!("It opened {}.", neighbours(opened)),
            (0, rerouted) => format!("It rerouted {}.", neighbours(rerouted)),
            (opened, rerouted) => format!("It opened {opened}, rerouted {rerouted}."),
        }
    }

    /// Where this side of a two-way search began.
    pub(super) fn origin(&self) -> &'static str {
        if self.phase == Phase::Backward { "goal" } else { "start" }
    }

    /// As in `28 = g 20 + h 8`.
    pub(super) fn sum(&self) -> String {
        let [f, g, h] = [self.g + self.h, self.g, self.h].map(words::decimal);
        format!("{f} = g {g} + h {h}")
    }
}
