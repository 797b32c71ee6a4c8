//! A whole search, timed and judged against the true shortest path.

use std::time::Duration;

use super::{Run, SearchOptions, Solver, Status};
use crate::progress::{Cancelled, Progress};
use crate::words;
use crate::world::{Arithmetic, Maze, Node, Space, with_space};

/// A few milliseconds of steps.
const BATCH: u64 = 1 << 16;

/// A finished search, judged.
#[derive(Clone, Debug)]
pub(crate) struct Report {
    pub(crate) status: Status,
    /// From start to goal, move by move; empty if none was found.
    pub(crate) path: Vec<Node>,
    pub(crate) cost: Option<f64>,
    /// How many times the observer would have heard `expanded`.
    pub(crate) expanded: u64,
    pub(crate) peak_frontier: usize,
    /// The solver's own, without the time taken to judge it.
    pub(crate) time: Duration,
    /// The shortest path, if there is one and the solver missed it.
    pub(crate) better: Option<Better>,
    /// Whether moves differ in cost, so that their number does not say it all.
    costs_differ: bool,
}

/// The shortest path, which a solver missed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Better {
    pub(crate) moves: usize,
    pub(crate) cost: f64,
}

impl Report {
    /// Runs a solver unwatched, then finds the true shortest path if it does not promise one.
    /// `clock` gives the time since any fixed moment.
    pub(crate) fn run(
        maze: &Maze,
        solver: &Solver,
        tuning: &SearchOptions,
        progress: &Progress,
        clock: &dyn Fn() -> Duration,
    ) -> Result<Self, Cancelled> {
        let world = maze.world();
        let trusted = (solver.promises_shortest)(maze, tuning);
        let share = world.open_count() as u64;
        let total = if trusted { share } else { 2 * share };

        let began = clock();
        let mut run = (solver.start)(maze, tuning);
        let status = finish(&mut *run, maze, |done| progress.report(done.min(share), total))?;
        let (path, tally) = (run.path(maze), run.tally());
        let time = clock().saturating_sub(began);
        drop(run);

        let better = match status {
            _ if trusted => None,
            Status::NoPath => None,
            _ => better_than(&path, maze, |done| progress.report(share + done, total))?,
        };
        Ok(Self {
            status,
            cost: if path.is_empty() { None } else { world.path_cost(&path) },
            path,
            expanded: tally.expanded,
            peak_frontier: tally.peak_frontier,
            time,
            better,
            costs_differ: !world.has_equal_moves(),
        })
    }

    pub(crate) fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    pub(crate) fn is_shortest(&self) -> bool {
        self.status == Status::Found && self.better.is_none()
    }

    /// The status line at the end, such as `Shortest path is 32 moves`.
    pub(crate) fn headline(&self) -> String {
        let length = |moves: usize, cost: f64| match self.costs_differ {
            true => format!("{moves} moves, cost {}", words::decimal(cost)),
            false => format!("{moves} moves"),
        };
        match (self.moves().zip(self.cost), self.better) {
            (Some((moves, cost)), None) => format!("Shortest path is {}", length(moves, cost)),
            (Some((moves, cost)), Some(best)) => {
                let least = if self.costs_differ { words::decimal(best.cost) } else { best.moves.to_string() };
                format!("Found a path of {}, {} than the shortest ({least})", length(moves, cost), self.verdict())
            }
            (None, _) if self.status == Status::NoPath => "Path not found".to_owned(),
            (None, Some(best)) => {
                format!("Gave up, going in circles; it missed a path of {}", length(best.moves, best.cost))
            }
            (None, None) => "Gave up, going in circles; it cannot tell whether there is a path".to_owned(),
        }
    }

    /// For a table: `shortest`, `25% longer`, `no path` or `gave up`.
    pub(crate) fn verdict(&self) -> String {
        match (self.cost, self.better) {
            (Some(_), None) => "shortest".to_owned(),
            (Some(cost), Some(best)) => longer(cost, best.cost),
            (None, _) if self.status == Status::NoPath => "no path".to_owned(),
            (None, _) => "gave up".to_owned(),
        }
    }
}

/// Never rounds a real difference to 0%.
fn longer(cost: f64, least: f64) -> String {
    match (cost - least) / least * 100.0 {
        percent if !percent.is_finite() => "longer".to_owned(),
        ..0.1 => "<0.1% longer".to_owned(),
        percent @ ..0.95 => format!("{percent:.1}% longer"),
        percent => format!("{}% longer", words::grouped(percent.round() as u64)),
    }
}

fn finish(run: &mut dyn Run, maze: &Maze, report: impl Fn(u64) -> Result<(), Cancelled>) -> Result<Status, Cancelled> {
    loop {
        report(run.tally().expanded)?;
        match run.advance(maze, BATCH, None) {
            Status::Running => {}
            status => return Ok(status),
        }
    }
}

/// The shortest path, if there is one and `path` is empty or dearer.
fn better_than(
    path: &[Node],
    maze: &Maze,
    report: impl Fn(u64) -> Result<(), Cancelled>,
) -> Result<Option<Better>, Cancelled> {
    let mut run = (Solver::default_for(maze).start)(maze, &SearchOptions::default());
    finish(&mut *run, maze, report)?;
    let best = run.path(maze);
    let missed =
        !best.is_empty() && (path.is_empty() || with_space!(maze.world(), space => is_dearer(space, path, &best)));
    Ok(missed.then(|| Better { moves: best.len() - 1, cost: maze.world().path_cost(&best).unwrap_or_default() }))
}

/// Compares in the space's own units, in which only a road map's sums are rounded.
fn is_dearer<S: Space>(space: &S, path: &[Node], best: &[Node]) -> bool {
    let cheapest_move = |pair: &[Node]| {
        let mut lowest = None;
        space.moves(pair[0], |to, cost| {
            if to == pair[1] && lowest.is_none_or(|lowest| cost < lowest) {
                lowest = Some(cost);
            }
        });
        lowest
    };
    let total = |path: &[Node]| path.windows(2).filter_map(cheapest_move).fold(S::Cost::ZERO, S::Cost::plus);
    total(path).exceeds(total(best), path.len() + best.len())
}
