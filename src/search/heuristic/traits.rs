use crate::search::event::Phase;
use crate::world::{Cost, Node};

/// The most targets, or groups of them, that an estimate looks at.
pub(in crate::search) const MAX_TARGETS: usize = 16;

/// A heuristic for a space of type `S` whose moves cost a `C`.
pub(in crate::search) trait Estimator<S, C> {
    /// The type of h and f: `C` itself where that keeps them exact, and otherwise `f64`.
    type Value: Cost;

    /// Sets the nodes that the search is heading for. A backward search heads for the start, against the moves.
    fn set_targets(&mut self, space: &S, targets: &[Node], phase: Phase);

    fn estimate(&self, space: &S, node: Node) -> Self::Value;

    /// A g, as something that h can be added to.
    fn as_value(g: C) -> Self::Value;

    /// About the most that a move of this cost adds to f. It only tunes the open list.
    fn rise(&self, cost: f64) -> f64;
}
