use std::fmt::Debug;
use std::ops::Add;

/// A cell or intersection. On a grid, cells are numbered row by row from 0.
pub type Node = u32;

/// Anything that can be searched: nodes numbered from 0, and the moves between them.
///
/// ```
/// use hedgerow::{Node, Space};
///
/// /// A row of squares, each with a price to step on.
/// struct Row(Vec<u32>);
///
/// impl Space for Row {
///     type Cost = u32;
///
///     fn node_count(&self) -> usize {
///         self.0.len()
///     }
///
///     fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
///         for to in [from.wrapping_sub(1), from + 1] {
///             if let Some(&price) = self.0.get(to as usize) {
///                 visit(to, price);
///             }
///         }
///     }
/// }
///
/// assert_eq!(hedgerow::shortest_path(&Row(vec![9, 2, 3]), 0, 2).unwrap().cost, 5);
/// ```
///
/// The solvers do not panic on a space that breaks the rules:
///
/// - A node that is not below `node_count` does not exist. No move leads to it, no path starts or ends at it, and the
///   space is never asked about it.
/// - A move whose cost is negative, infinite or NaN is not taken. A bound that is negative or NaN counts as zero.
/// - A sum that would overflow stays at the largest value of its type. A path of that cost is legal, but may not be
///   the cheapest.
pub trait Space {
    /// What a move costs.
    type Cost: Cost;

    /// One more than the highest node.
    fn node_count(&self) -> usize;

    /// Calls `visit` with each node that one move from `from` reaches, and the cost of that move.
    fn moves(&self, from: Node, visit: impl FnMut(Node, Self::Cost));

    /// A cost that no path from `from` to `to` undercuts. The closer it is, the less A* explores.
    fn bound(&self, from: Node, to: Node) -> Self::Cost {
        let _ = (from, to);
        Self::Cost::ZERO
    }

    /// For a road map with turn restrictions: the graph of its legal routes, and the place of each node of that.
    #[doc(hidden)]
    #[inline(always)]
    fn restricted(&self) -> Option<(Self, &dyn sealed::PlaceMap)>
    where
        Self: Sized,
    {
        None
    }
}

/// The cost of a move, which is never negative: `u32`, `u64`, `usize`, `i32`, `i64`, `f32` or `f64`.
pub trait Cost: Copy + PartialOrd + Add<Output = Self> + Debug + Send + Sync + 'static + sealed::Arithmetic {}

pub(crate) mod sealed {
    use super::Node;

    /// Between the places of a road map and the nodes of the graph of its legal routes.
    pub trait PlaceMap {
        fn place(&self, node: Node) -> Node;

        /// Ascending. A number that is no place has none.
        fn nodes_at(&self, places: &[Node]) -> Vec<Node>;
    }

    /// What the solvers need of a cost. Out of users' reach, so that it can grow.
    pub trait Arithmetic {
        const ZERO: Self;
        /// No cost is above it.
        const FARTHEST: Self;
        /// Whether `key` is the cost itself, and not the bits of a float.
        const IS_WHOLE: bool;

        fn to_f64(self) -> f64;

        /// A sum that stops at the largest value.
        fn plus(self, other: Self) -> Self;

        /// Whether it is above `other` by more than the rounding in sums of `terms` costs.
        fn exceeds(self, other: Self, terms: usize) -> bool;

        /// A whole number that sorts as the cost does.
        fn key(self) -> u64;

        /// A shorter `key`, which may make close costs equal.
        fn short_key(self) -> u32;
    }
}

use sealed::Arithmetic;

macro_rules! whole_cost {
    ($number:ty, $short_key:expr) => {
        impl Cost for $number {}

        impl Arithmetic for $number {
            const ZERO: Self = 0;
            const FARTHEST: Self = Self::MAX;
            const IS_WHOLE: bool = true;

            #[inline]
            fn to_f64(self) -> f64 {
                self as f64
            }

            #[inline]
            fn plus(self, other: Self) -> Self {
                self.saturating_add(other)
            }

            fn exceeds(self, other: Self, _: usize) -> bool {
                self > other
            }

            #[inline]
            fn key(self) -> u64 {
                self as u64
            }

            #[inline]
            fn short_key(self) -> u32 {
                $short_key(self)
            }
        }
    };
}

whole_cost!(u32, |cost| cost);
whole_cost!(i32, |cost| cost as u32);
whole_cost!(u64, |cost: u64| (cost.min(i64::MAX as u64) as i64 as f32).to_bits());
whole_cost!(i64, |cost| (cost as f32).to_bits());
whole_cost!(usize, |cost| (cost as u64).short_key());

macro_rules! real_cost {
    ($number:ty) => {
        impl Cost for $number {}

        /// The bits of floats that are not negative sort as the floats do.
        impl Arithmetic for $number {
            const ZERO: Self = 0.0;
            const FARTHEST: Self = Self::INFINITY;
            const IS_WHOLE: bool = false;

            #[inline]
            fn to_f64(self) -> f64 {
                self.into()
            }

            #[inline]
            fn plus(self, other: Self) -> Self {
                self + other
            }

            fn exceeds(self, other: Self, terms: usize) -> bool {
                self - other > other * Self::EPSILON * terms as Self
            }

            #[inline]
            fn key(self) -> u64 {
                self.to_f64().to_bits()
            }

            #[inline]
            fn short_key(self) -> u32 {
                (self as f32).to_bits()
            }
        }
    };
}

real_cost!(f32);
real_cost!(f64);
