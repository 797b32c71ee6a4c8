//! A search as it stood after one of its steps.

use super::record::{Record, Visit};
use super::{Replay, Zone};
use crate::search::{Phase, Ranking, Solver, Step};
use crate::world::{Kind, Node, World};

#[derive(Clone, Copy)]
pub(crate) struct Moment<'a> {
    pub(crate) solver: &'static Solver,
    pub(super) record: &'a Record,
    pub(super) step: u32,
}

impl<'a> Moment<'a> {
    pub(crate) fn step(self) -> u64 {
        self.step.into()
    }

    #[inline]
    pub(crate) fn zone(self, node: Node) -> Zone {
        if self.record.closing(node) <= self.step {
            Zone::Explored
        } else if self.record.is_opened(node, self.step) {
            Zone::Frontier
        } else {
            Zone::Unexplored
        }
    }

    pub(crate) fn explored(self) -> usize {
        self.record.explored_by(self.step)
    }

    pub(crate) fn frontier(self) -> usize {
        self.opened().len() - self.explored()
    }

    pub(crate) fn peak_frontier(self) -> usize {
        self.record.peak_by(self.step)
    }

    /// The node that the last step expanded.
    pub(crate) fn current(self) -> Option<Node> {
        self.record.expanded_in(self.step)
    }

    /// Every node opened so far, the latest last.
    pub(crate) fn opened(self) -> &'a [Node] {
        self.record.opened_by(self.step)
    }

    /// The node of each step so far, the latest last.
    pub(crate) fn expansions(self) -> &'a [Node] {
        &self.record.expansions()[..self.step as usize]
    }

    pub(crate) fn visit(self, node: Node) -> Option<Visit> {
        self.record.visit(node, self.step)
    }

    /// The g and phase with which an opened node was first reached.
    #[inline]
    pub(crate) fn first_reached(self, node: Node) -> (f32, Phase) {
        self.record.first_reached(node)
    }

    /// The layer, g, f or h by which the solver chose the last step's node.
    pub(crate) fn rank(self) -> Option<f64> {
        self.rank_of(self.record.visit(self.current()?, self.step - 1)?)
    }

    pub(crate) fn rank_of(self, visit: Visit) -> Option<f64> {
        match self.solver.ranking {
            Ranking::Layer | Ranking::LowestG => Some(visit.g.into()),
            Ranking::LowestF => Some(f64::from(visit.g) + f64::from(visit.h)),
            Ranking::LowestH => Some(visit.h.into()),
            Ranking::Unranked => None,
        }
    }

    /// The first few nodes of the frontier, in the order that the solver takes them. Those that it never takes come
    /// last, by rank, and only in a search small enough to look through.
    pub(crate) fn queue(self, count: usize) -> Vec<(Node, Visit)> {
        const SMALL_SEARCH: usize = 1 << 14;
        let waiting = |&node: &Node| (self.zone(node) == Zone::Frontier).then(|| Some((node, self.visit(node)?)))?;
        let opened = self.opened();
        if opened.len() > SMALL_SEARCH {
            let coming = self.record.expansions()[self.step as usize..].iter().take(Replay::LOOKAHEAD as usize);
            return coming.filter_map(waiting).take(count).collect();
        }
        let mut queue: Vec<(Node, Visit)> = opened.iter().filter_map(waiting).collect();
        queue.sort_by_cached_key(|&(node, visit)| {
            let rank = self.rank_of(visit).unwrap_or(0.0);
            (self.record.closing(node), rank.to_bits(), visit.h.to_bits())
        });
        queue.truncate(count);
        queue
    }

    /// The way by which the search reached a node, from that node backwards, for at most `limit` nodes.
    pub(crate) fn way_back(self, world: &World, node: Node, limit: usize) -> Vec<Node> {
        let (mut way, mut visit) = (Vec::new(), self.visit(node));
        way.extend(visit.map(|_| node));
        while let Some(Visit { step, parent: Some(parent), .. }) = visit.filter(|_| way.len() < limit) {
            // A jump point's parent may be many tiles away, in a straight line.
            if let Some(size) = world.size().filter(|_| world.kind() == Kind::Tiles) {
                let towards = |&from: &Node| Some(size.shifted(from, size.heading(from, parent)?));
                way.extend(std::iter::successors(way.last().and_then(towards), towards));
            } else {
                way.push(parent);
            }
            // The parent as it was then, so that a walk which crosses itself cannot lead in a circle.
            visit = step.checked_sub(1).and_then(|before| self.record.visit(parent, before));
        }
        way
    }

    /// What the last step did, in the solver's own words.
    pub(crate) fn explain(self, world: &World) -> Option<String> {
        let node = self.current()?;
        let before = Self { step: self.step - 1, ..self };
        let visit = before.visit(node)?;
        Some((self.solver.explain)(&Step {
            place: &world.place(node),
            g: visit.g.into(),
            h: visit.h.into(),
            phase: visit.phase,
            opened: self.opened().len() - before.opened().len(),
            rerouted: self.record.reroutes_in(self.step),
            revisit: before.zone(node) == Zone::Explored,
        }))
    }
}
