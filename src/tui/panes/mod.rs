//! The parts of the screen, one file a pane. Each draws what it is handed.

pub(super) mod algorithms;
pub(super) mod footer;
pub(super) mod frame;
pub(super) mod hierarchy;
mod legend;
pub(super) mod lesson;
pub(super) mod maze;
pub(super) mod race;
pub(super) mod search_stats;
pub(super) mod stats;
pub(super) mod table;
pub(super) mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::maze::MazePane;
use self::stats::StatsPane;
use super::layout::{Areas, ScreenLayout};
use super::workspace::Workspace;
use crate::render::Theme;
use crate::terminal::Layers;

/// Maze, Algorithms and Stats. A mode gives the first, and fills in the last.
pub(super) fn draw_three(
    workspace: &Workspace,
    areas: Areas,
    maze: MazePane<'_>,
    fill_stats: impl FnOnce(&mut StatsPane),
    theme: Theme,
    buffer: &mut Buffer,
) -> Layers {
    algorithms::draw(workspace, areas.algorithms, !maze.is_focused, theme, buffer);
    let mut stats = StatsPane::new(areas.stats, theme);
    if !areas.stats.is_empty() {
        fill_stats(&mut stats);
    }
    stats.draw("Stats", buffer);
    legend::draw(maze.view.world, areas.stats, theme, buffer);
    maze.draw(workspace, areas, theme, buffer)
}

/// The three panes, while the first maze is on its way.
pub(super) fn draw_empty(layout: &ScreenLayout, labels: &[&str], theme: Theme, buffer: &mut Buffer) -> Layers {
    let areas = layout.areas(labels.len(), stats::USUAL_ROWS);
    frame::frame("Maze", false, theme).render(areas.maze, buffer);
    algorithms::draw_dimmed(labels, areas.algorithms, theme, buffer);
    StatsPane::new(areas.stats, theme).draw("Stats", buffer);
    Layers { overlay: Rect::ZERO, bulk: areas.canvas }
}
