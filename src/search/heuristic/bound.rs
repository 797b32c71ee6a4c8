//! The heuristics that need no preparation and no rounding.

use super::traits::{Estimator, MAX_TARGETS};
use crate::search::event::Phase;
use crate::world::{Arithmetic, Cost, Node, Space};

/// The space's own `Space::bound` to the nearest target.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Bound {
    /// Empty if there are too many to try each.
    targets: Vec<Node>,
}

impl Bound {
    pub(in crate::search) fn serves(target_count: usize) -> bool {
        target_count <= MAX_TARGETS
    }
}

impl<S: Space> Estimator<S, S::Cost> for Bound {
    type Value = S::Cost;

    fn set_targets(&mut self, _: &S, targets: &[Node], _: Phase) {
        self.targets.clear();
        self.targets.extend(if Self::serves(targets.len()) { targets } else { &[] });
    }

    #[inline(always)]
    fn estimate(&self, space: &S, node: Node) -> S::Cost {
        match self.targets[..] {
            [target] => bound(space, node, target),
            ref targets => nearest(space, node, targets),
        }
    }

    #[inline(always)]
    fn as_value(g: S::Cost) -> S::Cost {
        g
    }
}

/// A user's bound may be negative or NaN, which counts as zero.
#[inline(always)]
fn bound<S: Space>(space: &S, from: Node, to: Node) -> S::Cost {
    let bound = space.bound(from, to);
    if bound > S::Cost::ZERO { bound } else { S::Cost::ZERO }
}

#[inline(never)]
fn nearest<S: Space>(space: &S, node: Node, targets: &[Node]) -> S::Cost {
    let bounds = targets.iter().map(|&target| bound(space, node, target));
    bounds.reduce(|a, b| if b < a { b } else { a }).unwrap_or(S::Cost::ZERO)
}

/// h = 0, which makes Dijkstra's algorithm of A*.
pub(in crate::search) struct NoEstimate;

impl<S, C: Cost> Estimator<S, C> for NoEstimate {
    type Value = C;

    fn set_targets(&mut self, _: &S, _: &[Node], _: Phase) {}

    #[inline(always)]
    fn estimate(&self, _: &S, _: Node) -> C {
        C::ZERO
    }

    #[inline(always)]
    fn as_value(g: C) -> C {
        g
    }

    fn rise(&self, cost: f64) -> f64 {
        cost
    }
}
