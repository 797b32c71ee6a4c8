use super::guide::Guide;
use super::ledger::{Ledger, Offer};
use super::terrain::{Link, Terrain};
use super::tree::Parents;
use super::{Observer, Opening, Phase};
use crate::collections::{BucketQueue, Entry};
use crate::world::{Arithmetic, Node};

/// The frontier and the explored nodes of a best-first search in one direction.
#[derive(Clone, Debug)]
pub(super) struct Front<N, G> {
    pub(super) ledger: N,
    pub(super) guide: G,
    pub(super) phase: Phase,
    /// A node is in it once for each time that it was opened.
    queue: BucketQueue,
    unit: f64,
}

/// A way to reach a node.
pub(super) struct Way<N: Ledger> {
    pub(super) node: Node,
    pub(super) parent: Option<Node>,
    pub(super) link: N::Link,
    pub(super) g: N::Cost,
}

impl<N: Ledger, G> Front<N, G> {
    pub(super) fn new<S: Terrain>(space: &S, ledger: N, guide: G, phase: Phase) -> Self
    where
        G: Guide<S>,
    {
        Self { queue: BucketQueue::new(guide.reach(space)), unit: space.unit(), ledger, guide, phase }
    }

    /// Forgets the last search, and opens the roots of one towards `targets`.
    pub(super) fn begin<S>(&mut self, space: &S, roots: &[Node], targets: &[Node], observer: &mut impl Observer)
    where
        S: Terrain<Cost = N::Cost>,
        G: Guide<S>,
    {
        self.ledger.reset(space.node_count());
        self.queue.clear();
        self.guide.aim(space, targets);
        for &node in roots {
            self.offer(space, Way { node, parent: None, link: N::Link::ROOT, g: N::Cost::ZERO }, observer);
        }
    }

    /// Moves the best node of the frontier to the explored ones, and gives its entry and its g.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<(Entry, N::Cost)> {
        loop {
            let entry = self.queue.pop()?;
            if let Some(g) = self.ledger.settle(entry) {
                return Some((entry, g));
            }
        }
    }

    /// Opens a node if this is the first way there, or a cheaper one.
    #[inline(always)]
    pub(super) fn offer<S>(&mut self, space: &S, way: Way<N>, observer: &mut impl Observer) -> Offer
    where
        S: Terrain<Cost = N::Cost>,
        G: Guide<S>,
    {
        let Way { node, parent, link, g } = way;
        let offer = self.ledger.admit(node, link, g);
        if offer != Offer::Refused {
            let rank = self.guide.rank(space, node, g);
            self.queue.push(Entry::new(rank.key, rank.tie, node));
            let (g, h) = (g.to_f64() / self.unit, rank.h / self.unit);
            observer.opened(Opening { node, parent, g, h, phase: self.phase });
        }
        offer
    }
}

impl<N: Ledger, G> Parents for Front<N, G> {
    type Link = N::Link;

    #[inline(always)]
    fn link(&self, node: Node) -> N::Link {
        self.ledger.link(node)
    }
}
