//! One solver on one maze: judged unwatched first, then polled step by step for the show.

use std::cell::OnceCell;
use std::sync::Arc;
use std::time::Duration;

use super::algorithm::{Recording, Runnable};
use super::host::Host;
use super::job::Job;
use super::notice::Notice;
use super::timeline::Timeline;
use crate::progress::Cancelled;
use crate::render::{Role, RouteLine, SearchOverlay, Tone, Zoom};
use crate::replay::{HierarchyReplay, Moment, Replay, Scale};
use crate::search::{Report, SearchOptions, Status};
use crate::words;
use crate::world::{Kind, Maze, Node};

/// The most steps that one tick polls a solver for.
pub(super) const STEP_BUDGET: u64 = 300_000;

pub(super) struct SearchRun {
    pub(super) algorithm: Arc<dyn Runnable>,
    job: Job<Recording>,
    scale: OnceCell<Scale>,
    clock: fn() -> Duration,
}

impl SearchRun {
    pub(super) fn new(maze: &Arc<Maze>, algorithm: Arc<dyn Runnable>, options: &SearchOptions, host: &Host) -> Self {
        let (maze, runner, options, clock) = (maze.clone(), algorithm.clone(), within_memory(options), host.clock);
        let job = Job::new(move |progress| runner.record(&maze, &options, progress, clock));
        Self { algorithm, job, scale: OnceCell::new(), clock }
    }

    /// Lets go of the maze, which an edit would otherwise have to copy.
    pub(super) fn abandon(&mut self, patience: Duration) {
        std::mem::replace(&mut self.job, Job::new(|_| Err(Cancelled))).cancel(patience);
    }

    pub(super) fn promises_shortest(&self) -> Option<bool> {
        self.job.get().map(|recording| recording.promises_shortest)
    }

    pub(super) fn landmarks(&self) -> &[Node] {
        self.job.get().map_or(&[], |recording| &recording.landmarks)
    }

    pub(super) fn remark(&self) -> Option<&str> {
        self.job.get()?.remark.as_deref()
    }

    /// Does a tick's share of the work of showing `step`: at most `budget` steps, for about as long as `patience`.
    pub(super) fn catch_up(&mut self, maze: &Maze, step: u64, budget: u64, patience: Duration) {
        const STEPS_AT_ONCE: u64 = 4096;
        let Some(Recording { replay, .. }) = self.job.poll(patience) else { return };
        let (began, limit) = ((self.clock)(), replay.recorded().saturating_add(budget));
        loop {
            let before = replay.recorded();
            replay.record_to(maze, step, STEPS_AT_ONCE.min(limit.saturating_sub(before)));
            if replay.recorded() == before || (self.clock)().saturating_sub(began) > patience {
                return;
            }
        }
    }

    /// Whether there is work to do before `step` can be shown.
    pub(super) fn is_behind(&self, step: u64) -> bool {
        self.job.get().is_none_or(|recording| recording.replay.recorded() < step.min(recording.report.steps))
    }

    pub(super) fn report(&self) -> Option<&Report> {
        self.job.get().map(|recording| &recording.report)
    }

    pub(super) fn steps(&self) -> Option<u64> {
        self.report().map(|report| report.steps)
    }

    /// The result, once `step` has reached it.
    pub(super) fn result(&self, step: u64) -> Option<&Report> {
        self.report().filter(|report| step >= report.steps && !self.is_behind(step))
    }

    pub(super) fn replay(&self) -> Option<&Replay> {
        self.job.get().map(|recording| &recording.replay)
    }

    pub(super) fn hierarchy(&self) -> Option<&HierarchyReplay> {
        self.job.get()?.hierarchy.as_ref()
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

    pub(super) fn scale(&self) -> Option<Scale> {
        self.job.get().map(|recording| *self.scale.get_or_init(|| Scale::of(&recording.replay, &recording.report)))
    }

    pub(super) fn overlay(&self, maze: &Maze, step: u64, zoom: Zoom) -> Option<SearchOverlay<'_>> {
        let (moment, is_running, world) = (self.moment(step)?, self.result(step).is_none(), maze.world());
        let current = moment.current().filter(|_| is_running);
        let choices = current.filter(|_| world.kind() == Kind::Jumps).map(|node| world.neighbours(node));
        let overlay = SearchOverlay {
            current,
            choices: choices.unwrap_or_default(),
            ..SearchOverlay::new(moment, self.scale()?)
        };
        // From afar, one layer would be a flicker of stray pixels.
        Some(if matches!(zoom, Zoom::Overview(_)) { overlay } else { overlay.ranked(is_running) })
    }

    /// The nodes of the last few steps, the latest first.
    pub(super) fn latest(&self, maze: &Maze, timeline: &Timeline) -> Vec<Node> {
        self.latest_at(maze, timeline, timeline.step())
    }

    pub(super) fn latest_at(&self, maze: &Maze, timeline: &Timeline, step: u64) -> Vec<Node> {
        const RECENT_STEPS: usize = 64;
        let steps = self.moment(step).map_or(&[][..], |moment| moment.expansions());
        let recent = if timeline.paused || timeline.is_at_end() { 1 } else { RECENT_STEPS };
        steps.iter().rev().copied().chain([maze.start()]).take(recent).collect()
    }

    pub(super) fn status(&self, maze: &Maze, step: u64) -> Notice {
        let (Some(moment), Some(report)) = (self.moment(step), self.report()) else {
            let way_out = if self.job.is_in_stage() { " Choosing another solver calls it off." } else { "" };
            return Notice::plain(self.job.describe("Solving") + way_out);
        };
        match self.result(step) {
            Some(report) => verdict(report, moment.explain(maze).unwrap_or_default()),
            None if self.is_behind(step) => {
                Notice::plain(format!("Searching… {}%", 100 * moment.step() / step.min(report.steps)))
            }
            None => Notice::plain(
                moment.explain(maze).unwrap_or_else(|| self.remark().unwrap_or(self.algorithm.summary()).to_owned()),
            ),
        }
    }
}

/// The result, beside the last step's own explanation.
pub(super) fn verdict(report: &Report, explanation: String) -> Notice {
    let notice = Notice::new(tone_of(report), report.headline());
    match report.expanded {
        // An explorer's steps are moves, so its count differs under any course.
        counted if counted == report.steps || report.walk.is_some() => notice.with_optional_detail(explanation),
        counted => notice
            .with_detail(format!("{explanation} Without it, the course counts {} expanded.", words::grouped(counted))),
    }
}

/// Limits an explorer's work, and so the memory that its recording takes.
pub(super) fn within_memory(options: &SearchOptions) -> SearchOptions {
    SearchOptions { work_limit: 10_000_000, ..*options }
}

pub(super) fn tone_of(report: &Report) -> Tone {
    match report.status {
        Status::NoPath => Tone::Bad,
        _ if report.is_shortest() => Tone::Good,
        _ => Tone::Warning,
    }
}
