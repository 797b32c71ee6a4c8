//! A search's events, which are asked for as they are wanted and all remembered.

use super::moment::Moment;
use super::record::Record;
use crate::search::{Observer, Preparation, Search, SearchOptions, Solver, Status};
use crate::world::Maze;

pub(crate) struct Replay {
    /// Only for its wording.
    solver: &'static Solver,
    /// Dropped when it ends, since a solver's own memory is as large as the maze.
    search: Option<Box<dyn Search>>,
    record: Record,
    /// Whether the search has ended with a path.
    has_found: bool,
}

impl Replay {
    /// How many events are kept in full, at about 50 bytes each.
    const LOGGED: usize = 1 << 18;

    pub(crate) fn new(maze: &Maze, solver: &'static Solver, options: &SearchOptions) -> Self {
        Self::logging(Self::LOGGED, maze, solver, options)
    }

    /// One that keeps this many events in full.
    pub(crate) fn logging(events: usize, maze: &Maze, solver: &'static Solver, options: &SearchOptions) -> Self {
        Self::of_search(events, maze, solver, solver.search(maze, options))
    }

    /// One that does not prepare the maze again.
    pub(crate) fn prepared(maze: &Maze, solver: &'static Solver, options: &SearchOptions, with: &Preparation) -> Self {
        Self::of_search(Self::LOGGED, maze, solver, solver.search_prepared(maze, options, with))
    }

    fn of_search(events: usize, maze: &Maze, solver: &'static Solver, search: Box<dyn Search>) -> Self {
        let record = Record::new(maze.world().node_count(), events);
        let mut replay = Self { solver, search: Some(search), record, has_found: false };
        replay.record_to(maze, 0, Moment::LOOKAHEAD);
        replay
    }

    /// A replay of whatever `tell` says to its observer, as from a file. `tell` returns how the search ended.
    pub(crate) fn of_events(
        maze: &Maze,
        solver: &'static Solver,
        tell: impl FnOnce(&mut dyn Observer) -> Status,
    ) -> Self {
        let mut record = Record::new(maze.world().node_count(), Self::LOGGED);
        Self { solver, search: None, has_found: tell(&mut record) == Status::Found, record }
    }

    /// Polls the solver until `step` can be shown, for at most `budget` steps.
    pub(crate) fn record_to(&mut self, maze: &Maze, step: u64, budget: u64) {
        let wanted = step.saturating_add(Moment::LOOKAHEAD).saturating_sub(self.recorded()).min(budget);
        // The log is slow to write, so while it lasts a call records fewer steps.
        let wanted = if self.record.log.is_full() || budget == u64::MAX { wanted } else { wanted.min(1 << 15) };
        if let Some(search) = self.search.as_mut().filter(|_| wanted > 0)
            && let status = search.advance(maze.world(), wanted, Some(&mut self.record))
            && status != Status::Running
        {
            (self.search, self.has_found) = (None, status == Status::Found);
        }
    }

    pub(crate) fn recorded(&self) -> u64 {
        self.record.steps().into()
    }

    /// The search after `step` steps, or after the last one recorded.
    pub(crate) fn at(&self, step: u64) -> Moment<'_> {
        let (solver, step) = (self.solver, step.min(self.recorded()) as u32);
        Moment { solver, record: &self.record, step, has_found: self.has_found && step == self.record.steps() }
    }

    /// The next step, forwards or backwards, that finishes a layer, a value of f or a round, as far as that is recorded.
    pub(crate) fn boundary(&self, step: u64, forwards: bool) -> u64 {
        const UNRANKED_STRIDE: u64 = 10;
        let (step, last) = (step.min(self.recorded()), self.recorded());
        let rank = |step: u64| self.at(step).rank().or_else(|| self.at(step.checked_sub(1)?).bound());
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
