//! Stores of a byte a node, which read g back out of the open list's entry.

use super::parents::{Parents, refill};
use super::traits::{Closed, NodeStore};
use crate::search::event::Relaxation;
use crate::search::open_list::Entry;
use crate::world::Node;

/// For a wall maze whose entries have f for a key and h for a tie.
///
/// There a move raises f by 2 at most, so two ways to an open cell differ by 2 at most. Three bits of g tell which is
/// cheaper.
#[derive(Default)]
pub(in crate::search) struct Packed(Vec<u8>);

const PARENT: u8 = 0b1111;
const CLOSED: u8 = 0b1_0000;
const G_SHIFT: u32 = 5;

impl NodeStore for Packed {
    type Cost = u32;
    type Parent = u8;

    fn reset(&mut self, node_count: usize) {
        refill(&mut self.0, node_count, 0);
    }

    #[inline(always)]
    fn relax(&mut self, node: Node, parent: u8, g: u32) -> Relaxation {
        let cell = &mut self.0[node as usize];
        let relaxation = match *cell {
            0 => Relaxation::New,
            known if known & CLOSED != 0 => return Relaxation::Explored,
            known if matches!((known >> G_SHIFT).wrapping_sub(g as u8) % 8, 1 | 2) => Relaxation::Cheaper,
            _ => return Relaxation::NoCheaper,
        };
        *cell = (g as u8) << G_SHIFT | parent;
        relaxation
    }

    #[inline(always)]
    fn close(&mut self, entry: Entry) -> Option<Closed<u32, u8>> {
        let node = entry.node();
        let g = entry.key() as u32 - entry.tie();
        let cell = &mut self.0[node as usize];
        let is_open = *cell & CLOSED == 0;
        *cell |= CLOSED;
        is_open.then_some(Closed { node, g, parent: *cell & PARENT })
    }

    #[inline(always)]
    fn parent(&self, node: Node) -> u8 {
        self.0[node as usize] & PARENT
    }
}

/// For a tile map where all moves cost the same, and entries have g for a key. There no later way is cheaper.
pub(in crate::search) struct FirstParent(Parents<u8>);

impl FirstParent {
    pub(in crate::search) fn new() -> Self {
        Self(Parents::new())
    }
}

impl NodeStore for FirstParent {
    type Cost = u64;
    type Parent = u8;

    fn reset(&mut self, node_count: usize) {
        self.0.reset(node_count);
    }

    #[inline(always)]
    fn relax(&mut self, node: Node, parent: u8, _: u64) -> Relaxation {
        match self.0.get(node) {
            0 => self.0.set(node, parent),
            known if known & CLOSED != 0 => return Relaxation::Explored,
            _ => return Relaxation::NoCheaper,
        }
        Relaxation::New
    }

    #[inline(always)]
    fn close(&mut self, entry: Entry) -> Option<Closed<u64, u8>> {
        let node = entry.node();
        let parent = self.0.get(entry.node());
        self.0.set(node, parent | CLOSED);
        Some(Closed { node, g: entry.key(), parent })
    }

    #[inline(always)]
    fn parent(&self, node: Node) -> u8 {
        self.0.get(node) & PARENT
    }
}
