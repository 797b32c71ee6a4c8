//! The moves of any space, just as it gives them.

use super::traits::{Expander, Successor};
use crate::search::node_store::ByNumber;
use crate::world::{Arithmetic, Node, Space};

/// For a space that keeps the rules.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Moves;

impl<S: Space> Expander<S> for Moves {
    type Cost = S::Cost;
    type Parent = Node;

    #[inline(always)]
    fn successors(&mut self, space: &S, node: Node, _: Node, mut visit: impl FnMut(Successor<S::Cost, Node>)) {
        space.moves(
            node,
            #[inline(always)]
            |to, cost| visit(Successor::new(to, cost, Node::pointing_to(node))),
        );
    }

    fn parent(&self, _: &S, _: Node, parent: Node) -> Node {
        parent.number()
    }

    fn dearest_move(&self, space: &S, _: Node) -> f64 {
        dearest_in_sample(space)
    }
}

/// What all but the dearest few moves of a space cost at most, going by some nodes spread over it.
pub(super) fn dearest_in_sample(space: &impl Space) -> f64 {
    const SAMPLE: usize = 64;
    let mut costs = Vec::new();
    for node in (0..space.node_count()).step_by(space.node_count() / SAMPLE + 1) {
        let mut dearest = 0.0f64;
        space.moves(node as Node, |_, cost| dearest = dearest.max(cost.to_f64()));
        costs.extend((dearest > 0.0).then_some(dearest));
    }
    costs.sort_unstable_by(f64::total_cmp);
    costs.get(costs.len() * 15 / 16).copied().unwrap_or(1.0)
}

/// For a user's space: it leaves out the moves that `Space` says are ignored.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct CheckedMoves {
    /// As it was when the search began.
    node_count: Node,
}

impl CheckedMoves {
    /// How many of a space's nodes can be searched: a parent is a number plus one, and the highest marks the start.
    pub(in crate::search) fn node_count(space: &impl Space) -> Node {
        space.node_count().min(Node::MAX as usize - 1) as Node
    }

    #[inline(always)]
    fn allows<C: Arithmetic + PartialOrd + Copy>(&self, to: Node, cost: C) -> bool {
        to < self.node_count && cost >= C::ZERO && (C::IS_WHOLE || cost.to_f64().is_finite())
    }
}

impl<S: Space> Expander<S> for CheckedMoves {
    type Cost = S::Cost;
    type Parent = Node;

    fn begin(&mut self, space: &S, _: &[Node], _: bool) -> usize {
        self.node_count = Self::node_count(space);
        self.node_count as usize
    }

    #[inline(always)]
    fn successors(&mut self, space: &S, node: Node, parent: Node, mut visit: impl FnMut(Successor<S::Cost, Node>)) {
        Moves.successors(
            space,
            node,
            parent,
            #[inline(always)]
            |successor| {
                if self.allows(successor.node, successor.cost) {
                    visit(successor);
                }
            },
        );
    }

    fn parent(&self, _: &S, _: Node, parent: Node) -> Node {
        parent.number()
    }

    /// The start is the only node that such a space is sure to be asked about.
    fn dearest_move(&self, space: &S, start: Node) -> f64 {
        let mut dearest = 0.0f64;
        space.moves(start, |to, cost| dearest = dearest.max(if self.allows(to, cost) { cost.to_f64() } else { 0.0 }));
        dearest
    }
}
