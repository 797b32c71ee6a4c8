//! The search that A*, Dijkstra, greedy search and jump points share. They differ in their guide or their moves.

use super::goals::Goals;
use super::guide::Guide;
use super::run::Machine;
use super::terrain::{Link, Terrain};
use super::tree::{Tree, refill};
use super::{Observer, Opening, Phase, Status};
use crate::collections::{BucketQueue, Entry};
use crate::world::{Arithmetic, Cost, Node};

/// The frontier and the explored nodes of a search in one direction.
#[derive(Clone, Debug)]
pub(super) struct Front<C, L, G> {
    pub(super) guide: G,
    pub(super) tree: Tree<L>,
    phase: Phase,
    /// Whether a cheaper way to an explored node puts it back in the frontier. A bound that never falls by more than
    /// a move costs has no need of that, and with one that overestimates it could take exponential time.
    reopens: bool,
    /// `open` for a node in the frontier, one more for an explored one. Anything less is from an earlier search, and
    /// so are that node's g and link: no search has to clear them.
    stamps: Vec<u8>,
    open: u8,
    g: Vec<C>,
    /// A node is in it once for each time that it was opened.
    queue: BucketQueue,
    unit: f64,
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
    pub(super) fn g(&self, node: Node) -> C {
        self.g[node as usize]
    }

    /// Moves the best node of the frontier to the explored ones.
    #[inline(always)]
    pub(super) fn take(&mut self) -> Option<Entry> {
        loop {
            let entry = self.queue.pop()?;
            if self.is_open(entry.item()) {
                self.stamps[entry.item() as usize] = self.open + 1;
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
        if stamp >= self.open && (g >= self.g(node) || stamp > self.open && !self.reopens) {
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

/// Expands the node that its guide ranks first, until that is a goal.
#[derive(Clone, Debug)]
pub(super) struct BestFirst<C, L, G> {
    front: Front<C, L, G>,
    goals: Goals,
    frontier: usize,
    /// The node expanded last.
    last: Node,
}

impl<C: Cost, L: Link, G> BestFirst<C, L, G> {
    pub(super) fn new<S: Terrain<Cost = C, Link = L>>(space: &S, guide: G) -> Self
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

    /// The cost of the path found, in the space's units.
    pub(super) fn total(&self) -> C {
        self.front.g(self.last)
    }
}

impl<S: Terrain, G: Guide<S>> Machine<S> for BestFirst<S::Cost, S::Link, G> {
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status {
        self.goals = Goals::new(goals);
        self.front.reset(space, goals);
        self.front.offer(space, Way::root(start), observer);
        self.frontier = 1;
        Status::Running
    }

    #[inline(always)]
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status {
        let Some(from) = self.front.take().map(Entry::item) else { return Status::NoPath };
        self.frontier -= 1;
        observer.expanded(from, Phase::Forward);
        if self.goals.contains(from) {
            self.last = from;
            return Status::Found;
        }
        let g = self.front.g(from);
        space.onward(from, self.front.tree.link(from), |node, cost, link| {
            let way = Way { node, parent: Some(from), link, g: g.plus(cost) };
            self.frontier += usize::from(self.front.offer(space, way, observer) == Offer::Opened);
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
        Some(self.total().to_f64() / self.front.unit)
    }
}
