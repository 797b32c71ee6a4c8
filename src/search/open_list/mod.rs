//! The frontier of a best-first search, lowest priority first.

mod bucket_queue;
mod entry;
mod heap;

pub(super) use bucket_queue::BucketQueue;
pub(super) use entry::Entry;
pub(super) use heap::TieHeap;

use super::event::Position;
use crate::world::{Cost, Node};

/// A node that is pushed again may also come out again, so the node store decides whether an entry still counts.
pub(super) trait OpenList {
    /// Empties it, for priorities that are seldom more than `span` above the last one popped.
    fn clear(&mut self, span: f64);

    /// `state` is the place in the maze that the entry's node stands for.
    fn push(&mut self, entry: Entry, state: Node) -> Position;

    fn pop(&mut self) -> Option<Entry>;
}

impl<C: Cost> OpenList for BucketQueue<C> {
    fn clear(&mut self, span: f64) {
        self.reset(span);
    }

    #[inline(always)]
    fn push(&mut self, entry: Entry, _: Node) -> Position {
        self.insert(entry);
        entry.bits()
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<Entry> {
        self.extract_min()
    }
}

impl OpenList for TieHeap {
    fn clear(&mut self, _: f64) {
        self.reset();
    }

    fn push(&mut self, entry: Entry, state: Node) -> Position {
        self.insert(entry, state)
    }

    fn pop(&mut self) -> Option<Entry> {
        self.extract_min()
    }
}
