//! The search that A*, Dijkstra, greedy search and jump points share. They differ in their guide or their moves.

use super::front::{Front, Offer, Way};
use super::goals::Goals;
use super::guide::Guide;
use super::run::Machine;
use super::terrain::{Link, Terrain};
use super::{Observer, Phase, Status};
use crate::world::{Arithmetic, Cost, Node};

/// Expands the node that its guide ranks first, until that is a goal.
#[derive(Clone, Debug)]
pub(super) struct BestFirst<C, L, G> {
    front: Front<C, L, G>,
    goals: Goals,
    frontier: usize,
    /// The goal found.
    last: Node,
}

impl<C: Cost, L: Link, G> BestFirst<C, L, G> {
    pub(super) fn new<S: Terrain<Cost = C>>(space: &S, guide: G) -> Self
    where
        G: Guide<S>,
    {
        Self { front: Front::new(space, guide, Phase::Forward), goals: Goals::default(), frontier: 0, last: 0 }
    }

    /// For a bound that never overestimates, but of which nothing more is known.
    pub(super) fn reopening(mut self) -> Self {
        self.front.reopens = true;
        self
    }

    /// The goal found, and its cost in the space's units.
    pub(super) fn result(&self) -> (Node, C) {
        (self.last, self.front.g(self.last))
    }

    pub(super) fn link(&self, node: Node) -> L {
        self.front.tree.link(node)
    }

    pub(super) fn len(&self) -> usize {
        self.frontier
    }

    pub(super) fn open_start<S>(
        &mut self,
        space: &S,
        start: Node,
        goals: &[Node],
        observer: &mut impl Observer,
    ) -> Status
    where
        S: Terrain<Cost = C>,
        G: Guide<S>,
    {
        self.goals = Goals::new(goals);
        self.front.reset(space, goals);
        self.front.offer(space, Way::root(start), observer);
        self.frontier = 1;
        Status::Running
    }

    /// The first half of a step: the best node and its g, unless the search is over.
    #[inline(always)]
    pub(super) fn take(&mut self, observer: &mut impl Observer) -> Result<(Node, C), Status> {
        let node = self.front.take().ok_or(Status::NoPath)?.item();
        self.frontier -= 1;
        observer.expanded(node, Phase::Forward);
        if self.goals.contains(node) {
            self.last = node;
            return Err(Status::Found);
        }
        Ok((node, self.front.g(node)))
    }

    /// The second half of a step, once for each move.
    #[inline(always)]
    pub(super) fn offer<S>(&mut self, space: &S, way: Way<C, L>, observer: &mut impl Observer)
    where
        S: Terrain<Cost = C>,
        G: Guide<S>,
    {
        self.frontier += usize::from(self.front.offer(space, way, observer) == Offer::Opened);
    }
}

impl<S: Terrain, G: Guide<S>> Machine<S> for BestFirst<S::Cost, S::Link, G> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.open_start(space, start, goals, observer)
    }

    #[inline(always)]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let (from, g) = match self.take(observer) {
            Ok(taken) => taken,
            Err(status) => return status,
        };
        space.onward(from, self.link(from), |node, cost, link| {
            self.offer(space, Way { node, parent: Some(from), link, g: g.plus(cost) }, observer);
        });
        Status::with_frontier(self.frontier)
    }

    #[inline(always)]
    fn frontier(&self) -> usize {
        self.frontier
    }

    fn path(&self, space: &S) -> Vec<Node> {
        self.front.tree.path(space, self.last)
    }

    fn cost(&self, _: &S) -> Option<f64> {
        Some(self.result().1.to_f64() / self.front.unit)
    }
}
