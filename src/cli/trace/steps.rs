//! A search as the rows of a textbook's table.

use std::collections::HashSet;

use crate::replay::{Moment, Replay};
use crate::search::{Opening, Ranking, Relaxation, Solver};
use crate::world::Node;

/// One step, and how things stand after it.
pub(super) struct TraceRow<'a> {
    pub(super) number: u64,
    pub(super) taken: &'a Opening,
    /// That of an iterative search's round.
    pub(super) bound: Option<f64>,
    /// Each place once, the next to be taken first.
    pub(super) frontier: Vec<&'a Opening>,
    /// The nodes expanded so far in this round, each once, less any that has been reopened.
    pub(super) explored: &'a [Node],
}

/// Calls `visit` with each of the first `count` steps while it says to go on. False if it did not, or if the replay
/// has not kept them all.
pub(super) fn each_row(replay: &Replay, count: u64, mut visit: impl FnMut(TraceRow<'_>) -> bool) -> bool {
    let (mut explored, mut seen) = (Vec::new(), HashSet::new());
    for number in 1..=count {
        let moment = replay.at(number);
        let Some((detail, frontier)) = moment.detail().zip(frontier_of(moment)) else { return false };
        let Some(taken) = detail.taken else { return false };
        for reopened in detail.successors.iter().filter(|opening| opening.relaxation == Relaxation::Reopened) {
            seen.remove(&reopened.node);
            explored.retain(|&node| node != reopened.node);
        }
        if seen.insert(taken.node) {
            explored.push(taken.node);
        }
        if !visit(TraceRow { number, taken, bound: replay.at(number - 1).bound(), frontier, explored: &explored }) {
            return false;
        }
        if detail.next_bound.is_some() {
            explored.clear();
            seen.clear();
        }
    }
    true
}

fn frontier_of(moment: Moment<'_>) -> Option<Vec<&Opening>> {
    let (mut waiting, mut seen) = (moment.waiting()?, HashSet::new());
    waiting.retain(|opening| seen.insert(opening.node));
    Some(waiting)
}

/// The figure that puts a node where it is in a priority queue.
pub(super) fn priority(solver: &Solver, opening: &Opening) -> Option<f64> {
    match solver.ranking {
        Ranking::LowestG => Some(opening.g),
        Ranking::LowestF => Some(opening.g + opening.h),
        Ranking::LowestH => Some(opening.h),
        Ranking::Layer | Ranking::Unranked => None,
    }
}
