//! What a search remembers of each node: its g, its parent, and whether it is open or closed.

mod dense;
mod hashed;
mod packed;
mod parents;
mod traits;

pub(super) use dense::Dense;
pub(super) use hashed::Hashed;
pub(super) use packed::{FirstParent, Packed};
pub(super) use parents::{ByDirection, ByNumber, Parent, Parents, refill};
pub(super) use traits::{Closed, NodeStore, OnCheaper};
