//! Every event of a search's first steps, in full: what a lesson or a table of steps needs.

use std::collections::BTreeSet;

use crate::search::{Opening, Phase, Position, Relaxation};
use crate::world::Node;

/// Steps count from 1; step 0 is the moment before the first.
pub(super) struct Log {
    /// The most events that it keeps.
    capacity: usize,
    /// Each successor, kept or dropped.
    events: Vec<Opening>,
    /// For each event, the step in which its way left the frontier: 0 if it never joined, `u32::MAX` while it waits.
    departures: Vec<u32>,
    /// For each step from 1, the index of its first event, and that of the event that it took from the frontier.
    steps: Vec<(u32, Option<u32>)>,
    /// The ways that are waiting, each with its event's index.
    waiting: BTreeSet<(Node, Position, u32)>,
    is_full: bool,
}

impl Log {
    pub(super) fn new(capacity: usize) -> Self {
        let (events, departures, steps, waiting) = Default::default();
        Self { capacity, events, departures, steps, waiting, is_full: false }
    }

    pub(super) fn is_full(&self) -> bool {
        self.is_full
    }

    pub(super) fn covers(&self, step: u32) -> bool {
        step as usize + usize::from(self.is_full) <= self.steps.len()
    }

    /// What a step that is covered did with each successor, in order.
    pub(super) fn events_in(&self, step: u32) -> &[Opening] {
        &self.events[step.checked_sub(1).map_or(0, |before| self.end_of(before))..self.end_of(step)]
    }

    fn end_of(&self, step: u32) -> usize {
        self.steps.get(step as usize).map_or(self.events.len(), |&(first, _)| first as usize)
    }

    /// The way by which a step's node had been reached.
    pub(super) fn taken_in(&self, step: u32) -> Option<&Opening> {
        Some(&self.events[self.steps.get(step.checked_sub(1)? as usize)?.1? as usize])
    }

    /// The ways that wait after a step that is covered, in the order of their events.
    pub(super) fn waiting_after(&self, step: u32) -> impl Iterator<Item = &Opening> {
        let departures = self.departures[..self.end_of(step)].iter().enumerate();
        departures.filter(move |&(_, &departure)| departure > step).map(|(index, _)| &self.events[index])
    }

    pub(super) fn expanded(&mut self, node: Node, phase: Phase) {
        if self.is_full {
            return;
        }
        let taken = self.ways_to(node).find(|way| self.events[way.2 as usize].phase == phase);
        self.steps.push((self.events.len() as u32, taken.map(|way| way.2)));
        taken.inspect(|&way| self.remove(way));
        // In a two-way search, the node is closed to the other side too.
        self.remove_ways_to(node, |other| other != phase);
    }

    #[inline]
    pub(super) fn considered(&mut self, opening: Opening) {
        if self.is_full {
            return;
        }
        if self.events.len() == self.capacity {
            return (self.is_full, self.waiting) = (true, BTreeSet::new());
        }
        if matches!(opening.relaxation, Relaxation::Cheaper | Relaxation::Renewed) {
            self.remove_ways_to(opening.node, |phase| phase == opening.phase);
        }
        if opening.relaxation.is_kept() {
            self.waiting.insert((opening.node, opening.position, self.events.len() as u32));
        }
        self.departures.push(if opening.relaxation.is_kept() { u32::MAX } else { 0 });
        self.events.push(opening);
    }

    fn ways_to(&self, node: Node) -> impl Iterator<Item = (Node, Position, u32)> {
        self.waiting.range((node, 0, 0)..=(node, Position::MAX, u32::MAX)).copied()
    }

    fn remove_ways_to(&mut self, node: Node, is_chosen: impl Fn(Phase) -> bool) {
        // Only a tree search has more than one way for each side, and that has one side and replaces nothing.
        let ways: Vec<_> =
            self.ways_to(node).take(2).filter(|way| is_chosen(self.events[way.2 as usize].phase)).collect();
        ways.into_iter().for_each(|way| self.remove(way));
    }

    fn remove(&mut self, way: (Node, Position, u32)) {
        self.waiting.remove(&way);
        self.departures[way.2 as usize] = self.steps.len() as u32;
    }
}
