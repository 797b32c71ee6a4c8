//! Time on the stage: the playhead, its speed, and the work that keeps up with it.

use std::time::Duration;

use super::{Mode, Stage};
use crate::replay::Route;
use crate::tui::job::Job;
use crate::tui::keys::Context;
use crate::tui::search::STEP_BUDGET;
use crate::world::Survey;

const BUILD_SECONDS: f64 = 2.0;
const SEARCH_SECONDS: f64 = 5.0;
const TRACE_SECONDS: f64 = 0.7;
/// Slower than this, a tiny maze would seem stuck.
const SLOWEST_NATURAL: f64 = 3.0;
const SPEEDS: std::ops::RangeInclusive<f64> = 0.25..=1e9;
/// A longer way to the cursor is shown only this far back, so that a frame stays quick.
pub(super) const LONGEST_WAY: usize = 20_000;

#[derive(Clone, Copy)]
pub(in crate::tui) struct Pace {
    /// Steps a second from `--speed`, in place of those that suit the maze.
    pub(in crate::tui) fixed: Option<f64>,
    /// What `+` and `-` have made of it.
    pub(in crate::tui) factor: f64,
}

impl Stage {
    /// The number of steps in what is on show, once that is known.
    pub(in crate::tui) fn total(&self) -> Option<u64> {
        match &self.mode {
            Mode::Watch | Mode::Edit(_) => self.search.trial().map(|trial| trial.expanded),
            Mode::Build(job) => job.get().map(|construction| construction.steps()),
            Mode::Tree(job) => job.get().map(|tree| tree.steps()),
            Mode::Race(race) => race.steps(),
            Mode::Play(_) => None,
        }
    }

    pub(in crate::tui) fn step(&self) -> u64 {
        (self.playhead as u64).min(self.total().unwrap_or(u64::MAX))
    }

    pub(in crate::tui) fn is_at_end(&self) -> bool {
        self.total() == Some(self.step())
    }

    /// Steps a second.
    pub(in crate::tui) fn speed(&self) -> f64 {
        let total = self.total().unwrap_or(0) as f64;
        let natural = match self.mode {
            Mode::Build(_) => total / BUILD_SECONDS,
            // By the maze's size, so that a better solver is seen to be quicker, but never a blink or an age.
            _ => (self.maze().world().open_count() as f64 / SEARCH_SECONDS).clamp(total / 8.0, total / 2.5),
        };
        self.choices.pace.fixed.unwrap_or(natural.max(SLOWEST_NATURAL)) * self.choices.pace.factor
    }

    pub(super) fn change_speed(&mut self, faster: bool) {
        let factor = if faster { 2.0 } else { 0.5 };
        if SPEEDS.contains(&(self.speed() * factor)) || faster == (self.speed() < *SPEEDS.start()) {
            self.choices.pace.factor *= factor;
        }
    }

    /// Runs from the first step.
    pub(super) fn rewind(&mut self) {
        self.seek(0);
        (self.paused, self.camera.follows) = (false, true);
    }

    /// Goes straight to a step, with the path whole if that is the last.
    pub(super) fn seek(&mut self, step: u64) {
        (self.playhead, self.traced, self.camera_rest) = (step as f64, 1.0, Duration::ZERO);
    }

    /// Pauses, and goes on by a step or a layer. The step after a build's last is the search's first.
    pub(super) fn step_by(&mut self, forwards: bool, whole_layer: bool) {
        let step = self.step();
        if forwards && self.is_at_end() && matches!(self.mode, Mode::Build(_)) {
            self.enter(Mode::Watch);
        } else if let (true, Mode::Watch) = (whole_layer, &self.mode) {
            self.search.catch_up(
                &self.document.maze,
                step.saturating_add(STEP_BUDGET),
                STEP_BUDGET,
                self.host.patience,
            );
            self.seek(self.search.replay().map_or(step, |replay| replay.boundary(step, forwards)));
        } else {
            let stride = if whole_layer { (self.total().unwrap_or(0) / 20).max(1) } else { 1 };
            self.seek(if forwards { step.saturating_add(stride) } else { step.saturating_sub(stride) });
        }
        self.paused = true;
    }

    pub(in crate::tui) fn is_busy(&self) -> bool {
        let is_moving = !self.paused && (!self.is_at_end() || self.traced < 1.0);
        let is_surveying = self.survey.as_ref().is_some_and(Job::is_pending);
        match &self.mode {
            Mode::Watch | Mode::Edit(_) => is_moving || is_surveying || self.search.is_behind(self.step()),
            Mode::Build(job) => !self.paused || job.is_pending(),
            Mode::Tree(job) => is_moving || job.is_pending(),
            Mode::Race(race) => is_moving || race.lanes.iter().any(|lane| lane.is_behind(self.step())),
            Mode::Play(game) => game.is_busy(),
        }
    }

    pub(in crate::tui) fn tick(&mut self, now: Duration, elapsed: Duration) {
        if !self.paused && self.total().is_some() {
            self.advance(elapsed.as_secs_f64());
        }
        self.catch_up();
        if let Mode::Play(game) = &mut self.mode {
            game.tell_time(now);
        }
        self.camera_rest = self.camera_rest.saturating_sub(elapsed);
        self.follow();
        self.inspect();
    }

    fn advance(&mut self, seconds: f64) {
        match self.mode {
            Mode::Build(_) if self.is_at_end() => self.enter(Mode::Watch),
            _ if self.is_at_end() => self.traced = (self.traced + seconds / TRACE_SECONDS).min(1.0),
            _ => (self.playhead, self.traced) = (self.playhead + seconds * self.speed(), 0.0),
        }
    }

    /// Starts and polls whatever work the step on show needs.
    pub(in crate::tui) fn catch_up(&mut self) {
        let (step, maze, patience) = (self.playhead as u64, &self.document.maze, self.host.patience);
        match &mut self.mode {
            Mode::Watch | Mode::Edit(_) => self.search.catch_up(maze, step, STEP_BUDGET, patience),
            Mode::Build(job) => job.poll(patience).into_iter().for_each(|built| built.seek(step.min(built.steps()))),
            Mode::Tree(job) => drop(job.poll(patience)),
            Mode::Play(game) => game.poll(patience),
            Mode::Race(race) => {
                let budget = STEP_BUDGET / race.lanes.len() as u64;
                for lane in &mut race.lanes {
                    lane.catch_up(maze, step, budget, patience);
                    // One at a time, so that no solver's time suffers from another's.
                    if lane.trial().is_none() {
                        break;
                    }
                }
            }
        }
    }

    /// Prepares what Stats and the Maze pane say about the cursor.
    fn inspect(&mut self) {
        let is_inspecting = self.context() == Context::Cursor && matches!(self.mode, Mode::Watch);
        let moment = self.search.moment(self.step()).filter(|_| is_inspecting);
        let mut way =
            moment.map_or(Vec::new(), |moment| moment.way_back(self.maze().world(), self.cursor, LONGEST_WAY));
        way.reverse();
        if way != self.way_to_cursor.nodes() {
            self.way_to_cursor = Route::new(way);
        }
        if is_inspecting && self.step() == 0 && self.survey.is_none() {
            let maze = self.document.maze.clone();
            self.survey = Some(Job::new(move |progress| Survey::of(maze.world(), progress)));
        }
        self.survey.as_mut().and_then(|job| job.poll(self.host.patience));
    }
}
