//! A row of the Algorithms pane: anything that can give a search to step through.

use std::sync::Arc;
use std::time::Duration;

use crate::progress::{Cancelled, Progress};
use crate::replay::{Replay, Route};
use crate::search::{Report, SOLVERS, SearchOptions, Solver};
use crate::world::Maze;

/// A search's result, and the means to show any step of it.
pub(super) struct Recording {
    pub(super) report: Report,
    pub(super) path: Route,
    pub(super) replay: Replay,
    pub(super) promises_shortest: bool,
}

pub(super) trait Algorithm: Send + Sync {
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

    /// Runs in a job, so it may take long.
    fn record(
        &self,
        maze: &Maze,
        options: &SearchOptions,
        progress: &Progress,
        clock: fn() -> Duration,
    ) -> Result<Recording, Cancelled>;
}

impl Algorithm for &'static Solver {
    fn solver(&self) -> &'static Solver {
        self
    }

    fn record(
        &self,
        maze: &Maze,
        options: &SearchOptions,
        progress: &Progress,
        clock: fn() -> Duration,
    ) -> Result<Recording, Cancelled> {
        let report = timed_fairly(|| Report::run(maze, self, options, progress, &clock))?;
        let (path, replay) = (Route::new(report.path.clone()), Replay::new(maze, self, options));
        Ok(Recording { report, path, replay, promises_shortest: self.promises_shortest(maze, options) })
    }
}

pub(super) fn of(solver: &'static Solver) -> Arc<dyn Algorithm> {
    Arc::new(solver)
}

pub(super) fn built_in() -> Vec<Arc<dyn Algorithm>> {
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
