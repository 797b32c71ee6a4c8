//! The containers that the algorithms are built on, and the sharing of work among threads.

mod disjoint_set;
mod indirect_sort;
mod min_heap;
pub(crate) mod threads;

pub use disjoint_set::DisjointSet;
pub(crate) use indirect_sort::IndirectSort;
pub use min_heap::MinHeap;
