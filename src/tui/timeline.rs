//! The playhead and its speed.

use std::ops::RangeInclusive;
use std::time::Duration;

const TRACE_SECONDS: f64 = 1.2;
const SPEEDS: RangeInclusive<f64> = 0.05..=1e9;

/// Counts in the steps of whatever the mode shows.
#[derive(Clone, Copy)]
pub(super) struct Timeline {
    pub(super) paused: bool,
    /// It may run past a total that is not known yet.
    playhead: f64,
    total: Option<u64>,
    /// Whether a step is shown in parts while the playhead runs up to it, rather than whole once it has passed.
    splits_steps: bool,
    /// The share of the path that has been traced back, after the last step.
    traced: f64,
    /// The steps a second that suit the maze.
    natural_speed: f64,
    /// Steps a second from `--speed`, in place of those.
    fixed_speed: Option<f64>,
    /// What `+` and `-` have made of the speed.
    speed_factor: f64,
}

impl Timeline {
    pub(super) fn new(fixed_speed: Option<f64>, paused: bool) -> Self {
        Self {
            paused,
            playhead: 0.0,
            total: None,
            splits_steps: false,
            traced: 0.0,
            natural_speed: 0.0,
            fixed_speed,
            speed_factor: 1.0,
        }
    }

    /// One that runs from the first step, at the speed that the user has set for this one.
    pub(super) fn afresh(&self) -> Self {
        Self { speed_factor: self.speed_factor, ..Self::new(self.fixed_speed, false) }
    }

    pub(super) fn set_length(&mut self, total: Option<u64>, splits_steps: bool, natural_speed: f64) {
        (self.total, self.splits_steps, self.natural_speed) = (total, splits_steps, natural_speed);
    }

    /// The number of steps, once that is known.
    pub(super) fn total(&self) -> Option<u64> {
        self.total
    }

    pub(super) fn step(&self) -> u64 {
        self.wanted_step().min(self.total.unwrap_or(u64::MAX))
    }

    /// The step that the user has asked for, which may be past the end.
    pub(super) fn wanted_step(&self) -> u64 {
        (if self.splits_steps { self.playhead.ceil() } else { self.playhead }) as u64
    }

    /// Which of `count` equal parts of the step on show the playhead is in. At the step itself it is the last.
    pub(super) fn part_of(&self, count: usize) -> usize {
        let short = (self.step() as f64 - self.playhead).max(0.0);
        (count - 1).saturating_sub((short * count as f64) as usize)
    }

    /// Goes to the middle of one of a step's `count` parts, or to the step itself for the last.
    pub(super) fn seek_part(&mut self, step: u64, part: usize, count: usize) {
        self.seek(step);
        if part + 1 < count && self.total.is_some_and(|total| step <= total) {
            self.playhead -= ((count - 1 - part) as f64 + 0.5) / count as f64;
        }
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.total.is_some_and(|total| self.playhead >= total as f64)
    }

    pub(super) fn is_moving(&self) -> bool {
        !self.paused && (!self.is_at_end() || self.traced < 1.0)
    }

    /// The share of the path to show.
    pub(super) fn traced(&self) -> f64 {
        if self.paused { 1.0 } else { self.traced }
    }

    /// The same for a search that ended at an earlier step, as the lanes of a race do.
    pub(super) fn traced_since(&self, end: u64) -> f64 {
        let seconds = self.step().saturating_sub(end) as f64 / self.speed().max(*SPEEDS.start());
        (seconds / TRACE_SECONDS + if self.paused || self.is_at_end() { self.traced() } else { 0.0 }).min(1.0)
    }

    /// Steps a second.
    pub(super) fn speed(&self) -> f64 {
        self.fixed_speed.unwrap_or(self.natural_speed) * self.speed_factor
    }

    pub(super) fn change_speed(&mut self, faster: bool) {
        let factor = if faster { 2.0 } else { 0.5 };
        if SPEEDS.contains(&(self.speed() * factor)) || faster == (self.speed() < *SPEEDS.start()) {
            self.speed_factor *= factor;
        }
    }

    /// Goes straight to a step, with the path whole if that is the last.
    pub(super) fn seek(&mut self, step: u64) {
        (self.playhead, self.traced) = (step as f64, 1.0);
    }

    pub(super) fn advance(&mut self, elapsed: Duration) {
        let seconds = elapsed.as_secs_f64();
        match self.total {
            None => {}
            _ if self.paused => {}
            _ if self.is_at_end() => self.traced = (self.traced + seconds / TRACE_SECONDS).min(1.0),
            _ => (self.playhead, self.traced) = (self.playhead + seconds * self.speed(), 0.0),
        }
    }
}
