use crate::world::Node;

/// A node in an open list, packed so that one comparison orders by key, then tie, then node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::search) struct Entry(u128);

impl Entry {
    #[inline(always)]
    pub(in crate::search) fn new(key: u64, tie: u32, node: Node) -> Self {
        Self(u128::from(key) << 64 | u128::from(tie) << 32 | u128::from(node))
    }

    #[inline(always)]
    pub(in crate::search) fn key(self) -> u64 {
        (self.0 >> 64) as u64
    }

    #[inline(always)]
    pub(in crate::search) fn tie(self) -> u32 {
        (self.0 >> 32) as u32
    }

    #[inline(always)]
    pub(in crate::search) fn node(self) -> Node {
        self.0 as Node
    }

    #[inline(always)]
    pub(in crate::search) fn bits(self) -> u128 {
        self.0
    }
}
