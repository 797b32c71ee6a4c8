//! The containers that the algorithms are built on.

mod disjoint_set;

pub use disjoint_set::DisjointSet;
