//! Estimates of the cost from a node to the goal.

mod admissibility;
mod bound;
mod chosen;
mod landmarks;
mod metric;
mod traits;

pub use admissibility::{Inconsistency, Overestimate, Soundness};
pub(super) use bound::{Bound, NoEstimate};
pub(super) use chosen::Chosen;
pub(super) use chosen::table_in_use;
pub(crate) use landmarks::landmarks;
pub(super) use traits::Estimator;
