//! What a run has done so far, and seeking in it.

mod construction;

pub(crate) use construction::{Construction, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Zone {
    Unexplored,
    Frontier,
    Explored,
}
