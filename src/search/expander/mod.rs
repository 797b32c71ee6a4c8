//! Successors and predecessors: the moves of a space, as a search wants them.

mod arrivals;
mod grid;
mod moves;
mod ordered;
mod traits;

pub(super) use arrivals::Arrivals;
pub(super) use grid::GridMoves;
pub(super) use moves::{CheckedMoves, Moves};
pub(super) use ordered::Ordered;
pub(super) use traits::{Expander, Successor};
