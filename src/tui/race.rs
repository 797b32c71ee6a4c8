//! Several solvers on one maze, in step.

use ratatui::layout::Rect;

use super::search::Search;
use crate::render::{Extent, Zoom};

pub(super) const FEWEST_LANES: usize = 2;
pub(super) const MOST_LANES: usize = 4;

pub(super) struct Race {
    pub(super) lanes: Vec<Search>,
    /// The user's say on the table, which otherwise appears at the end.
    pub(super) table: Option<bool>,
}

impl Race {
    /// How long the slowest takes, once all are judged.
    pub(super) fn steps(&self) -> Option<u64> {
        self.lanes.iter().try_fold(0, |most, lane| Some(lane.trial()?.expanded.max(most)))
    }

    pub(super) fn is_over(&self, step: u64) -> bool {
        self.lanes.iter().all(|lane| lane.result(step).is_some())
    }

    pub(super) fn shows_table(&self, step: u64) -> bool {
        self.table.unwrap_or_else(|| self.is_over(step))
    }

    /// Equal areas for the lanes, each with a row above it for its title, arranged to show the maze largest.
    pub(super) fn areas(&self, extent: Extent, body: Rect) -> Vec<Rect> {
        let count = self.lanes.len() as u16;
        let lane = |columns: u16| {
            let height = (body.height / count.div_ceil(columns)).saturating_sub(1);
            Rect { width: (body.width + 1) / columns - 1, height, ..body }
        };
        let closeness = |columns: &u16| match extent.fit(lane(*columns)) {
            Zoom::Close => 3.0,
            Zoom::Normal => 2.0,
            Zoom::Compact => 1.0,
            Zoom::Overview(cells) => -cells,
            Zoom::Map(scale) => scale,
        };
        // Among equals the last wins, and two columns leave the most room for titles.
        let columns = [1, count, 2].into_iter().max_by(|a, b| closeness(a).total_cmp(&closeness(b))).unwrap_or(2);
        let size = lane(columns);
        let place = |index: u16| Rect {
            x: body.x + index % columns * (size.width + 1),
            y: body.y + index / columns * (size.height + 1) + 1,
            ..size
        };
        (0..count).map(place).collect()
    }
}
