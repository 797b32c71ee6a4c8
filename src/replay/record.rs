//! What a search did, kept so that any moment of it is a comparison away.

use crate::search::{Observer, Opening, Phase};
use crate::world::Node;

/// How a node was reached.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Visit {
    pub(crate) step: u32,
    pub(crate) parent: Option<Node>,
    pub(crate) g: f32,
    pub(crate) h: f32,
    pub(crate) phase: Phase,
}

/// A visit that a node's own entry cannot hold: a later one, or one whose parent is not the node just expanded.
struct Change {
    visit: Visit,
    /// The same node's change before this one, counted from 1.
    earlier: u32,
}

/// Bare words rather than a struct, since only those get zeroed pages that cost nothing until they are touched.
type Entry = [u32; 4];
/// The step that first opened the node plus 1, under the flags.
const OPENED: usize = 0;
/// The step that first expanded it.
const CLOSED: usize = 1;
const G: usize = 2;
const H: usize = 3;

const PHASE_SHIFT: u32 = 30;
const HAS_CHANGES: u32 = 1 << 29;
const STEP_MASK: u32 = HAS_CHANGES - 1;
const PHASES: [Phase; 3] = [Phase::Forward, Phase::Backward, Phase::Filling];

/// Steps count from 1; step 0 is the moment before the first.
pub(super) struct Record {
    entries: Vec<Entry>,
    /// The node of each step.
    expansions: Vec<Node>,
    /// Each node that was opened, in order.
    openings: Vec<Node>,
    changes: Vec<Change>,
    /// For each node, its last change, counted from 1.
    last_change: Vec<u32>,
    /// The steps that expanded a node again.
    revisits: Vec<u32>,
    /// Each step that set a new highest frontier, with that size.
    peaks: Vec<(u32, u32)>,
}

impl Record {
    pub(super) fn new(node_count: usize) -> Self {
        Self {
            entries: vec![[0; 4]; node_count],
            expansions: Vec::new(),
            openings: Vec::new(),
            changes: Vec::new(),
            last_change: vec![0; node_count],
            revisits: Vec::new(),
            peaks: Vec::new(),
        }
    }

    pub(super) fn steps(&self) -> u32 {
        self.expansions.len() as u32
    }

    pub(super) fn expansions(&self) -> &[Node] {
        &self.expansions
    }

    /// The nodes opened up to and including a step.
    pub(super) fn opened_by(&self, step: u32) -> &[Node] {
        &self.openings[..self.openings.partition_point(|&node| self.is_opened(node, step))]
    }

    #[inline]
    pub(super) fn is_opened(&self, node: Node, step: u32) -> bool {
        (self.entries[node as usize][OPENED] & STEP_MASK).wrapping_sub(1) <= step
    }

    /// The step that first expanded a node, or a number past every step.
    #[inline]
    pub(super) fn closing(&self, node: Node) -> u32 {
        self.entries[node as usize][CLOSED].checked_sub(1).map_or(u32::MAX, |before| before + 1)
    }

    pub(super) fn explored_by(&self, step: u32) -> usize {
        step as usize - self.revisits.partition_point(|&revisit| revisit <= step)
    }

    pub(super) fn peak_by(&self, step: u32) -> usize {
        self.peaks[..self.peaks.partition_point(|peak| peak.0 <= step)].last().map_or(0, |peak| peak.1 as usize)
    }

    /// How many nodes that were already open this step reached again.
    pub(super) fn reroutes_in(&self, step: u32) -> usize {
        let first = self.changes.partition_point(|change| change.visit.step < step);
        let changes = self.changes[first..].iter().take_while(|change| change.visit.step == step);
        changes.filter(|change| change.visit.parent == self.expanded_in(step)).count()
    }

    /// The g and phase of a node's first visit, which is all that colouring it needs.
    #[inline]
    pub(super) fn first_reached(&self, node: Node) -> (f32, Phase) {
        let entry = &self.entries[node as usize];
        (f32::from_bits(entry[G]), PHASES[(entry[OPENED] >> PHASE_SHIFT) as usize])
    }

    /// The last visit to a node up to and including a step.
    pub(super) fn visit(&self, node: Node, step: u32) -> Option<Visit> {
        if !self.is_opened(node, step) {
            return None;
        }
        let entry = &self.entries[node as usize];
        let mut next = if entry[OPENED] & HAS_CHANGES == 0 { 0 } else { self.last_change[node as usize] };
        while let Some(change) = next.checked_sub(1).map(|index| &self.changes[index as usize]) {
            if change.visit.step <= step {
                return Some(change.visit);
            }
            next = change.earlier;
        }
        let (step, (g, phase)) = ((entry[OPENED] & STEP_MASK) - 1, self.first_reached(node));
        Some(Visit { step, parent: self.usual_parent(step, phase), g, h: f32::from_bits(entry[H]), phase })
    }

    pub(super) fn expanded_in(&self, step: u32) -> Option<Node> {
        step.checked_sub(1).map(|index| self.expansions[index as usize])
    }

    /// The parent that needs no storing.
    fn usual_parent(&self, step: u32, phase: Phase) -> Option<Node> {
        self.expanded_in(step).filter(|_| phase != Phase::Filling)
    }

    fn note_peak(&mut self) {
        let (step, explored) = (self.steps(), self.expansions.len() - self.revisits.len());
        let frontier = (self.openings.len() - explored) as u32;
        if self.peaks.last().is_none_or(|peak| frontier > peak.1) {
            self.peaks.push((step, frontier));
        }
    }
}

impl Observer for Record {
    fn expanded(&mut self, node: Node, _phase: Phase) {
        self.expansions.push(node);
        let step = self.steps();
        match &mut self.entries[node as usize][CLOSED] {
            closed @ 0 => *closed = step,
            _ => self.revisits.push(step),
        }
    }

    fn opened(&mut self, opening: Opening) {
        let Opening { node, parent, phase, .. } = opening;
        let visit = Visit { step: self.steps(), parent, g: opening.g as f32, h: opening.h as f32, phase };
        if self.entries[node as usize][OPENED] == 0 {
            let opened = (visit.step + 1) | (phase as u32) << PHASE_SHIFT;
            self.entries[node as usize] = [opened, 0, visit.g.to_bits(), visit.h.to_bits()];
            self.openings.push(node);
            self.note_peak();
        }
        let is_news = |known: Visit| Visit { step: visit.step, ..known } != visit;
        if self.visit(node, visit.step).is_some_and(is_news) {
            self.entries[node as usize][OPENED] |= HAS_CHANGES;
            let last = &mut self.last_change[node as usize];
            self.changes.push(Change { visit, earlier: *last });
            *last = self.changes.len() as u32;
        }
    }
}
