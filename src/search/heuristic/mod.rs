//! Estimates of the cost from a node to the goal.

mod admissibility;
mod bound;
mod chosen;
mod landmarks;
mod metric;
mod traits;

pub use admissibility::{Inconsistency, Overestimate, Soundness};
pub(super) use bound::Bound;
pub(super) use chosen::Chosen;
pub(super) use chosen::table_in_use;
pub(super) use landmarks::Landmarks;
pub(super) use traits::{Estimator, MAX_TARGETS};
