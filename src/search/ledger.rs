//! What a best-first search remembers of each node.

use super::terrain::Link;
use super::tree::{Parents, Tree, refill};
use crate::collections::Entry;
use crate::world::{Cost, Node};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Offer {
    Refused,
    Opened,
    /// It was in the frontier already, by a dearer way.
    Rerouted,
}

pub(super) trait Ledger: Send + 'static {
    type Cost: Cost;
    type Link: Link;

    fn new() -> Self;

    /// Makes room for `node_count` nodes, none of them reached.
    fn reset(&mut self, node_count: usize);

    fn link(&self, node: Node) -> Self::Link;

    /// Records a way to a node if it is the first, or cheaper than the last.
    fn admit(&mut self, node: Node, link: Self::Link, g: Self::Cost) -> Offer;

    /// Marks an entry's node explored and gives its g, unless it has left the frontier since it was queued.
    fn settle(&mut self, entry: Entry) -> Option<Self::Cost>;
}

/// The ledger for any space and any guide.
#[derive(Clone, Debug)]
pub(super) struct Full<C, L> {
    /// `open` for a node in the frontier, one more for an explored one. Anything less is from an earlier search, and
    /// so are that node's g and link: no search has to clear them.
    stamps: Vec<u8>,
    open: u8,
    g: Vec<C>,
    links: Vec<L>,
    /// Whether a cheaper way to an explored node puts it back in the frontier. A bound that never falls by more than
    /// a move costs has no need of that, and with one that overestimates it could take exponential time.
    reopens: bool,
}

impl<C: Cost, L: Link> Full<C, L> {
    /// For a bound that never overestimates, but of which nothing more is known.
    pub(super) fn reopening() -> Self {
        Self { reopens: true, ..Self::new() }
    }

    #[inline(always)]
    pub(super) fn has_reached(&self, node: Node) -> bool {
        self.stamps[node as usize] >= self.open
    }

    #[inline(always)]
    pub(super) fn has_explored(&self, node: Node) -> bool {
        self.stamps[node as usize] > self.open
    }

    #[inline(always)]
    pub(super) fn close(&mut self, node: Node) {
        self.stamps[node as usize] = self.open + 1;
    }

    #[inline(always)]
    pub(super) fn g(&self, node: Node) -> C {
        self.g[node as usize]
    }

    /// The same costs added in another order may differ a little, which is no reason to explore again.
    fn is_worth_reopening(&self, node: Node, g: C) -> bool {
        self.reopens && self.g(node).exceeds(g, 1024)
    }
}

impl<C: Cost, L: Link> Ledger for Full<C, L> {
    type Cost = C;
    type Link = L;

    fn new() -> Self {
        Self { stamps: Vec::new(), open: 0, g: Vec::new(), links: Vec::new(), reopens: false }
    }

    fn reset(&mut self, node_count: usize) {
        if self.stamps.len() != node_count {
            (self.g, self.links) = (vec![C::ZERO; node_count], vec![L::UNREACHED; node_count]);
        }
        if self.stamps.len() != node_count || self.open == u8::MAX - 1 {
            refill(&mut self.stamps, node_count, 0);
            self.open = 0;
        }
        self.open += 2;
    }

    #[inline(always)]
    fn link(&self, node: Node) -> L {
        self.links[node as usize]
    }

    #[inline(always)]
    fn admit(&mut self, node: Node, link: L, g: C) -> Offer {
        let stamp = self.stamps[node as usize];
        if stamp >= self.open && (g >= self.g(node) || stamp > self.open && !self.is_worth_reopening(node, g)) {
            return Offer::Refused;
        }
        (self.stamps[node as usize], self.g[node as usize], self.links[node as usize]) = (self.open, g, link);
        if stamp == self.open { Offer::Rerouted } else { Offer::Opened }
    }

    #[inline(always)]
    fn settle(&mut self, entry: Entry) -> Option<C> {
        let node = entry.item();
        if self.has_explored(node) {
            return None;
        }
        self.close(node);
        Some(self.g(node))
    }
}

/// A byte a cell, for a wall maze whose entries have f for a key and h for a tie.
///
/// There a move raises f by 2 at most, so two ways to a cell of the frontier differ by 2 at most. Three bits of g tell
/// which is cheaper, and the whole of it is in the queue.
pub(super) struct Compact(Vec<u8>);

const LINK: u8 = 0b1111;
const EXPLORED: u8 = 0b1_0000;
const G_SHIFT: u32 = 5;

impl Ledger for Compact {
    type Cost = u32;
    type Link = u8;

    fn new() -> Self {
        Self(Vec::new())
    }

    fn reset(&mut self, node_count: usize) {
        refill(&mut self.0, node_count, 0);
    }

    #[inline(always)]
    fn link(&self, node: Node) -> u8 {
        self.0[node as usize] & LINK
    }

    #[inline(always)]
    fn admit(&mut self, node: Node, link: u8, g: u32) -> Offer {
        let cell = &mut self.0[node as usize];
        let offer = match *cell {
            0 => Offer::Opened,
            known if known & EXPLORED == 0 && matches!((known >> G_SHIFT).wrapping_sub(g as u8) % 8, 1 | 2) => {
                Offer::Rerouted
            }
            _ => return Offer::Refused,
        };
        *cell = (g as u8) << G_SHIFT | link;
        offer
    }

    #[inline(always)]
    fn settle(&mut self, entry: Entry) -> Option<u32> {
        let cell = &mut self.0[entry.item() as usize];
        let is_open = *cell & EXPLORED == 0;
        *cell |= EXPLORED;
        is_open.then_some(entry.key() as u32 - entry.tie())
    }
}

/// A byte a tile, for entries that have g for a key where all moves cost the same. There no later way is cheaper.
pub(super) struct FirstWay(Tree<u8>);

impl Ledger for FirstWay {
    type Cost = u64;
    type Link = u8;

    fn new() -> Self {
        Self(Tree::new())
    }

    fn reset(&mut self, node_count: usize) {
        self.0.reset(node_count);
    }

    #[inline(always)]
    fn link(&self, node: Node) -> u8 {
        self.0.link(node)
    }

    #[inline(always)]
    fn admit(&mut self, node: Node, link: u8, _: u64) -> Offer {
        if self.0.has(node) {
            return Offer::Refused;
        }
        self.0.attach(node, link);
        Offer::Opened
    }

    #[inline(always)]
    fn settle(&mut self, entry: Entry) -> Option<u64> {
        Some(entry.key())
    }
}
