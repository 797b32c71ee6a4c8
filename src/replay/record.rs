//! What a search did, kept so that any moment of it is a comparison away.

use super::log::Log;
use crate::search::{Observer, Opening, Phase, Relaxation};
use crate::world::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Unexplored,
    Frontier,
    Explored,
}

/// How a node was reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Visit {
    pub(crate) step: u32,
    pub(crate) parent: Option<Node>,
    pub(crate) g: f32,
    pub(crate) h: f32,
    pub(crate) phase: Phase,
}

/// All that shading a node needs, which is quicker to find than its `Visit`.
#[derive(Clone, Copy)]
pub(crate) struct Reached {
    pub(crate) g: f32,
    pub(crate) h: f32,
    pub(crate) phase: Phase,
    /// The step that first expanded it, which may be yet to come.
    pub(crate) first_closed: u32,
}

/// A visit that a node's own entry cannot hold: a later one, or one whose parent is not the node just expanded.
struct LaterVisit {
    visit: Visit,
    /// The step that next expanded the node, if this visit put it back in the frontier.
    closed: u32,
    /// The same node's later visit before this one, counted from 1.
    previous: u32,
    /// One further back, so that finding the visit of any step takes logarithmic time, and how many visits back it is.
    skip: (u32, u32),
}

/// Bare words rather than a struct, since only those get zeroed pages that cost nothing until they are touched.
type Words = [u32; 4];
/// The step that first opened the node plus 1, under the flags.
const OPENED: usize = 0;
/// The step that first expanded it.
const CLOSED: usize = 1;
const G: usize = 2;
const H: usize = 3;

const PHASE_SHIFT: u32 = 30;
const HAS_LATER_VISITS: u32 = 1 << 29;
const STEP_MASK: u32 = HAS_LATER_VISITS - 1;
const PHASES: [Phase; 3] = [Phase::Forward, Phase::Backward, Phase::Filling];
const NOT_YET: u32 = u32::MAX;

/// The sizes of the explored set and the frontier.
#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub(super) explored: usize,
    pub(super) frontier: usize,
}

/// Steps count from 1; step 0 is the moment before the first. It knows nothing but the events that it is told.
pub(super) struct Record {
    entries: Vec<Words>,
    /// The node of each step.
    expansions: Vec<Node>,
    /// Each node that was opened, in the order of the first times.
    openings: Vec<Node>,
    later_visits: Vec<LaterVisit>,
    /// For each node, its last later visit, counted from 1.
    last_visits: Vec<u32>,
    /// Whether any node has gone back to the frontier. Until then, its first closing tells all.
    reopens: bool,
    /// Each round of an iterative search: the step at whose end it began, and its bound.
    rounds: Vec<(u32, f64)>,
    counts: Counts,
    /// The counts after each step that did other than move one node to the explored set and open new ones.
    irregular: Vec<(u32, Counts)>,
    /// Each step that set a new highest frontier, with that size.
    peaks: Vec<(u32, u32)>,
    pub(super) log: Log,
}

impl Record {
    pub(super) fn new(node_count: usize, log_capacity: usize) -> Self {
        Self {
            entries: vec![[0; 4]; node_count],
            expansions: Vec::new(),
            openings: Vec::new(),
            later_visits: Vec::new(),
            last_visits: vec![0; node_count],
            reopens: false,
            rounds: Vec::new(),
            counts: Counts::default(),
            irregular: Vec::new(),
            peaks: Vec::new(),
            log: Log::new(log_capacity),
        }
    }

    pub(super) fn steps(&self) -> u32 {
        self.expansions.len() as u32
    }

    pub(super) fn expansions(&self) -> &[Node] {
        &self.expansions
    }

    pub(super) fn expanded_in(&self, step: u32) -> Option<Node> {
        step.checked_sub(1).map(|index| self.expansions[index as usize])
    }

    /// The nodes opened up to and including a step, in any round.
    pub(super) fn opened_by(&self, step: u32) -> &[Node] {
        &self.openings[..self.openings.partition_point(|&node| self.is_opened(node, step))]
    }

    #[inline]
    fn is_opened(&self, node: Node, step: u32) -> bool {
        (self.entries[node as usize][OPENED] & STEP_MASK).wrapping_sub(1) <= step
    }

    /// The step that first expanded a node.
    #[inline]
    fn first_closed(&self, node: Node) -> u32 {
        self.entries[node as usize][CLOSED].checked_sub(1).map_or(NOT_YET, |before| before + 1)
    }

    #[inline]
    pub(super) fn zone(&self, node: Node, step: u32) -> Zone {
        let (is_reached, closed) = if self.reopens {
            let later = self.later_visit(node, step);
            (self.visit(node, step).is_some(), later.map_or(self.first_closed(node), |later| later.closed))
        } else {
            (self.is_opened(node, step), self.first_closed(node))
        };
        match is_reached {
            false => Zone::Unexplored,
            true if closed <= step => Zone::Explored,
            true => Zone::Frontier,
        }
    }

    /// The rounds that have begun by the end of a step.
    pub(super) fn rounds_by(&self, step: u32) -> &[(u32, f64)] {
        &self.rounds[..self.rounds.partition_point(|round| round.0 <= step)]
    }

    fn round_start(&self, step: u32) -> u32 {
        self.rounds_by(step).last().map_or(0, |round| round.0)
    }

    pub(super) fn counts(&self, step: u32) -> Counts {
        let known = self.irregular[..self.irregular.partition_point(|each| each.0 <= step)].last();
        let (since, opened_then, then) =
            known.map_or((0, 0, Counts::default()), |&(at, counts)| (at, self.opened_by(at).len(), counts));
        let (closed, opened) = ((step - since) as usize, self.opened_by(step).len() - opened_then);
        Counts { explored: then.explored + closed, frontier: then.frontier + opened - closed }
    }

    pub(super) fn peak_by(&self, step: u32) -> usize {
        self.peaks[..self.peaks.partition_point(|peak| peak.0 <= step)].last().map_or(0, |peak| peak.1 as usize)
    }

    /// How many nodes that had been opened before this step reached again.
    pub(super) fn reached_again_in(&self, step: u32) -> usize {
        let first = self.later_visits.partition_point(|later| later.visit.step < step);
        let visits = self.later_visits[first..].iter().map(|later| later.visit).take_while(|visit| visit.step == step);
        visits.filter(|visit| visit.parent == self.expanded_in(step)).count()
    }

    /// How an opened node stood after a step.
    #[inline]
    pub(super) fn reached(&self, node: Node, step: u32) -> Reached {
        let (entry, first_closed) = (&self.entries[node as usize], self.first_closed(node));
        if let Some(&LaterVisit { visit: Visit { g, h, phase, .. }, .. }) = self.later_visit(node, step) {
            return Reached { g, h, phase, first_closed };
        }
        let phase = PHASES[(entry[OPENED] >> PHASE_SHIFT) as usize];
        Reached { g: f32::from_bits(entry[G]), h: f32::from_bits(entry[H]), phase, first_closed }
    }

    /// The last visit to a node up to and including a step, in that step's round.
    pub(super) fn visit(&self, node: Node, step: u32) -> Option<Visit> {
        if !self.is_opened(node, step) {
            return None;
        }
        let visit = self.later_visit(node, step).map(|later| later.visit).unwrap_or_else(|| {
            let Reached { g, h, phase, .. } = self.reached(node, step);
            let step = (self.entries[node as usize][OPENED] & STEP_MASK) - 1;
            Visit { step, parent: self.expanded_in(step).filter(|_| phase != Phase::Filling), g, h, phase }
        });
        (visit.step >= self.round_start(step)).then_some(visit)
    }

    #[inline]
    fn later_visit(&self, node: Node, step: u32) -> Option<&LaterVisit> {
        let mut later = self.numbered(self.last_visit(node))?;
        while later.visit.step > step {
            later = self.numbered(later.skip.0).filter(|far| far.visit.step > step).or(self.numbered(later.previous))?;
        }
        Some(later)
    }

    fn last_visit(&self, node: Node) -> u32 {
        if self.entries[node as usize][OPENED] & HAS_LATER_VISITS == 0 { 0 } else { self.last_visits[node as usize] }
    }

    fn numbered(&self, number: u32) -> Option<&LaterVisit> {
        number.checked_sub(1).map(|index| &self.later_visits[index as usize])
    }

    fn add_later_visit(&mut self, node: Node, visit: Visit, closed: u32) {
        let previous = self.last_visit(node);
        // Two skips of one length make one of twice that, as in a skew-binary number.
        let skips = self.numbered(previous).and_then(|last| Some((last.skip, self.numbered(last.skip.0)?.skip)));
        let skip = skips.filter(|(near, far)| near.1 == far.1).map_or((previous, 1), |(_, far)| (far.0, 2 * far.1 + 1));
        self.later_visits.push(LaterVisit { visit, closed, previous, skip });
        self.entries[node as usize][OPENED] |= HAS_LATER_VISITS;
        self.last_visits[node as usize] = self.later_visits.len() as u32;
    }

    /// Brings `irregular` up to date with an event. It gains a step only for an event that `is_irregular`.
    fn keep_counts(&mut self, is_irregular: bool) {
        let step = self.steps();
        match self.irregular.last_mut() {
            Some(last) if last.0 == step => last.1 = self.counts,
            _ if is_irregular => self.irregular.push((step, self.counts)),
            _ => {}
        }
        if self.peaks.last().is_none_or(|peak| self.counts.frontier > peak.1 as usize) {
            self.peaks.push((step, self.counts.frontier as u32));
        }
    }
}

impl Observer for Record {
    fn expanded(&mut self, node: Node, phase: Phase) {
        // A log from a file may take a node that nothing opened.
        if self.zone(node, self.steps()) == Zone::Unexplored {
            self.opened(Opening { phase, ..Opening::new(node, None, 0.0) });
        }
        let was_waiting = self.zone(node, self.steps()) == Zone::Frontier;
        self.expansions.push(node);
        self.log.expanded(node, phase);
        if was_waiting {
            let (step, last) = (self.steps(), self.last_visit(node));
            if let Some(index) = last.checked_sub(1) {
                self.later_visits[index as usize].closed = step;
            }
            if self.first_closed(node) == NOT_YET {
                self.entries[node as usize][CLOSED] = step;
            }
            self.counts = Counts { explored: self.counts.explored + 1, frontier: self.counts.frontier - 1 };
        }
        self.keep_counts(!was_waiting);
    }

    fn opened(&mut self, opening: Opening) {
        let Opening { node, parent, phase, relaxation, .. } = opening;
        let visit = Visit { step: self.steps(), parent, g: opening.g as f32, h: opening.h as f32, phase };
        let (zone, is_first) = (self.zone(node, visit.step), self.entries[node as usize][OPENED] == 0);
        let joins = zone == Zone::Unexplored || zone == Zone::Explored && relaxation != Relaxation::Revisited;
        self.log.considered(opening);
        if is_first {
            let opened = (visit.step + 1) | (phase as u32) << PHASE_SHIFT;
            self.entries[node as usize] = [opened, 0, visit.g.to_bits(), visit.h.to_bits()];
            self.openings.push(node);
        }
        let is_reopened = joins && !is_first;
        let is_news = |known: Visit| Visit { step: visit.step, ..known } != visit;
        if is_reopened || self.visit(node, visit.step).is_some_and(is_news) {
            let last_closed = self.numbered(self.last_visit(node)).map_or(self.first_closed(node), |last| last.closed);
            self.add_later_visit(node, visit, if joins { NOT_YET } else { last_closed });
        }
        self.reopens |= is_reopened;
        self.counts.frontier += usize::from(joins);
        self.counts.explored -= usize::from(joins && zone == Zone::Explored);
        self.keep_counts(is_reopened);
    }

    fn dropped(&mut self, opening: Opening) {
        self.log.considered(opening);
    }

    fn wants_every_successor(&self) -> bool {
        true
    }

    fn restarted(&mut self, bound: f64) {
        self.rounds.push((self.steps(), bound));
        (self.reopens, self.counts) = (true, Counts::default());
        self.keep_counts(true);
    }
}
