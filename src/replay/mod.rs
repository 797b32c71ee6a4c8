//! What a run has done so far, and seeking in it.

mod construction;
mod hierarchy;
mod log;
mod moment;
mod record;
mod route;
mod scale;
mod search;
#[cfg(test)]
mod tests;
mod walk;

pub(crate) use construction::{Construction, Mark, Sets};
pub(crate) use hierarchy::{Contraction, HierarchyReplay, Stage};
pub(crate) use moment::{Moment, StepDetail, brief_place};
pub(crate) use record::{Visit, Zone};
pub(crate) use route::Route;
pub(crate) use scale::{Measure, Scale};
pub(crate) use search::Replay;
pub(crate) use walk::{Disturbance, MOST_AFRESH, WalkReplay};
