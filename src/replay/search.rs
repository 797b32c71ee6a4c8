//! A solver that is polled for more steps as they are wanted, and remembers them all.

use super::Moment;
use super::record::Record;
use crate::search::{Run, SearchOptions, Solver, Status};
use crate::world::Maze;

pub(crate) struct Replay {
    solver: &'static Solver,
    /// Dropped when it ends, since a solver's own memory is as large as the maze.
    run: Option<Box<dyn Run>>,
    record: Record,
}

impl Replay {
    /// How far past the step on show to record, so that the head of the queue is known.
    pub(super) const LOOKAHEAD: u64 = 4096;

    pub(crate) fn new(maze: &Maze, solver: &'static Solver, tuning: &SearchOptions) -> Self {
        let record = Record::new(maze.world().node_count());
        let mut replay = Self { solver, run: Some((solver.start)(maze, tuning)), record };
        replay.record_to(maze, 0, Self::LOOKAHEAD);
        replay
    }

    /// Polls the solver until `step` can be shown, for at most `budget` steps.
    pub(crate) fn record_to(&mut self, maze: &Maze, step: u64, budget: u64) {
        let wanted = step.saturating_add(Self::LOOKAHEAD).saturating_sub(self.recorded()).min(budget);
        if let Some(run) = self.run.as_mut().filter(|_| wanted > 0)
            && run.advance(maze, wanted, Some(&mut self.record)) != Status::Running
        {
            self.run = None;
        }
    }

    pub(crate) fn recorded(&self) -> u64 {
        self.record.steps().into()
    }

    /// The search after `step` steps, or after the last one recorded.
    pub(crate) fn at(&self, step: u64) -> Moment<'_> {
        Moment { solver: self.solver, record: &self.record, step: step.min(self.recorded()) as u32 }
    }

    /// The next step, forwards or backwards, that finishes a layer or a value of f, as far as that is recorded.
    pub(crate) fn boundary(&self, step: u64, forwards: bool) -> u64 {
        const UNRANKED_STRIDE: u64 = 10;
        let (step, last) = (step.min(self.recorded()), self.recorded());
        let rank = |step: u64| self.at(step).rank();
        let Some(own) = rank(if forwards { step + 1 } else { step }) else {
            return if forwards { step + UNRANKED_STRIDE } else { step.saturating_sub(UNRANKED_STRIDE) };
        };
        // Costs are kept as `f32`, so equal ones can differ in the last place.
        let differs = |step: u64| rank(step).is_none_or(|rank| (rank - own).abs() > own * 1e-6);
        if forwards {
            (step + 1..last).find(|&step| differs(step + 1)).unwrap_or(last)
        } else {
            (0..step).rev().find(|&step| differs(step)).unwrap_or(0)
        }
    }
}
