//! Where the panes show the user's own search otherwise than a solver's.

use std::sync::Arc;
use std::time::Duration;

use super::notice::Notice;
use super::review::Review;
use super::search_run::{SearchRun, tone_of};
use crate::mark::Verdict;
use crate::render::{SearchOverlay, Tone};
use crate::search::Report;
use crate::world::Maze;

/// Drawing looks through the nodes that were due once for each cell.
const MOST_DUE: usize = 256;

impl SearchRun {
    pub(super) fn review(&self) -> Option<Arc<Review>> {
        self.report().and_then(|_| self.algorithm.review())
    }

    pub(super) fn review_status(&self, maze: &Maze, step: u64) -> Option<Notice> {
        self.review()?.status(self.moment(step)?, step >= self.steps()?, maze.world())
    }

    /// At the wrong step, marks the node taken and those that were due.
    pub(super) fn with_slip<'a>(&self, mut overlay: SearchOverlay<'a>) -> SearchOverlay<'a> {
        if let Some(slip) = self.review().as_deref().and_then(|review| review.slip_at(overlay.moment.step())) {
            overlay.current = slip.taken.or(overlay.moment.current());
            overlay.choices = slip.due.iter().copied().take(MOST_DUE).collect();
        }
        overlay
    }

    /// None for the user's own search, which was not timed.
    pub(super) fn time(&self) -> Option<Duration> {
        self.report().filter(|_| self.review().is_none()).map(|report| report.time)
    }

    /// Its result in a word or two, for a table.
    pub(super) fn standing(&self, report: &Report) -> (String, Tone) {
        match self.review().filter(|review| !matches!(review.verdict, Verdict::Right | Verdict::Longer)) {
            Some(review) => (review.verdict.name().replace('-', " "), review.tone()),
            None => (report.verdict(), tone_of(report)),
        }
    }
}
