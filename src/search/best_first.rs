//! The search that A*, Dijkstra, greedy search and jump points share. They differ in their guide or their moves.

use super::front::{Front, Way};
use super::goals::Goals;
use super::guide::Guide;
use super::ledger::{Full, Ledger, Offer};
use super::run::{Machine, Run, boxed};
use super::terrain::{Ground, Terrain};
use super::tree::Parents;
use super::{Observer, Phase, Status};
use crate::world::{Arithmetic, Node};

/// A run with a guide whose key is exactly g + h and whose tie is h, for which a space may have a leaner ledger.
pub(super) fn exact<S: Ground>(space: &S, guide: impl Guide<S> + Send + 'static) -> Box<dyn Run> {
    boxed(space, BestFirst::new(space, S::Ledger::new(), guide))
}

/// A run with any guide.
pub(super) fn guided<S: Ground>(space: &S, guide: impl Guide<S> + Send + 'static) -> Box<dyn Run> {
    boxed(space, BestFirst::new(space, Full::new(), guide))
}

/// Expands the node that its guide ranks first, until that is a goal.
#[derive(Clone, Debug)]
pub(super) struct BestFirst<N: Ledger, G> {
    pub(super) front: Front<N, G>,
    pub(super) frontier: usize,
    goals: Goals,
    /// The goal and its cost, once one is found.
    pub(super) result: (Node, N::Cost),
}

impl<N: Ledger, G> BestFirst<N, G> {
    pub(super) fn new<S: Terrain>(space: &S, ledger: N, guide: G) -> Self
    where
        G: Guide<S>,
    {
        let front = Front::new(space, ledger, guide, Phase::Forward);
        Self { front, frontier: 0, goals: Goals::default(), result: (0, N::Cost::ZERO) }
    }

    pub(super) fn open_start<S>(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer)
    where
        S: Terrain<Cost = N::Cost>,
        G: Guide<S>,
    {
        self.front.begin(space, &[start], goals, observer);
        (self.goals, self.frontier) = (Goals::new(goals), 1);
    }

    /// The first half of a step: the best node and its g, unless the search is over.
    #[inline(always)]
    pub(super) fn take(&mut self, observer: &mut impl Observer) -> Result<(Node, N::Cost), Status> {
        let (entry, g) = self.front.take().ok_or(Status::NoPath)?;
        let node = entry.item();
        self.frontier -= 1;
        observer.expanded(node, Phase::Forward);
        if self.goals.contains(node) {
            self.result = (node, g);
            return Err(Status::Found);
        }
        Ok((node, g))
    }

    /// The second half of a step, once for each move.
    #[inline(always)]
    pub(super) fn offer<S>(&mut self, space: &S, way: Way<N>, observer: &mut impl Observer)
    where
        S: Terrain<Cost = N::Cost>,
        G: Guide<S>,
    {
        self.frontier += usize::from(self.front.offer(space, way, observer) == Offer::Opened);
    }
}

impl<S: Terrain, N: Ledger<Cost = S::Cost, Link = S::Link>, G: Guide<S>> Machine<S> for BestFirst<N, G> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.open_start(space, start, goals, observer);
        Status::Running
    }

    #[inline(always)]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let (from, g) = match self.take(observer) {
            Ok(taken) => taken,
            Err(status) => return status,
        };
        space.onward(from, self.front.link(from), |node, cost, link| {
            self.offer(space, Way { node, parent: Some(from), link, g: g.plus(cost) }, observer);
        });
        Status::with_frontier(self.frontier)
    }

    #[inline(always)]
    fn frontier(&self) -> usize {
        self.frontier
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.front.path(space, self.result.0)
    }

    fn cost(&self, space: &S) -> Option<f64> {
        Some(self.result.1.to_f64() / space.unit())
    }
}
