//! One solver on one maze: judged unwatched first, then polled step by step for the show.

use std::sync::Arc;
use std::time::Duration;

use super::host::Host;
use super::job::Job;
use super::notice::Notice;
use crate::progress::{Cancelled, Progress};
use crate::render::{Role, RouteLine, SearchOverlay, Tone, Zoom};
use crate::replay::{Moment, Replay, Route};
use crate::search::{Ranking, Report, SearchOptions, Solver, Status};
use crate::world::{Kind, Maze};

/// The most steps that one tick polls a solver for: about a frame's time.
pub(super) const STEP_BUDGET: u64 = 300_000;

pub(super) struct Search {
    pub(super) solver: &'static Solver,
    job: Job<Ready>,
}

struct Ready {
    trial: Report,
    path: Route,
    replay: Replay,
    promises_shortest: bool,
}

impl Search {
    pub(super) fn new(maze: &Arc<Maze>, solver: &'static Solver, tuning: SearchOptions, host: &Host) -> Self {
        let (maze, clock) = (maze.clone(), host.clock);
        let job = Job::new(move |progress| {
            let trial = timed_fairly(|| Report::run(&maze, solver, &tuning, progress, &clock))?;
            let (path, replay) = (Route::new(trial.path.clone()), Replay::new(&maze, solver, &tuning));
            Ok(Ready { trial, path, replay, promises_shortest: (solver.promises_shortest)(&maze, &tuning) })
        });
        Self { solver, job }
    }

    pub(super) fn promises_shortest(&self) -> Option<bool> {
        self.job.get().map(|ready| ready.promises_shortest)
    }

    /// Does a tick's share of the work of showing `step`.
    pub(super) fn catch_up(&mut self, maze: &Maze, step: u64, budget: u64, patience: Duration) {
        if let Some(ready) = self.job.poll(patience) {
            ready.replay.record_to(maze, step, budget);
        }
    }

    /// Whether there is work to do before `step` can be shown.
    pub(super) fn is_behind(&self, step: u64) -> bool {
        self.job.get().is_none_or(|ready| ready.replay.recorded() < step.min(ready.trial.expanded))
    }

    pub(super) fn trial(&self) -> Option<&Report> {
        self.job.get().map(|ready| &ready.trial)
    }

    /// The result, once `step` has reached it.
    pub(super) fn result(&self, step: u64) -> Option<&Report> {
        self.trial().filter(|trial| step >= trial.expanded && !self.is_behind(step))
    }

    pub(super) fn replay(&self) -> Option<&Replay> {
        self.job.get().map(|ready| &ready.replay)
    }

    pub(super) fn moment(&self, step: u64) -> Option<Moment<'_>> {
        self.replay().map(|replay| replay.at(step))
    }

    /// The path, traced back from the goal by a share of its length.
    pub(super) fn trace(&self, step: u64, share: f64) -> Option<RouteLine<'_>> {
        let path = &self.result(step).and(self.job.get())?.path;
        let length = path.nodes().len();
        Some(RouteLine {
            route: path,
            shown: length - (length as f64 * share).ceil() as usize..length,
            role: Role::Path,
        })
    }

    pub(super) fn overlay(&self, maze: &Maze, step: u64, zoom: Zoom) -> Option<SearchOverlay<'_>> {
        let (moment, trial, world) = (self.moment(step)?, self.trial()?, maze.world());
        let current = moment.current().filter(|_| self.result(step).is_none());
        let choices = current.filter(|_| world.kind() == Kind::Jumps).map(|node| world.neighbours(node));
        let moves = trial.moves().map_or((world.node_count() as f64).sqrt(), |moves| moves as f64).max(1.0);
        let move_cost = trial.cost.filter(|&cost| cost > 0.0 && self.solver.ranking != Ranking::Layer);
        // From afar, a shade for every layer would be noise.
        let layers = if matches!(zoom, Zoom::Close | Zoom::Normal) { 1.0 } else { (moves / 36.0).ceil() };
        let band = (layers * move_cost.map_or(1.0, |cost| cost / moves)) as f32;
        Some(SearchOverlay { moment, current, choices: choices.unwrap_or_default(), band })
    }

    pub(super) fn status(&self, maze: &Maze, step: u64) -> Notice {
        let (Some(moment), Some(trial)) = (self.moment(step), self.trial()) else {
            return Notice::plain(self.job.describe("Solving"));
        };
        match self.result(step) {
            Some(trial) => Notice::new(tone_of(trial), trial.headline()),
            None if self.is_behind(step) => {
                Notice::plain(format!("Searching… {}%", 100 * moment.step() / step.min(trial.expanded)))
            }
            None => Notice::plain(moment.explain(maze.world()).unwrap_or_else(|| self.solver.summary.to_owned())),
        }
    }
}

pub(super) fn tone_of(trial: &Report) -> Tone {
    match trial.status {
        Status::NoPath => Tone::Bad,
        _ if trial.is_shortest() => Tone::Good,
        _ => Tone::Warning,
    }
}

/// A shortest path, for judging and advising a player.
pub(super) fn shortest(maze: &Maze, progress: &Progress) -> Result<Report, Cancelled> {
    Report::run(maze, Solver::default_for(maze), &SearchOptions::default(), progress, &|| Duration::ZERO)
}

/// A first run of microseconds mostly measures cold caches, so a short search takes the best of three.
fn timed_fairly(run: impl Fn() -> Result<Report, Cancelled>) -> Result<Report, Cancelled> {
    let mut trial = run()?;
    if trial.time < Duration::from_millis(1) {
        trial.time = trial.time.min(run()?.time).min(run()?.time);
    }
    Ok(trial)
}
