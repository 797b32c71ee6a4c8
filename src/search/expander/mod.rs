//! Successors and predecessors: the moves of a space, as a search wants them.

mod any;
mod arrivals;
mod grid;
mod moves;
mod traits;

pub(super) use any::AnyMoves;
pub(super) use grid::{GridMoves, GridSteps};
pub(super) use moves::{CheckedMoves, Moves};
pub(super) use traits::{Expander, Successor, TwoWay};
