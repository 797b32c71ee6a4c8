use std::fmt::Debug;
use std::ops::Add;

/// A cell or intersection. On a grid, cells are numbered row by row from 0.
pub type Node = u32;

/// Anything that can be searched: nodes numbered from 0, and the moves between them.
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
}

/// The cost of a move, which is never negative: `u32`, `u64` or `f64`.
pub trait Cost: Copy + PartialOrd + Add<Output = Self> + Debug + Send + Sync + 'static + sealed::Arithmetic {}

pub(crate) mod sealed {
    /// What the solvers need of a cost. Out of users' reach, so that it can grow.
    pub trait Arithmetic {
        const ZERO: Self;

        fn to_f64(self) -> f64;
    }
}

use sealed::Arithmetic;

macro_rules! cost {
    ($($number:ty),*) => {$(
        impl Cost for $number {}

        impl Arithmetic for $number {
            const ZERO: Self = 0 as $number;

            fn to_f64(self) -> f64 {
                self as f64
            }
        }
    )*};
}

cost!(u32, u64, f64);
