use super::parents::{Parent, refill};
use super::traits::{Closed, NodeStore, OnCheaper};
use crate::search::event::Relaxation;
use crate::search::open_list::Entry;
use crate::world::{Cost, Node};

/// Arrays with a slot for every node: the store for any space and any priority.
#[derive(Clone, Debug)]
pub(in crate::search) struct Dense<C, P> {
    /// `open` for an open node, one more for a closed one. Anything less is from an earlier search, and so are that
    /// node's g and parent: no search has to clear them.
    stamps: Vec<u8>,
    open: u8,
    g: Vec<C>,
    parents: Vec<P>,
    on_cheaper: OnCheaper,
}

impl<C: Cost, P: Parent> Dense<C, P> {
    pub(in crate::search) fn new(on_cheaper: OnCheaper) -> Self {
        Self { stamps: Vec::new(), open: 0, g: Vec::new(), parents: Vec::new(), on_cheaper }
    }

    #[inline(always)]
    pub(in crate::search) fn has_reached(&self, node: Node) -> bool {
        self.stamps[node as usize] >= self.open
    }

    #[inline(always)]
    pub(in crate::search) fn is_closed(&self, node: Node) -> bool {
        self.stamps[node as usize] > self.open
    }

    #[inline(always)]
    pub(in crate::search) fn mark_closed(&mut self, node: Node) {
        self.stamps[node as usize] = self.open + 1;
    }

    #[inline(always)]
    pub(in crate::search) fn g(&self, node: Node) -> C {
        self.g[node as usize]
    }
}

impl<C: Cost, P: Parent> Default for Dense<C, P> {
    fn default() -> Self {
        Self::new(OnCheaper::Replace)
    }
}

impl<C: Cost, P: Parent> NodeStore for Dense<C, P> {
    type Cost = C;
    type Parent = P;

    fn reset(&mut self, node_count: usize) {
        if self.stamps.len() != node_count {
            self.g = vec![C::ZERO; node_count];
            self.parents = vec![P::UNREACHED; node_count];
        }
        if self.stamps.len() != node_count || self.open == u8::MAX - 1 {
            refill(&mut self.stamps, node_count, 0);
            self.open = 0;
        }
        self.open += 2;
    }

    #[inline(always)]
    fn relax(&mut self, node: Node, parent: P, g: C) -> Relaxation {
        let relaxation = match self.has_reached(node) {
            true => self.on_cheaper.judge(self.is_closed(node), self.g(node), g),
            false => Relaxation::New,
        };
        if relaxation.is_kept() {
            let slot = node as usize;
            self.stamps[slot] = self.open;
            self.g[slot] = g;
            self.parents[slot] = parent;
        }
        relaxation
    }

    #[inline(always)]
    fn close(&mut self, entry: Entry) -> Option<Closed<C, P>> {
        let node = entry.node();
        if self.is_closed(node) {
            return None;
        }
        self.mark_closed(node);
        Some(Closed { node, g: self.g(node), parent: self.parent(node) })
    }

    #[inline(always)]
    fn parent(&self, node: Node) -> P {
        self.parents[node as usize]
    }
}
