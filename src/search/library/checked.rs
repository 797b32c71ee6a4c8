use crate::search::terrain::Numbered;
use crate::world::{Arithmetic, Node, Space};

/// A user's space, without the moves and bounds that `Space` says are ignored.
pub(super) struct Checked<'a, S> {
    pub(super) space: &'a S,
    /// As it was when the search was made.
    pub(super) node_count: Node,
}

impl<'a, S: Space> Checked<'a, S> {
    pub(super) fn new(space: &'a S) -> Self {
        // A link is a node's number plus one, and the highest link marks the start.
        Self { space, node_count: space.node_count().min(Node::MAX as usize - 1) as Node }
    }
}

impl<S: Space> Space for Checked<'_, S> {
    type Cost = S::Cost;

    fn node_count(&self) -> usize {
        self.node_count as usize
    }

    #[inline]
    fn moves(&self, from: Node, mut visit: impl FnMut(Node, S::Cost)) {
        self.space.moves(from, |to, cost| {
            if to < self.node_count && cost >= S::Cost::ZERO && cost.to_f64().is_finite() {
                visit(to, cost);
            }
        });
    }

    #[inline]
    fn bound(&self, from: Node, to: Node) -> S::Cost {
        let bound = self.space.bound(from, to);
        if bound > S::Cost::ZERO { bound } else { S::Cost::ZERO }
    }
}

impl<S: Space> Numbered for Checked<'_, S> {}
