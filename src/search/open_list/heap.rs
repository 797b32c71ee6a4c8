use super::entry::Entry;
use crate::collections::MinHeap;
use crate::search::event::Position;
use crate::search::options::Ties;
use crate::search::order::name_ranks;
use crate::world::{Node, World};

/// A binary heap that breaks ties as it is told to.
pub(in crate::search) struct TieHeap {
    ties: Ties,
    /// Each state's place in the order of names; empty where that is the order of their numbers.
    name_ranks: Vec<u32>,
    /// Each entry's position, the count of pushes up to its own, and the entry.
    heap: MinHeap<(Position, u32, Entry)>,
    pushes: u32,
    /// For each node, the push that counts. Its earlier ones are skipped.
    latest: Vec<u32>,
}

impl TieHeap {
    pub(in crate::search) fn new(world: &World, ties: Ties) -> Self {
        let name_ranks = if ties == Ties::Name { name_ranks(world) } else { Vec::new() };
        Self { ties, name_ranks, heap: MinHeap::new(), pushes: 0, latest: Vec::new() }
    }

    pub(super) fn reset(&mut self) {
        self.heap.clear();
        self.pushes = 0;
    }

    pub(super) fn insert(&mut self, entry: Entry, state: Node) -> Position {
        self.pushes += 1;
        let (first, then) = match self.ties {
            Ties::LowestH => (entry.tie(), state),
            Ties::First => (self.pushes, 0),
            Ties::Last => (!self.pushes, 0),
            Ties::Name => (self.name_ranks.get(state as usize).copied().unwrap_or(state), 0),
        };
        let position = Entry::new(entry.key(), first, then).bits();
        let node = entry.node() as usize;
        self.latest.resize(self.latest.len().max(node + 1), 0);
        self.latest[node] = self.pushes;
        self.heap.insert((position, self.pushes, entry));
        position
    }

    pub(super) fn extract_min(&mut self) -> Option<Entry> {
        let mut entries = std::iter::from_fn(|| self.heap.extract_min());
        entries.find(|&(_, push, entry)| self.latest[entry.node() as usize] == push).map(|(.., entry)| entry)
    }
}
