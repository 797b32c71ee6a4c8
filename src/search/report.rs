//! A whole search, timed and judged against the true shortest path.

use std::cell::OnceCell;
use std::cmp::Ordering;
use std::time::Duration;

use super::driver::Search;
use super::event::Status;
use super::exact::{refine, shortest_search};
use super::options::{Revisit, SearchOptions};
use super::preparation::Preparation;
use super::rules::Structure;
use super::solver::Solver;
use crate::progress::{Cancelled, Progress};
use crate::world::{Maze, Node};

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
    pub(crate) steps: u64,
    /// The steps, less the one that took the goal if the course does not count it.
    pub(crate) expanded: u64,
    pub(crate) peak_frontier: usize,
    /// The bound of each round of an iterative search.
    pub(crate) bounds: Vec<f64>,
    /// The search's own, without the time taken to prepare or to judge it.
    pub(crate) time: Duration,
    /// None for a solver that needed no preparation.
    pub(crate) preparation_time: Option<Duration>,
    /// The shortest path, if there is one and the solver missed it.
    pub(crate) better: Option<Better>,
    /// The most successors that it was allowed to generate, for a search that has such a limit.
    pub(crate) limit: Option<u32>,
    /// Whether moves differ in cost, so that their number does not say it all.
    pub(crate) costs_differ: bool,
    /// Whether costs are lengths on the globe.
    pub(crate) is_in_metres: bool,
    /// Every place that an explorer stood on, in order.
    pub(crate) walk: Option<Vec<Node>>,
    /// For a path of waypoints, the cost of the best path on the grid.
    pub(crate) on_grid: Option<f64>,
    /// What an explorer or Theta* was allowed, if it gave up there.
    pub(crate) work_limit: Option<u64>,
}

/// The shortest path, which a solver missed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Better {
    pub(crate) moves: usize,
    pub(crate) cost: f64,
}

/// A maze's shortest path, found when it is first needed. It is empty if there is none.
pub(crate) type ShortestPath = OnceCell<Vec<Node>>;

impl Report {
    /// Runs a solver unwatched, then finds the true shortest path if it does not promise one.
    /// `clock` gives the time since any fixed moment.
    pub(crate) fn run(
        maze: &Maze,
        solver: &Solver,
        options: &SearchOptions,
        progress: &Progress,
        clock: &dyn Fn() -> Duration,
    ) -> Result<Self, Cancelled> {
        Self::run_beside(&ShortestPath::new(), maze, solver, options, progress, clock)
    }

    /// As `run`, for one of several solvers on a maze, which need its shortest path found only once.
    pub(crate) fn run_beside(
        shortest: &ShortestPath,
        maze: &Maze,
        solver: &Solver,
        options: &SearchOptions,
        progress: &Progress,
        clock: &dyn Fn() -> Duration,
    ) -> Result<Self, Cancelled> {
        let began = clock();
        let preparation = solver.prepare(maze.world(), options, progress)?;
        let preparation_time = (!preparation.is_empty()).then(|| clock().saturating_sub(began));
        let report = Self::run_prepared(shortest, maze, solver, options, &preparation, progress, clock)?;
        Ok(Self { preparation_time, ..report })
    }

    /// As `run_beside`, with a preparation that the solver `is_prepared_by`.
    pub(crate) fn run_prepared(
        shortest: &ShortestPath,
        maze: &Maze,
        solver: &Solver,
        options: &SearchOptions,
        preparation: &Preparation,
        progress: &Progress,
        clock: &dyn Fn() -> Duration,
    ) -> Result<Self, Cancelled> {
        let world = maze.world();
        let rules = solver.rules(world, options);
        let is_trusted = solver.promises_shortest(maze, options);
        let share = world.open_count() as u64;
        let total = if is_trusted { share } else { 2 * share };

        let began = clock();
        let mut search = solver.search_prepared(maze, options, preparation);
        let status = finish(&mut *search, maze, |done| progress.report(done.min(share), total))?;
        let path = search.path(world);
        let effort = search.effort().clone();
        let time = clock().saturating_sub(began);
        let walk = solver.explorer.map(|_| search.walker().map_or(vec![maze.start()], |walker| walker.walk().to_vec()));
        let expanded = search.walker().map_or(rules.expanded(effort.steps, status), |walker| walker.robot().expanded());
        let cost_of_lines = solver.is_any_angle().then(|| search.cost(world)).flatten();
        drop(search);

        if shortest.get().is_none() {
            let best = if status == Status::NoPath || status == Status::Found && is_trusted {
                path.clone()
            } else {
                let mut search = shortest_search(maze);
                finish(&mut *search, maze, |done| progress.report(share + done, total))?;
                search.path(world)
            };
            shortest.get_or_init(|| refine(maze, best));
        }
        let has_limit = solver.structure == Structure::Rounds || rules.revisit == Revisit::Always;
        let counts_work = solver.explorer.is_some() || solver.is_any_angle();
        let shortest = shortest.get().map_or(&[][..], Vec::as_slice);
        let judged = match cost_of_lines {
            Some(_) => {
                let on_grid = world.path_cost(shortest);
                Self { path, cost: cost_of_lines, on_grid, ..Self::of_path(maze, status, Vec::new(), &[]) }
            }
            None => Self::of_path(maze, status, path, shortest),
        };
        Ok(Self {
            steps: effort.steps,
            expanded,
            walk,
            work_limit: (status == Status::GaveUp && counts_work).then_some(options.work_limit),
            peak_frontier: effort.peak_frontier,
            bounds: effort.bounds,
            time,
            limit: has_limit.then_some(rules.limit),
            ..judged
        })
    }

    /// The true shortest path, as the report of a search that took no steps.
    pub(crate) fn shortest(maze: &Maze, progress: &Progress) -> Result<Self, Cancelled> {
        let mut search = shortest_search(maze);
        let status = finish(&mut *search, maze, |done| progress.report(done, maze.world().open_count() as u64))?;
        let path = refine(maze, search.path(maze.world()));
        Ok(Self::of_path(maze, status, path, &[]))
    }

    /// A legal path, or none, judged against the shortest. Its counts are all 0.
    pub(crate) fn of_path(maze: &Maze, status: Status, path: Vec<Node>, shortest: &[Node]) -> Self {
        let world = maze.world();
        let is_dearer = || path != shortest && world.compare_paths(&path, shortest) == Ordering::Greater;
        let missed = !shortest.is_empty() && (path.is_empty() || is_dearer());
        Self {
            status,
            cost: if path.is_empty() { None } else { world.path_cost(&path) },
            better: missed
                .then(|| Better { moves: shortest.len() - 1, cost: world.path_cost(shortest).unwrap_or_default() }),
            path,
            steps: 0,
            expanded: 0,
            peak_frontier: 0,
            bounds: Vec::new(),
            time: Duration::ZERO,
            preparation_time: None,
            limit: None,
            costs_differ: !world.has_equal_moves(),
            is_in_metres: world.is_in_metres(),
            walk: None,
            on_grid: None,
            work_limit: None,
        }
    }

    pub(crate) fn moves(&self) -> Option<usize> {
        self.path.len().checked_sub(1)
    }

    pub(crate) fn is_shortest(&self) -> bool {
        self.status == Status::Found && self.better.is_none() && self.on_grid.is_none()
    }
}

fn finish(
    search: &mut dyn Search,
    maze: &Maze,
    report: impl Fn(u64) -> Result<(), Cancelled>,
) -> Result<Status, Cancelled> {
    loop {
        report(search.effort().steps)?;
        match search.advance(maze.world(), BATCH, None) {
            Status::Running => {}
            status => return Ok(status),
        }
    }
}
