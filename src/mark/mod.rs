//! Marking what another program printed: a path, or the order of a search's expansions.

mod answer;
mod log;
mod marker;
mod places;
mod printout;
mod terms;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use log::{LogRule, MarkedLog};
pub(crate) use marker::{Marker, Marking, Slip};
pub(crate) use printout::{decode, no_path_error};
pub(crate) use terms::{Accept, Axes, Habits, Style, Terms};
pub(crate) use verdict::Verdict;

/// The most bytes in a log, which is some four million steps, or in an answer, which is a million places.
pub(crate) fn limit(is_log: bool) -> u64 {
    if is_log { 64 << 20 } else { 16 << 20 }
}
