//! The containers that the algorithms are built on.

mod disjoint_set;
mod min_heap;

pub use disjoint_set::DisjointSet;
pub use min_heap::MinHeap;
