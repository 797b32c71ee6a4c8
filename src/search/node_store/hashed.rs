use super::dense::Dense;
use super::traits::{Closed, NodeStore, OnCheaper};
use crate::search::event::Relaxation;
use crate::search::open_list::Entry;
use crate::world::{Cost, Node};

const FIRST_SLOTS: usize = 512;
/// Arrays are cheaper to clear than a table is to grow, once it has a slot for one node in this many.
const DENSE_SHARE: usize = 16;

/// A hash table of the nodes reached, so that a short search of a vast space pays only for what it touches. It turns
/// into a `Dense` store when the search grows, or when it is kept for another. It reopens nodes.
#[derive(Clone, Debug)]
pub(in crate::search) struct Hashed<C> {
    /// A power of two of them, at most half in use; none once `dense` has taken over.
    slots: Vec<Slot<C>>,
    used: usize,
    node_count: usize,
    dense: Dense<C, Node>,
}

#[derive(Clone, Copy, Debug)]
struct Slot<C> {
    node: Node,
    parent: Node,
    g: C,
    is_closed: bool,
}

const EMPTY: Node = Node::MAX;

impl<C: Cost> Hashed<C> {
    pub(in crate::search) fn new() -> Self {
        Self { slots: Vec::new(), used: 0, node_count: 0, dense: Dense::new(OnCheaper::Reopen) }
    }

    /// The slot that holds a node, or the empty one that would.
    #[inline(always)]
    fn find(&self, node: Node) -> usize {
        const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;
        let mask = self.slots.len() - 1;
        let mut index = (u64::from(node).wrapping_mul(GOLDEN) >> (mask as u64).leading_zeros()) as usize;
        while self.slots[index].node != node && self.slots[index].node != EMPTY {
            index = (index + 1) & mask;
        }
        index
    }

    #[cold]
    fn resize(&mut self, len: usize) {
        let empty = Slot { node: EMPTY, parent: 0, g: C::ZERO, is_closed: false };
        let stays_hashed = len.saturating_mul(DENSE_SHARE) <= self.node_count;
        let old = std::mem::replace(&mut self.slots, vec![empty; if stays_hashed { len } else { 0 }]);
        if !stays_hashed {
            self.dense.reset(self.node_count);
        }
        for slot in old.into_iter().filter(|slot| slot.node != EMPTY) {
            if stays_hashed {
                let index = self.find(slot.node);
                self.slots[index] = slot;
            } else {
                self.dense.relax(slot.node, slot.parent, slot.g);
                if slot.is_closed {
                    self.dense.mark_closed(slot.node);
                }
            }
        }
    }
}

impl<C: Cost> NodeStore for Hashed<C> {
    type Cost = C;
    type Parent = Node;

    fn reset(&mut self, node_count: usize) {
        let is_worth_arrays = self.node_count > 0 && node_count <= crate::world::MAX_NODES;
        (self.slots, self.used, self.node_count) = (Vec::new(), 0, node_count);
        self.resize(if is_worth_arrays { node_count } else { FIRST_SLOTS });
    }

    #[inline(always)]
    fn relax(&mut self, node: Node, parent: Node, g: C) -> Relaxation {
        if self.slots.is_empty() {
            return self.dense.relax(node, parent, g);
        }
        let index = self.find(node);
        let slot = &mut self.slots[index];
        let relaxation = match slot.node {
            EMPTY => Relaxation::New,
            _ => OnCheaper::Reopen.judge(slot.is_closed, slot.g, g),
        };
        if relaxation.is_kept() {
            *slot = Slot { node, parent, g, is_closed: false };
            self.used += usize::from(relaxation == Relaxation::New);
            if self.used * 2 > self.slots.len() {
                self.resize(self.slots.len() * 4);
            }
        }
        relaxation
    }

    #[inline(always)]
    fn close(&mut self, entry: Entry) -> Option<Closed<C, Node>> {
        if self.slots.is_empty() {
            return self.dense.close(entry);
        }
        let index = self.find(entry.node());
        let Slot { node, parent, g, ref mut is_closed } = self.slots[index];
        (!std::mem::replace(is_closed, true)).then_some(Closed { node, g, parent })
    }

    fn parent(&self, node: Node) -> Node {
        if self.slots.is_empty() { self.dense.parent(node) } else { self.slots[self.find(node)].parent }
    }
}
