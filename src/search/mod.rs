//! The solvers, each a state machine, and the table that lists them.

mod astar;
mod best_first;
mod bfs;
mod bi_astar;
mod bi_bfs;
mod dead_end;
mod dfs;
mod dijkstra;
mod front;
mod goals;
mod greedy;
mod guide;
mod jps;
mod ledger;
mod library;
mod observer;
mod options;
mod report;
mod run;
mod session;
mod terrain;
#[cfg(test)]
mod tests;
mod tree;
mod wall_follower;

pub use library::{AStar, Bfs, Path, shortest_path};
pub use observer::{Observer, Opening, Phase, Status};
pub(crate) use options::{Heuristic, SearchOptions};
pub(crate) use report::Report;
pub(crate) use run::Run;
pub(crate) use session::{Answer, Session};

use crate::words;
use crate::world::Maze;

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

impl Step<'_> {
    /// The sentence that ends most explanations.
    fn outcome(&self) -> String {
        let neighbours = |count: usize| words::counted(count as u64, "neighbour");
        match (self.opened, self.rerouted) {
            (0, 0) => "Nothing new from here.".to_owned(),
            (opened, 0) => format!("It opened {}.", neighbours(opened)),
            (0, rerouted) => format!("It rerouted {}.", neighbours(rerouted)),
            (opened, rerouted) => format!("It opened {opened}, rerouted {rerouted}."),
        }
    }

    /// Where this side of a two-way search began.
    fn origin(&self) -> &'static str {
        if self.phase == Phase::Backward { "goal" } else { "start" }
    }

    /// As in `28 = g 20 + h 8`.
    fn sum(&self) -> String {
        let [f, g, h] = [self.g + self.h, self.g, self.h].map(words::decimal);
        format!("{f} = g {g} + h {h}")
    }
}

pub(crate) struct Solver {
    pub(crate) name: &'static str,
    /// For menus: 17 characters at most.
    pub(crate) label: &'static str,
    /// One sentence of 70 characters at most.
    pub(crate) summary: &'static str,
    pub(crate) ranking: Ranking,
    /// Whether `SearchOptions` changes it.
    pub(crate) uses_heuristic: bool,
    /// The error says what it needs, as in `needs a tile map with diagonal moves and equal costs`.
    pub(crate) applies: fn(&Maze) -> Result<(), &'static str>,
    pub(crate) promises_shortest: fn(&Maze, &SearchOptions) -> bool,
    /// Only for a maze that it applies to.
    pub(crate) start: fn(&Maze, &SearchOptions) -> Box<dyn Run>,
    /// A status line, within 78 characters when the figures are small.
    pub(crate) explain: fn(&Step<'_>) -> String,
}

/// In menu order.
pub(crate) static SOLVERS: &[&Solver] = &[
    &bfs::SOLVER,
    &astar::SOLVER,
    &dijkstra::SOLVER,
    &greedy::SOLVER,
    &dfs::SOLVER,
    &bi_bfs::SOLVER,
    &bi_astar::SOLVER,
    &jps::SOLVER,
    &wall_follower::SOLVER,
    &dead_end::SOLVER,
];

impl Solver {
    #[cfg(test)]
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        SOLVERS.iter().copied().find(|solver| solver.name == name)
    }

    /// BFS where every move costs the same, otherwise A*.
    pub(crate) fn default_for(maze: &Maze) -> &'static Self {
        if maze.world().has_equal_moves() { &bfs::SOLVER } else { &astar::SOLVER }
    }
}
