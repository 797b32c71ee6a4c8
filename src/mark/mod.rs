//! Marking what another program printed: a path, or the order of a search's expansions.

mod answer;
mod axes;
mod log;
mod marker;
mod places;
mod printout;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use axes::Axes;
pub(crate) use log::{LogRule, MarkedLog};
pub(crate) use marker::{Marker, Marking, Slip};
pub(crate) use printout::decode;
pub(crate) use verdict::Verdict;
