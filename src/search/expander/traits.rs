use crate::search::node_store::Parent;
use crate::world::{Cost, Node, Space};

/// One move on from the node that is being expanded.
#[derive(Clone, Copy)]
pub(in crate::search) struct Successor<C, P> {
    pub(in crate::search) node: Node,
    /// The place in the maze that the node stands for. Only in a tree search do the two differ.
    pub(in crate::search) state: Node,
    pub(in crate::search) cost: C,
    /// What leads back to the expanded node.
    pub(in crate::search) parent: P,
}

impl<C, P> Successor<C, P> {
    #[inline(always)]
    pub(in crate::search) fn new(node: Node, cost: C, parent: P) -> Self {
        Self { node, state: node, cost, parent }
    }
}

/// Generates the successors of a node in a space of type `S`.
pub(in crate::search) trait Expander<S: Space> {
    type Cost: Cost;
    type Parent: Parent;

    /// Gets ready for a search, and says how many nodes it may number. With `every_move` it skips no successor.
    fn begin(&mut self, space: &S, _goals: &[Node], _every_move: bool) -> usize {
        space.node_count()
    }

    /// Calls `visit` with each successor of a node that was reached by way of `parent`.
    fn successors(
        &mut self,
        space: &S,
        node: Node,
        parent: Self::Parent,
        visit: impl FnMut(Successor<Self::Cost, Self::Parent>),
    );

    /// The node that a node's `parent` leads back to.
    fn parent(&self, space: &S, node: Node, parent: Self::Parent) -> Node;

    /// About the most that a move costs, in a search from `start`. It only tunes the open list.
    fn dearest_move(&self, space: &S, start: Node) -> f64;

    /// How much of `Self::Cost` makes 1 in the user's units.
    fn unit(&self, _space: &S) -> f64 {
        1.0
    }

    /// See `Successor::state`.
    #[inline(always)]
    fn state(&self, node: Node) -> Node {
        node
    }

    /// Whether it has had to leave out successors, for want of room.
    #[inline(always)]
    fn has_hit_limit(&self) -> bool {
        false
    }

    /// Whether `path` may cost less than the search's own sum.
    fn cuts_loops(&self) -> bool {
        false
    }

    /// The states from a root to `end`, move by move.
    fn path(&self, space: &S, end: Node, parent_of: impl Fn(Node) -> Self::Parent) -> Vec<Node> {
        let back = |&node: &Node| {
            Some(parent_of(node)).filter(|&parent| parent != Parent::ROOT).map(|it| self.parent(space, node, it))
        };
        let mut path = Vec::with_capacity(64);
        path.extend(std::iter::successors(Some(end), back).map(|node| self.state(node)));
        path.reverse();
        path
    }
}

/// An expander that has a twin for searching against the moves.
pub(in crate::search) trait TwoWay<S: Space>: Expander<S> + Sized {
    /// The expander of successors, and that of predecessors.
    fn both_ways(space: &S) -> [Self; 2];
}
