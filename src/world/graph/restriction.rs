//! What a road map forbids, beyond one-way roads.

use crate::world::Node;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum RestrictionKind {
    /// Three nodes or more, which a route may not pass one after another.
    No,
    /// Three nodes or more. A route that has passed the first two must follow the rest, or end.
    Only,
    /// One node. A route may begin, end or turn back there, but not pass.
    Barrier,
    /// The two ends of a road for local traffic. Such roads may begin and end a route, but not be in its middle.
    Local,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl RestrictionKind {
    const ALL: [Self; 4] = [Self::No, Self::Only, Self::Barrier, Self::Local];

    /// As in native files.
    pub(crate) fn name(self) -> &'static str {
        ["no", "only", "barrier", "local"][self as usize]
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name() == name)
    }

    /// Whether it can be about this many nodes.
    pub(crate) fn takes(self, count: usize) -> bool {
        match self {
            Self::Barrier => count == 1,
            Self::Local => count == 2,
            Self::No | Self::Only => count >= 3,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Restriction {
    pub(crate) kind: RestrictionKind,
    pub(crate) nodes: Vec<Node>,
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Restriction {
    /// The work of obeying the restrictions at a node grows with the square of its roads and restrictions.
    pub(crate) const MOST_AT_A_NODE: usize = 256;

    pub(crate) fn barrier(node: Node) -> Self {
        Self { kind: RestrictionKind::Barrier, nodes: vec![node] }
    }

    pub(crate) fn is_turn(&self) -> bool {
        matches!(self.kind, RestrictionKind::No | RestrictionKind::Only)
    }

    /// Whether it has these two nodes, one after the other.
    pub(crate) fn follows(&self, arc: [Node; 2]) -> bool {
        self.nodes.windows(2).any(|pair| pair == arc)
    }
}
