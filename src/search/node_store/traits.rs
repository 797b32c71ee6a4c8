use super::parents::Parent;
use crate::search::event::Relaxation;
use crate::search::open_list::Entry;
use crate::world::{Cost, Node};

/// The nodes that a best-first search has reached.
pub(in crate::search) trait NodeStore {
    type Cost: Cost;
    type Parent: Parent;

    /// Makes room for `node_count` nodes, none of them reached.
    fn reset(&mut self, node_count: usize);

    /// Records a way to a node, and opens the node, if the way is the first or cheaper than the last.
    fn relax(&mut self, node: Node, parent: Self::Parent, g: Self::Cost) -> Relaxation;

    /// Closes an entry's node; none if it is closed already, as when a cheaper entry for it came out first.
    fn close(&mut self, entry: Entry) -> Option<Closed<Self::Cost, Self::Parent>>;

    /// Only for a node that has been reached.
    fn parent(&self, node: Node) -> Self::Parent;
}

/// A node that has just left the frontier, and the best way to it.
pub(in crate::search) struct Closed<C, P> {
    pub(in crate::search) node: Node,
    pub(in crate::search) g: C,
    pub(in crate::search) parent: P,
}

/// What a cheaper way does for a node that has been reached before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::search) enum OnCheaper {
    /// Nothing.
    Ignore,
    /// It replaces the way to an open node. That is enough for a consistent estimate, and with one that overestimates,
    /// reopening could take exponential time.
    Replace,
    /// It also puts a closed node back in the frontier.
    Reopen,
}

impl OnCheaper {
    #[inline(always)]
    pub(super) fn judge<C: Cost>(self, is_closed: bool, known: C, g: C) -> Relaxation {
        // The same fractions added in another order may differ a little, which is no reason to explore again.
        const TERMS: usize = 1024;
        if g >= known {
            return if is_closed { Relaxation::Explored } else { Relaxation::NoCheaper };
        }
        match (is_closed, self) {
            (true, Self::Reopen) if known.exceeds(g, TERMS) => Relaxation::Reopened,
            (true, _) => Relaxation::Explored,
            (false, Self::Ignore) => Relaxation::Reached,
            (false, _) => Relaxation::Cheaper,
        }
    }
}
