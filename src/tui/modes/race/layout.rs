//! Where a race's lanes and its results go. The results never cover a lane.

use ratatui::layout::Rect;

use crate::render::{Extent, Zoom};
use crate::tui::layout::ScreenLayout;

/// The border and the headings of the table.
const TABLE_TRIM: u16 = 3;
/// Among overviews and maps, the share of the scale that is worth giving up to see the results.
const TOLERANCE: f64 = 0.6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Results {
    Hidden,
    /// A table under the lanes.
    Below(Rect),
    /// A card for each lane, where the side panes usually are.
    Beside(Rect),
}

pub(super) struct RaceLayout {
    /// Equal areas, each with a row above it for its title.
    pub(super) lanes: Vec<Rect>,
    pub(super) results: Results,
    /// How well the lanes show the maze.
    scale: f64,
}

impl RaceLayout {
    /// The layout that shows the maze largest. Unless the user has said, it has results if they cost the lanes little.
    pub(super) fn new(count: u16, extent: Extent, screen: &ScreenLayout, wants_results: Option<bool>) -> Self {
        let (body, side) = (screen.body, screen.side);
        let below = |rows: u16| {
            let lanes = Rect { height: body.height.saturating_sub(rows), ..body };
            let table = Rect { y: lanes.bottom(), height: body.height - lanes.height, ..body };
            Self::arranged(count, extent, lanes, Results::Below(table))
        };
        let bare = Self::arranged(count, extent, body, Results::Hidden);
        let beside = (!side.is_empty()).then(|| Self::arranged(count, extent, screen.maze, Results::Beside(side)));
        // Among equals the last wins: the table with a bar for each lane, then the cards, then the table alone.
        let choices = [Some(below(TABLE_TRIM + count)), beside, Some(below(TABLE_TRIM + 2 * count + 1))];
        let shown = choices.into_iter().flatten().max_by(|a, b| a.scale.total_cmp(&b.scale));
        let is_cheap = |shown: &Self| shown.scale >= bare.scale * TOLERANCE && shown.lanes[0].height > 2;
        shown.filter(|shown| wants_results.unwrap_or_else(|| is_cheap(shown))).unwrap_or(bare)
    }

    fn arranged(count: u16, extent: Extent, area: Rect, results: Results) -> Self {
        let in_columns = |columns: u16| {
            let height = (area.height / count.div_ceil(columns)).saturating_sub(1);
            let lane = Rect { width: (area.width + 1) / columns - 1, height, ..area };
            let place = |index: u16| Rect {
                x: area.x + index % columns * (lane.width + 1),
                y: area.y + index / columns * (lane.height + 1) + 1,
                ..lane
            };
            Self { lanes: (0..count).map(place).collect(), results, scale: scale(extent, lane) }
        };
        // Among equals, two columns leave the most room for titles.
        let closer = |best: Self, other: Self| if other.scale > best.scale { other } else { best };
        [count, 1].map(in_columns).into_iter().fold(in_columns(2), closer)
    }
}

/// About the columns to a cell. Box-drawn walls count for twice that, and an overview, which has none, for half.
fn scale(extent: Extent, lane: Rect) -> f64 {
    let zoom = extent.fit(lane);
    let columns = extent.fitting_scale(zoom, lane).map_or(0.0, |(across, down)| (2.0 * across * down).sqrt());
    match zoom {
        Zoom::Close | Zoom::Normal => 2.0 * columns,
        Zoom::Compact => columns,
        Zoom::Overview(cells) => 0.5 / cells,
        Zoom::Map(columns) => columns,
    }
}
