//! The heuristics that need no preparation and no rounding.

use super::traits::{Estimator, MAX_TARGETS};
use crate::search::event::Phase;
use crate::world::{Arithmetic, Cost, Node, Space, Tiles};

/// A space's own bound, in a type of cost that it can be searched by.
pub(in crate::search) trait LowerBound<C> {
    fn lower_bound(&self, from: Node, to: Node) -> C;
}

impl<S: Space> LowerBound<S::Cost> for S {
    /// A user's bound may be negative or NaN, which counts as zero.
    #[inline(always)]
    fn lower_bound(&self, from: Node, to: Node) -> S::Cost {
        let bound = self.bound(from, to);
        if bound > S::Cost::ZERO { bound } else { S::Cost::ZERO }
    }
}

impl LowerBound<u64> for Tiles {
    #[inline(always)]
    fn lower_bound(&self, from: Node, to: Node) -> u64 {
        self.whole_bound(from, to)
    }
}

/// The space's own bound to the nearest target.
#[derive(Clone, Debug, Default)]
pub(in crate::search) struct Bound {
    /// Empty if there are too many to try each, or h is to be 0.
    targets: Vec<Node>,
    is_zero: bool,
}

impl Bound {
    /// h = 0, which makes Dijkstra's algorithm of A*.
    pub(in crate::search) const ZERO: Self = Self { targets: Vec::new(), is_zero: true };
}

impl<S: LowerBound<C>, C: Cost> Estimator<S, C> for Bound {
    type Value = C;

    fn set_targets(&mut self, _: &S, targets: &[Node], _: Phase) {
        self.targets.clear();
        self.targets.extend(if self.is_zero || targets.len() > MAX_TARGETS { &[] } else { targets });
    }

    #[inline(always)]
    fn estimate(&self, space: &S, node: Node) -> C {
        match self.targets[..] {
            [target] => space.lower_bound(node, target),
            [] => C::ZERO,
            ref targets => nearest(space, node, targets),
        }
    }

    #[inline(always)]
    fn as_value(g: C) -> C {
        g
    }

    fn rise(&self, cost: f64) -> f64 {
        if self.is_zero { cost } else { 2.0 * cost }
    }
}

#[inline(never)]
fn nearest<C: Cost>(space: &impl LowerBound<C>, node: Node, targets: &[Node]) -> C {
    let bounds = targets.iter().map(|&target| space.lower_bound(node, target));
    bounds.reduce(|a, b| if b < a { b } else { a }).unwrap_or(C::ZERO)
}
