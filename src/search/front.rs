use super::guide::Guide;
use super::terrain::{Link, Terrain};
use super::tree::Tree;
use super::{Observer, Opening, Phase};
use crate::collections::{BucketQueue, Entry};
use crate::world::{Cost, Node};

/// The frontier and the explored nodes of a search in one direction.
#[derive(Clone, Debug)]
pub(super) struct Front<C, L, G> {
    pub(super) guide: G,
    pub(super) tree: Tree<L>,
    pub(super) phase: Phase,
    /// Whether a cheaper way to an explored node puts it back in the frontier. A bound that never falls by more than
    /// a move costs has no need of that, and with one that overestimates it could take exponential time.
    pub(super) reopens: bool,
    /// `open` for a node in the frontier, one more for an explored one. Anything less is from an earlier search, and
    /// so are that node's g and link: no search has to clear them.
    stamps: Vec<u8>,
    open: u8,
    g: Vec<C>,
    /// A node is in it once for each time that it was opened.
    queue: BucketQueue,
    pub(super) unit: f64,
}

impl<C: Cost, L: Link, G> Front<C, L, G> {
    pub(super) fn new<S: Terrain>(space: &S, guide: G, phase: Phase) -> Self
    where
        G: Guide<S>,
    {
        let (queue, unit) = (BucketQueue::new(guide.reach(space)), space.unit());
        let count = space.node_count();
        let mut tree = Tree::new();
        tree.reset(count);
        Self {
            guide,
            tree,
            phase,
            reopens: false,
            stamps: vec![0; count],
            open: 0,
            g: vec![C::ZERO; count],
            queue,
            unit,
        }
    }

    /// Forgets the last search.
    pub(super) fn reset<S: Terrain>(&mut self, space: &S, targets: &[Node])
    where
        G: Guide<S>,
    {
        if self.open == u8::MAX - 1 {
            self.stamps.fill(0);
            self.open = 0;
        }
        self.open += 2;
        self.queue.clear();
        self.guide.aim(space, targets);
    }

    #[inline(always)]
    pub(super) fn has_reached(&self, node: Node) -> bool {
        self.stamps[node as usize] >= self.open
    }

    #[inline(always)]
    pub(super) fn is_open(&self, node: Node) -> bool {
        self.stamps[node as usize] == self.open
    }

    #[inline(always)]
    pub(super) fn has_explored(&self, node: Node) -> bool {
        self.stamps[node as usize] > self.open
    }

    /// Takes a node out of the running without expanding it.
    #[inline(always)]
    pub(super) fn close(&mut self, node: Node) {
        self.stamps[node as usize] = self.open + 1;
    }

    #[inline(always)]
    pub(super) fn g(&self, node: Node) -> C {
        self.g[node as usize]
    }

    /// Moves the best node of the frontier to the explored ones.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<Entry> {
        loop {
            let entry = self.queue.pop()?;
            if self.is_open(entry.item()) {
                self.close(entry.item());
                return Some(entry);
            }
        }
    }

    /// Opens a node if this is the first way there, or a cheaper one.
    #[inline(always)]
    pub(super) fn offer<S>(&mut self, space: &S, way: Way<C, L>, observer: &mut impl Observer) -> Offer
    where
        S: Terrain<Cost = C>,
        G: Guide<S>,
    {
        let Way { node, parent, link, g } = way;
        let stamp = self.stamps[node as usize];
        if stamp >= self.open && (g >= self.g(node) || stamp > self.open && !self.is_worth_reopening(node, g)) {
            return Offer::Refused;
        }
        self.stamps[node as usize] = self.open;
        self.g[node as usize] = g;
        self.tree.attach(node, link);
        let rank = self.guide.rank(space, node, g);
        self.queue.push(Entry::new(rank.key, rank.tie, node));
        observer.opened(Opening { node, parent, g: g.to_f64() / self.unit, h: rank.h / self.unit, phase: self.phase });
        if stamp == self.open { Offer::Rerouted } else { Offer::Opened }
    }

    /// The same costs added in another order may differ a little, which is no reason to explore again.
    fn is_worth_reopening(&self, node: Node, g: C) -> bool {
        self.reopens && self.g(node).exceeds(g, 1024)
    }
}

/// A way to reach a node.
pub(super) struct Way<C, L> {
    pub(super) node: Node,
    pub(super) parent: Option<Node>,
    pub(super) link: L,
    pub(super) g: C,
}

impl<C: Cost, L: Link> Way<C, L> {
    pub(super) fn root(node: Node) -> Self {
        Self { node, parent: None, link: L::ROOT, g: C::ZERO }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Offer {
    Refused,
    Opened,
    /// It was in the frontier already, by a dearer way.
    Rerouted,
}
