use super::event::{Observer, Status};
use super::walk::Walker;
use crate::world::Node;

/// A solver as a state machine, on a space of type `S`.
pub(super) trait Algorithm<S> {
    /// Forgets any earlier search, and opens the first nodes.
    fn begin(&mut self, space: &S, start: Node, goals: &[Node], observer: &mut impl Observer) -> Status;

    /// Expands one node. Only called while the search is running.
    fn step(&mut self, space: &S, observer: &mut impl Observer) -> Status;

    /// How many nodes have been opened since they were last expanded.
    fn frontier_len(&self) -> usize;

    /// From start to goal, move by move. Only called once a path is found.
    fn path(&self, space: &S) -> Vec<Node>;

    /// The cost of `path` in the user's units, if the solver has kept count.
    fn cost(&self, _space: &S) -> Option<f64> {
        None
    }

    /// For an explorer.
    fn walker(&self) -> Option<&Walker> {
        None
    }

    /// Whether it has done all the work that it is allowed.
    #[inline(always)]
    fn has_hit_limit(&self) -> bool {
        false
    }
}
