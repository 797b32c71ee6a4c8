//! The containers that the algorithms are built on.

mod bucket_queue;
mod disjoint_set;
mod min_heap;

pub(crate) use bucket_queue::{BucketQueue, Entry};
pub use disjoint_set::DisjointSet;
pub use min_heap::MinHeap;
