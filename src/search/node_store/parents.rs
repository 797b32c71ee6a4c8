use std::fmt::Debug;

use crate::world::{Direction, Node};

/// How a node remembers the move that reached it. An expander can turn one back into a node.
pub(in crate::search) trait Parent: Copy + Eq + Debug + Send + 'static {
    /// Zero, so that memory is not touched until the search gets there.
    const UNREACHED: Self;
    /// Reached without a move.
    const ROOT: Self;
}

impl Parent for u8 {
    const UNREACHED: Self = 0;
    const ROOT: Self = 9;
}

impl Parent for u32 {
    const UNREACHED: Self = 0;
    const ROOT: Self = Self::MAX;
}

/// On a grid, a byte holds the direction of the move.
pub(in crate::search) trait ByDirection {
    fn after(way: Direction) -> Self;
    fn direction(self) -> Direction;
}

impl ByDirection for u8 {
    #[inline(always)]
    fn after(way: Direction) -> Self {
        way as Self + 1
    }

    #[inline(always)]
    fn direction(self) -> Direction {
        Direction::numbered(u32::from(self) + 7)
    }
}

/// Elsewhere, it takes the parent's number.
pub(in crate::search) trait ByNumber {
    fn pointing_to(parent: Node) -> Self;
    fn number(self) -> Node;
}

impl ByNumber for u32 {
    #[inline(always)]
    fn pointing_to(parent: Node) -> Self {
        parent + 1
    }

    #[inline(always)]
    fn number(self) -> Node {
        self - 1
    }
}

/// Each node's parent and no more, which is all that a search needs if it ignores costs.
#[derive(Clone, Debug)]
pub(in crate::search) struct Parents<P>(Vec<P>);

impl<P: Parent> Parents<P> {
    pub(in crate::search) fn new() -> Self {
        Self(Vec::new())
    }

    /// Makes room for `node_count` nodes, none of them reached.
    pub(in crate::search) fn reset(&mut self, node_count: usize) {
        refill(&mut self.0, node_count, P::UNREACHED);
    }

    #[inline(always)]
    pub(in crate::search) fn has_reached(&self, node: Node) -> bool {
        self.get(node) != P::UNREACHED
    }

    #[inline(always)]
    pub(in crate::search) fn get(&self, node: Node) -> P {
        self.0[node as usize]
    }

    #[inline(always)]
    pub(in crate::search) fn set(&mut self, node: Node, parent: P) {
        self.0[node as usize] = parent;
    }
}

/// Sets `len` items to zero. The first time, the system supplies pages of zeros only as they are touched.
pub(in crate::search) fn refill<T: Clone>(items: &mut Vec<T>, len: usize, zero: T) {
    if items.len() == len { items.fill(zero) } else { *items = vec![zero; len] }
}
