//! A row of the Algorithms pane: anything that can give a search to step through.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use super::review::Review;
use crate::progress::{Cancelled, Progress};
use crate::replay::{HierarchyReplay, Replay, Route};
use crate::search::{Heuristic, Preparation, Report, SOLVERS, SearchOptions, ShortestPath, Solver, Soundness};
use crate::world::{Maze, Node, World};

/// A search's result, and the means to show any step of it.
pub(super) struct Recording {
    pub(super) report: Report,
    pub(super) path: Route,
    pub(super) replay: Replay,
    pub(super) hierarchy: Option<HierarchyReplay>,
    pub(super) promises_shortest: bool,
    pub(super) landmarks: Vec<Node>,
    /// What there is to know about the estimates, before the first step.
    pub(super) remark: Option<String>,
}

impl Recording {
    /// One that promises nothing, and has nothing to say of its estimates.
    pub(super) fn new(report: Report, replay: Replay) -> Self {
        let path = Route::new(report.path.clone());
        Self { report, path, replay, hierarchy: None, promises_shortest: false, landmarks: Vec::new(), remark: None }
    }
}

pub(super) trait Runnable: Send + Sync {
    /// The solver whose rules it follows.
    fn solver(&self) -> &'static Solver;

    /// Unique in the list, and fit for a file's name.
    fn name(&self) -> &'static str {
        self.solver().name
    }

    fn label(&self) -> &'static str {
        self.solver().label
    }

    fn summary(&self) -> &'static str {
        self.solver().summary
    }

    /// The error says what it needs of a maze.
    fn applies(&self, maze: &Maze) -> Result<(), &'static str> {
        (self.solver().applies)(maze.world())
    }

    /// What marking found of its latest recording, if it is the user's own.
    fn review(&self) -> Option<Arc<Review>> {
        None
    }

    /// Runs in a job, so it may take long.
    fn record(
        &self,
        maze: &Maze,
        options: &SearchOptions,
        progress: &Progress,
        clock: fn() -> Duration,
    ) -> Result<Recording, Cancelled>;
}

struct BuiltIn {
    solver: &'static Solver,
    /// Its latest preparation and how long that took. It serves every trip on the same map.
    kept: Mutex<Option<(Preparation, Duration)>>,
}

impl BuiltIn {
    fn prepare(
        &self,
        world: &World,
        options: &SearchOptions,
        progress: &Progress,
        clock: fn() -> Duration,
    ) -> Result<(Preparation, Duration), Cancelled> {
        let mut kept = self.kept.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|kept| !self.solver.is_prepared_by(&kept.0, world, options));
        if let Some(kept) = &*kept {
            return Ok(kept.clone());
        }
        let began = clock();
        let preparation = self.solver.prepare(world, options, progress)?;
        Ok(kept.insert((preparation, clock().saturating_sub(began))).clone())
    }
}

impl Runnable for BuiltIn {
    fn solver(&self) -> &'static Solver {
        self.solver
    }

    fn record(
        &self,
        maze: &Maze,
        options: &SearchOptions,
        progress: &Progress,
        clock: fn() -> Duration,
    ) -> Result<Recording, Cancelled> {
        let (solver, (prepared, took)) = (self.solver, self.prepare(maze.world(), options, progress, clock)?);
        let run = || Report::run_prepared(&ShortestPath::new(), maze, solver, options, &prepared, progress, &clock);
        let report = Report { preparation_time: (!prepared.is_empty()).then_some(took), ..timed_fairly(run)? };
        Ok(Recording {
            hierarchy: prepared.story(maze).map(|story| HierarchyReplay::new(story, report.steps)),
            promises_shortest: solver.promises_shortest(maze, options),
            landmarks: prepared.landmarks(),
            remark: solver.uses_heuristic().then(|| remark(maze, solver, options)).flatten(),
            ..Recording::new(report, Replay::prepared(maze, solver, options, &prepared))
        })
    }
}

fn remark(maze: &Maze, solver: &Solver, options: &SearchOptions) -> Option<String> {
    let world = maze.world();
    let soundness = solver.uses_table(world, options).then(|| Soundness::of(maze, options.weight)).flatten();
    // Each verdict is `yes`, or `no: ` and the reason.
    let reason = |verdict: String| verdict.strip_prefix("no: ").map(str::to_owned);
    let faults = soundness.map(|soundness| [soundness.admissibility(world), soundness.consistency(world)].map(reason));
    Some(match (faults, options.heuristic, world) {
        (Some([None, None]), ..) => "The estimates are admissible and consistent.".to_owned(),
        (Some([None, Some(road)]), ..) => format!("The estimates are admissible, but not consistent: {road}."),
        (Some([Some(node), None]), ..) => format!("The estimates are consistent, but not admissible: {node}."),
        (Some([Some(node), Some(road)]), ..) => {
            format!("The estimates are not admissible: {node}. Nor are they consistent: {road}.")
        }
        (_, Heuristic::Landmarks, _) => {
            "Each L is a landmark. The exact distances to those give the estimates.".to_owned()
        }
        (_, heuristic, World::Graph(graph)) if heuristic != Heuristic::Zero && graph.coordinates().is_none() => {
            "This map has no coordinates, so every estimate is 0. Landmarks need none: a chooses them.".to_owned()
        }
        _ => return None,
    })
}

pub(super) fn of(solver: &'static Solver) -> Arc<dyn Runnable> {
    Arc::new(BuiltIn { solver, kept: Mutex::default() })
}

pub(super) fn built_in() -> Vec<Arc<dyn Runnable>> {
    SOLVERS.iter().copied().map(of).collect()
}

/// A first run of microseconds mostly measures cold caches, so a short search takes the best of three.
fn timed_fairly(run: impl Fn() -> Result<Report, Cancelled>) -> Result<Report, Cancelled> {
    let mut report = run()?;
    if report.time < Duration::from_millis(1) {
        report.time = report.time.min(run()?.time).min(run()?.time);
    }
    Ok(report)
}
