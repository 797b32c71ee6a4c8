//! The solvers, each a state machine, and the table that lists them.

use std::time::Duration;

use crate::progress::{Cancelled, Progress};
use crate::world::{Maze, Node};

/// Where a search stands after a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// There is more to do.
    Running,
    /// It has a path to a goal.
    Found,
    /// It has proved that there is no path.
    NoPath,
    /// It has stopped without knowing.
    GaveUp,
}

/// Which part of a search did something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Searching from the start.
    Forward,
    /// Searching from the goals.
    Backward,
    /// Filling dead ends.
    Filling,
}

/// A node joining the frontier, or getting a new parent.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Opening {
    /// The node reached.
    pub node: Node,
    /// Where it was reached from; none for a node that a search begins at.
    pub parent: Option<Node>,
    /// The cost so far, in the user's units; the number of moves for a solver that ignores costs.
    pub g: f64,
    /// The weighted estimate of the cost to come; 0 for a solver that has none.
    pub h: f64,
    /// Which part of the search reached it.
    pub phase: Phase,
}

/// Hears what a search does. The first nodes are opened before anything is expanded; after that a step expands one
/// node, which has been opened before, and then opens others. Only a last step may expand nothing.
pub trait Observer {
    /// A node was taken from the frontier.
    fn expanded(&mut self, _node: Node, _phase: Phase) {}
    /// A node was reached.
    fn opened(&mut self, _opening: Opening) {}
}

impl Observer for () {}

/// A search under way. It is handed the same maze each time.
pub(crate) trait Run: Send {
    /// Takes up to `steps` steps.
    fn advance(&mut self, maze: &Maze, steps: u64, observer: Option<&mut dyn Observer>) -> Status;
}

/// The figure by which a solver picks its next node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ranking {
    /// The fewest moves: g is a layer.
    Layer,
    LowestG,
    LowestF,
    LowestH,
    /// It has no priority queue.
    Unranked,
}

/// What one step did, for a solver to put into words.
pub(crate) struct Step<'a> {
    pub(crate) place: &'a str,
    pub(crate) g: f64,
    pub(crate) h: f64,
    pub(crate) phase: Phase,
    /// Nodes reached for the first time.
    pub(crate) opened: usize,
    /// Nodes that were given a new parent.
    pub(crate) rerouted: usize,
    /// Whether this node had been expanded before.
    pub(crate) revisit: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Heuristic {
    #[default]
    Auto,
    Manhattan,
    Octile,
    Euclidean,
    Chebyshev,
    Zero,
}

impl Heuristic {
    pub(crate) const ALL: [Self; 6] =
        [Self::Auto, Self::Manhattan, Self::Octile, Self::Euclidean, Self::Chebyshev, Self::Zero];

    pub(crate) fn name(self) -> &'static str {
        ["auto", "manhattan", "octile", "euclidean", "chebyshev", "zero"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tuning {
    pub(crate) heuristic: Heuristic,
    /// From 0 to `MAX_WEIGHT`.
    pub(crate) weight: f64,
}

impl Default for Tuning {
    fn default() -> Self {
        Self { heuristic: Heuristic::Auto, weight: 1.0 }
    }
}

impl Tuning {
    pub(crate) const MAX_WEIGHT: f64 = 100.0;

    pub(crate) fn can_overestimate(&self, _maze: &Maze) -> bool {
        todo!()
    }
}

pub(crate) struct Solver {
    pub(crate) name: &'static str,
    /// For menus: 17 characters at most.
    pub(crate) label: &'static str,
    /// One sentence of 70 characters at most.
    pub(crate) summary: &'static str,
    pub(crate) ranking: Ranking,
    /// Whether `Tuning` changes it.
    pub(crate) uses_heuristic: bool,
    /// The error says what it needs, as in `needs a tile map with diagonal moves and equal costs`.
    pub(crate) applies: fn(&Maze) -> Result<(), &'static str>,
    pub(crate) promises_shortest: fn(&Maze, &Tuning) -> bool,
    /// Only for a maze that it applies to.
    pub(crate) start: fn(&Maze, &Tuning) -> Box<dyn Run>,
    /// A status line, within 78 characters when the figures are small.
    pub(crate) explain: fn(&Step<'_>) -> String,
}

/// In menu order.
pub(crate) static SOLVERS: &[&Solver] = &[];

impl Solver {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        SOLVERS.iter().copied().find(|solver| solver.name == name)
    }

    /// BFS where every move costs the same, otherwise A*.
    pub(crate) fn default_for(_maze: &Maze) -> &'static Self {
        todo!()
    }
}

/// A finished search, judged.
#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) status: Status,
    /// From start to goal, move by move; empty if none was found.
    pub(crate) path: Vec<Node>,
    pub(crate) cost: Option<f64>,
    /// How many times the observer would have heard `expanded`.
    pub(crate) expanded: u64,
    pub(crate) peak_frontier: usize,
    /// The solver's own, without the time taken to judge it.
    pub(crate) time: Duration,
}

impl Trial {
    /// Runs a solver unwatched, then finds the true shortest path if it does not promise one.
    /// `clock` gives the time since any fixed moment.
    pub(crate) fn run(
        _maze: &Maze,
        _solver: &Solver,
        _tuning: &Tuning,
        _progress: &Progress,
        _clock: &dyn Fn() -> Duration,
    ) -> Result<Self, Cancelled> {
        todo!()
    }

    pub(crate) fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    pub(crate) fn is_shortest(&self) -> bool {
        todo!()
    }

    /// The status line at the end, such as `Shortest path is 32 moves`.
    pub(crate) fn headline(&self) -> String {
        todo!()
    }

    /// For a table: `shortest`, `25% longer`, `no path` or `gave up`.
    pub(crate) fn verdict(&self) -> String {
        todo!()
    }
}
