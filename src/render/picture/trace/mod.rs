//! A search as a textbook's table, with a row for each step.

mod formats;
mod latex;

use std::collections::HashSet;

use color_eyre::Result;
use color_eyre::eyre::{ensure, eyre};

use crate::replay::Replay;
use crate::search::{Opening, Ranking, Relaxation, SearchOptions, Solver};
use crate::words;
use crate::world::{Maze, Node, World};
use formats::TraceCells;
pub(crate) use formats::TraceFormat;

/// The most successors that the steps may look at, and the most places that all their frontiers may hold.
const MOST_PLACES: usize = 5_000_000;
/// A longer list is cut.
const MOST_LISTED: usize = 8;
/// How far past the last row the search is followed, to see whether it ends.
const LOOKAHEAD: u64 = 4096;

pub(crate) struct Trace {
    solver: &'static Solver,
    replay: Replay,
    /// How many steps are shown.
    pub(crate) rows: u64,
    /// The steps of the whole search; none if it goes on long after those shown.
    pub(crate) total: Option<u64>,
}

/// One step, and how things stand after it.
pub(crate) struct TraceRow<'a> {
    number: u64,
    pub(crate) taken: &'a Opening,
    /// That of an iterative search's round.
    pub(crate) bound: Option<f64>,
    /// Each place once, the next to be taken first.
    pub(crate) frontier: Vec<&'a Opening>,
    /// The nodes expanded so far in this round, each once, less any that has been reopened.
    explored: &'a [Node],
}

impl Trace {
    pub(crate) const MOST_STEPS: u64 = 20_000;

    /// Runs the first `steps` of a search, or else all of it.
    pub(crate) fn record(
        maze: &Maze,
        solver: &'static Solver,
        options: &SearchOptions,
        steps: Option<u64>,
    ) -> Result<Self> {
        let mut replay = Replay::logging(MOST_PLACES, maze, solver, options);
        let horizon = steps.unwrap_or(Self::MOST_STEPS) + LOOKAHEAD;
        replay.record_to(maze, horizon, u64::MAX);
        let rows = replay.recorded().min(steps.unwrap_or(u64::MAX));
        ensure!(
            rows <= Self::MOST_STEPS,
            "this search takes more than the {} steps that a trace may have; ask for the first few with --steps N",
            words::grouped(Self::MOST_STEPS)
        );
        Ok(Self { solver, rows, total: Some(replay.recorded()).filter(|&steps| steps < horizon), replay })
    }

    /// `is_full` says whether each row's explored set counts towards the limit.
    pub(crate) fn each_row(&self, is_full: bool, visit: &mut dyn FnMut(&TraceRow<'_>)) -> Result<()> {
        let too_long = || {
            let most = words::grouped(MOST_PLACES as u64);
            eyre!("this trace would list more than {most} places; ask for the first few steps with --steps N")
        };
        let (mut explored, mut is_explored, mut places) = (Vec::new(), HashSet::new(), 0);
        for number in 1..=self.rows {
            let moment = self.replay.at(number);
            let (detail, mut frontier) = moment.detail().zip(moment.waiting()).ok_or_else(too_long)?;
            let (taken, mut is_listed) = (detail.taken.ok_or_else(too_long)?, HashSet::new());
            frontier.retain(|opening| is_listed.insert(opening.node));
            for reopened in detail.successors.iter().filter(|opening| opening.relaxation == Relaxation::Reopened) {
                is_explored.remove(&reopened.node);
                explored.retain(|&node| node != reopened.node);
            }
            if is_explored.insert(taken.node) {
                explored.push(taken.node);
            }
            places += frontier.len() + if is_full { explored.len() } else { 0 };
            if places > MOST_PLACES {
                return Err(too_long());
            }
            visit(&TraceRow {
                number,
                taken,
                bound: self.replay.at(number - 1).bound(),
                frontier,
                explored: &explored,
            });
            if detail.next_bound.is_some() {
                explored.clear();
                is_explored.clear();
            }
        }
        Ok(())
    }

    /// Long lists are cut unless it `is_full`. `columns` is the width of a plain table.
    pub(crate) fn text(&self, world: &World, format: TraceFormat, is_full: bool, columns: usize) -> Result<String> {
        let bound = self.replay.at(0).bound().map(|_| "Bound");
        let fixed = ["Step", "Node", "g", "h", "f"].into_iter().chain(bound).map(str::to_owned).collect();
        let mut rows = vec![TraceCells { fixed, lists: ["Frontier", "Explored"].map(|title| vec![title.to_owned()]) }];
        self.each_row(is_full, &mut |row| rows.push(self.cells(world, row, is_full)))?;
        format.write(&rows, columns)
    }

    fn cells(&self, world: &World, row: &TraceRow<'_>, is_full: bool) -> TraceCells {
        // Brackets keep a place with a comma one item of its list.
        let place = |node: Node| match world.place(node) {
            name if name.contains(',') => format!("({name})"),
            name => name,
        };
        let waiting = |opening: &&Opening| match self.priority(opening) {
            Some(priority) => format!("{} {}", place(opening.node), words::decimal(priority)),
            None => place(opening.node),
        };
        let shown = |len: usize| if is_full || len <= MOST_LISTED + 1 { len } else { MOST_LISTED };
        let rest = |count: usize, what: &str| (count > 0).then(|| format!("{} {what}", words::grouped(count as u64)));
        let (next, later) = row.frontier.split_at(shown(row.frontier.len()));
        let (earlier, latest) = row.explored.split_at(row.explored.len() - shown(row.explored.len()));

        let Opening { node, g, h, .. } = *row.taken;
        let figures = [g, h, g + h].into_iter().chain(row.bound).map(words::decimal);
        let taken = if let World::Graph(_) = world { world.place(node) } else { place(node) };
        TraceCells {
            fixed: [row.number.to_string(), taken].into_iter().chain(figures).collect(),
            lists: [
                next.iter().map(waiting).chain(rest(later.len(), "more")).collect(),
                rest(earlier.len(), "earlier").into_iter().chain(latest.iter().copied().map(place)).collect(),
            ],
        }
    }

    /// The figure that puts a node where it is in a priority queue.
    fn priority(&self, opening: &Opening) -> Option<f64> {
        match self.solver.ranking {
            Ranking::LowestG => Some(opening.g),
            Ranking::LowestF => Some(opening.g + opening.h),
            Ranking::LowestH => Some(opening.h),
            _ => None,
        }
    }
}
