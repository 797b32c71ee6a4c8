//! An explorer's walk, kept as a log of changes that can be played either way.
//!
//! Each change is stored as the value that it replaces, or will. Passing over it swaps the two, so going back is the
//! same work as going on.

use std::mem::swap;

use super::Route;
use crate::progress::{Cancelled, Progress};
use crate::search::walk::{
    Decision, Explorer, Grid, KnownMap, SensorReading, Trip, UNREACHED, WalkObserver, WalkStep, Walker, downhill,
};
use crate::search::{SearchOptions, Searcher, Solver};
use crate::world::{Direction, Maze, Node, World};

/// Planning afresh is counted until it has made this many expansions.
pub(crate) const MOST_AFRESH: u64 = 20_000_000;

/// A change that the user makes to the maze after a step of the walk.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Disturbance {
    pub(crate) after: u64,
    /// What the cell becomes.
    pub(crate) reading: SensorReading,
}

enum Change {
    Maze(SensorReading),
    /// With whether the cell has been seen.
    Belief(SensorReading, bool),
    Distance(Node, u64),
}

struct WalkEntry {
    step: WalkStep,
    /// The length of the log after it.
    logged: usize,
    /// The expansions of A* from scratch, at the first step and at each repair so far.
    afresh: Option<u64>,
}

#[derive(Default)]
struct WalkLog {
    changes: Vec<Change>,
    /// Each route that it committed itself to, with the length of the log then.
    routes: Vec<(usize, Route)>,
}

pub(crate) struct WalkReplay {
    pub(crate) explorer: &'static Explorer,
    log: WalkLog,
    entries: Vec<WalkEntry>,
    /// For each cell, the first step that stood on it.
    first_visits: Vec<u32>,
    path: Route,
    /// The step on show, and the real maze, the known map and the distances as they were then.
    step: usize,
    world: World,
    known: KnownMap,
    distances: Vec<u64>,
}

impl WalkReplay {
    /// Walks to the end, and stands at step 0. The disturbances are in order. None if the maze is too large.
    pub(crate) fn record(
        explorer: &'static Explorer,
        maze: &Maze,
        options: &SearchOptions,
        disturbances: &[Disturbance],
        progress: &Progress,
    ) -> Result<Option<Self>, Cancelled> {
        let fits = maze.world().node_count() as u64 <= options.work_limit;
        let walker = fits.then(|| Walker::new(explorer, maze.world(), maze.start(), maze.goals(), options.sight));
        let Some(mut walker) = walker.flatten() else { return Ok(None) };
        let (mut world, known, count) = (maze.world().clone(), walker.robot().known.clone(), maze.world().node_count());
        let distances = walker.robot().distances().to_vec();
        let (mut log, mut entries, mut first_visits) =
            (WalkLog::default(), Vec::<WalkEntry>::new(), vec![u32::MAX; count]);
        let astar = || Searcher::unchecked(known.world(), Solver::A_STAR, SearchOptions::default());
        let mut afresh = explorer.is_compared_with_astar.then(|| (astar(), 0));
        let mut disturbances = disturbances.iter().peekable();
        loop {
            progress.report(0, 0)?;
            while let Some(disturbance) = disturbances.next_if(|next| next.after <= entries.len() as u64) {
                disturbance.reading.write_into(&mut world);
                log.changes.push(Change::Maze(disturbance.reading));
                walker.disturb();
            }
            let (step, robot) = (walker.step(&world, &mut log), walker.robot());
            afresh.take_if(|(_, expanded)| *expanded > MOST_AFRESH);
            let has_planned = entries.last().is_none_or(|last| last.step.repairs < step.repairs);
            if let Some((astar, expanded)) = afresh.as_mut().filter(|_| has_planned) {
                astar.restart(robot.known.world(), robot.at, &robot.goals);
                astar.finish(robot.known.world());
                *expanded += astar.expanded();
            }
            entries.push(WalkEntry { step, logged: log.changes.len(), afresh: afresh.as_ref().map(|afresh| afresh.1) });
            first_visits[step.at as usize] = first_visits[step.at as usize].min(entries.len() as u32);
            // A wall that is lifted may open a way where there was none.
            let goes_on = match step.decision {
                Decision::Go(_) => true,
                Decision::NoWay => disturbances.peek().is_some(),
                Decision::Arrived => false,
            };
            if !goes_on || walker.work() > options.work_limit {
                break;
            }
        }
        let path = Route::new(walker.path().to_vec());
        Ok(Some(Self {
            explorer,
            log,
            entries,
            first_visits,
            path,
            step: 0,
            world: maze.world().clone(),
            known,
            distances,
        }))
    }

    pub(crate) fn steps(&self) -> u64 {
        self.entries.len() as u64
    }

    pub(crate) fn step(&self) -> u64 {
        self.step as u64
    }

    pub(crate) fn seek(&mut self, step: u64) {
        let step = step.min(self.steps()) as usize;
        let (from, to) = (self.logged(self.step), self.logged(step));
        (from..to).chain((to..from).rev()).for_each(|index| self.pass_over(index));
        self.step = step;
    }

    fn logged(&self, step: usize) -> usize {
        self.entries[..step].last().map_or(0, |entry| entry.logged)
    }

    fn pass_over(&mut self, index: usize) {
        match &mut self.log.changes[index] {
            Change::Maze(reading) => {
                let old = SensorReading::of(&self.world, reading.cell).unwrap_or(*reading);
                std::mem::replace(reading, old).write_into(&mut self.world);
            }
            Change::Belief(reading, is_seen) => {
                let old = (self.known.belief(reading.cell), self.known.has_seen(reading.cell));
                self.known.set(*reading, *is_seen);
                (*reading, *is_seen) = old;
            }
            Change::Distance(cell, distance) => swap(distance, &mut self.distances[*cell as usize]),
        }
    }

    /// The real maze at the step on show.
    pub(crate) fn world(&self) -> &World {
        &self.world
    }

    pub(crate) fn known(&self) -> &KnownMap {
        &self.known
    }

    /// In the user's units; None where it has no number.
    pub(crate) fn distance(&self, cell: Node) -> Option<f64> {
        Some(self.distances[cell as usize]).filter(|&distance| distance != UNREACHED).map(|it| self.known.real_cost(it))
    }

    /// The steps so far, the latest first.
    pub(crate) fn history(&self) -> impl Iterator<Item = &WalkStep> {
        self.entries[..self.step].iter().rev().map(|entry| &entry.step)
    }

    /// None at step 0.
    pub(crate) fn current(&self) -> Option<&WalkStep> {
        self.history().next()
    }

    pub(crate) fn has_stood_on(&self, cell: Node) -> bool {
        self.first_visits[cell as usize] as usize <= self.step
    }

    /// None if it is not counted, or has grown too large to count.
    pub(crate) fn afresh(&self) -> Option<u64> {
        self.entries[..self.step].last().and_then(|entry| entry.afresh)
    }

    /// The step of the last repair so far.
    pub(crate) fn last_repair(&self) -> Option<u64> {
        let repairs = self.current().map(|step| step.repairs).filter(|&repairs| repairs > 0)?;
        Some(self.entries.partition_point(|entry| entry.step.repairs < repairs) as u64 + 1)
    }

    /// The nearest step, after the one on show or before it, that repairs or begins a trip.
    pub(crate) fn boundary(&self, forwards: bool) -> u64 {
        let is_news = |&index: &usize| {
            self.entries[index].step.begins_trip
                || self.entries[index].step.repairs > self.entries[index - 1].step.repairs
        };
        let index = match forwards {
            true => (self.step..self.entries.len()).find(is_news).unwrap_or(self.entries.len() - 1) + 1,
            false => (0..self.step.saturating_sub(1)).rfind(is_news).map_or(0, |index| index + 1),
        };
        index as u64
    }

    /// The cells whose distances a step worked out again, ascending.
    pub(crate) fn touched(&self, step: u64) -> Vec<Node> {
        let changes = &self.log.changes[self.logged(step.saturating_sub(1) as usize)..self.logged(step as usize)];
        let mut cells: Vec<Node> = changes
            .iter()
            .filter_map(|change| if let Change::Distance(cell, _) = change { Some(*cell) } else { None })
            .collect();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    /// The way that it means to go from where it stands, for at most `limit` moves.
    pub(crate) fn plan(&self, limit: usize) -> Vec<Node> {
        let Some(step) = self.current().filter(|step| step.trip != Trip::Run) else { return Vec::new() };
        let ahead = downhill(&self.known, &self.distances, step.at, step.heading).map(|(_, cell)| cell);
        std::iter::once(step.at).chain(ahead.take(limit)).collect()
    }

    /// The route that it is running, or its answer once it has arrived.
    pub(crate) fn route(&self) -> Option<&Route> {
        match self.current()? {
            WalkStep { decision: Decision::Arrived, .. } => Some(&self.path),
            WalkStep { trip: Trip::Run, .. } => {
                self.log.routes.iter().rfind(|route| route.0 <= self.logged(self.step)).map(|route| &route.1)
            }
            _ => None,
        }
    }

    /// The way that it faces.
    pub(crate) fn heading(&self) -> Option<Direction> {
        self.current().map(|step| if let Decision::Go(way) = step.decision { way } else { step.heading })
    }

    /// The cell that it is about to enter.
    pub(crate) fn ahead(&self) -> Option<Node> {
        let step = self.current()?;
        if let Decision::Go(way) = step.decision { Some(self.known.size().shifted(step.at, way)) } else { None }
    }
}

impl WalkObserver for WalkLog {
    fn sensed(&mut self, reading: SensorReading) {
        self.changes.push(Change::Belief(reading, true));
    }

    fn valued(&mut self, cell: Node, distance: u64) {
        self.changes.push(Change::Distance(cell, distance));
    }

    fn committed(&mut self, route: &[Node]) {
        self.routes.push((self.changes.len(), Route::new(route.to_vec())));
    }
}
