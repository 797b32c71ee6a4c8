//! What a search remembers of each node: its g, its parent, and whether it is open or closed.

mod dense;
mod packed;
mod page_table;
mod paged;
mod parents;
mod traits;

pub(super) use dense::Dense;
pub(super) use packed::{FirstParent, Packed};
pub(super) use paged::Paged;
pub(super) use parents::{ByDirection, ByNumber, Parent, Parents, refill};
pub(super) use traits::{Closed, NodeStore, OnCheaper};
