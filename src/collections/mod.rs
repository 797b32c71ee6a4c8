//! The containers that the algorithms are built on, and the sharing of work among threads.

mod disjoint_set;
mod min_heap;
pub(crate) mod threads;

pub use disjoint_set::DisjointSet;
pub use min_heap::MinHeap;
