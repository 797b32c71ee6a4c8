//! The options that several commands share, one file for each heading of `--help`.

mod making;
mod reading;
mod route;
mod searching;
mod showing;
mod threads;
mod writing;

pub(super) use making::{Making, MazeSpec, UsualSizes, fresh_seed};
pub(super) use reading::{Reading, Subject, called, loading};
pub(super) use route::RouteFlags;
pub(super) use searching::{Estimating, SearchFlags, Searching, timed_report};
pub(super) use showing::Showing;
pub(super) use threads::Threads;
pub(super) use writing::Writing;

fn first_given<const N: usize>(options: [(&'static str, bool); N]) -> Option<&'static str> {
    options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
}
