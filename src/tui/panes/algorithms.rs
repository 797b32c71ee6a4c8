//! The Algorithms pane: the list of solvers.

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::frame::frame;
use crate::render::{Theme, Tone};
use crate::tui::algorithm::Runnable;
use crate::tui::workspace::Workspace;

pub(crate) fn draw(workspace: &Workspace, area: Rect, is_focused: bool, theme: Theme, buffer: &mut Buffer) {
    let line = |(index, algorithm): (usize, &Arc<dyn Runnable>)| match algorithm.applies(workspace.maze()) {
        _ if index == workspace.selected() => {
            Line::styled(format!("▸ {}", algorithm.label()), theme.tone(Tone::Accent))
        }
        Ok(()) => Line::raw(format!("  {}", algorithm.label())),
        Err(_) => dimmed(algorithm.label(), theme),
    };
    let rows = workspace.preferences.algorithms.iter().enumerate().skip(first_shown(workspace, area));
    let below = rows.len().saturating_sub(area.height.saturating_sub(2).into());
    let more = Line::styled(if below > 0 { format!(" {below} more ") } else { String::new() }, theme.tone(Tone::Quiet));
    let block = frame("Algorithms", is_focused, theme).title_bottom(more.right_aligned());
    Paragraph::new(Vec::from_iter(rows.map(line))).block(block).render(area, buffer);
}

/// The list when there is no maze to choose a solver for.
pub(super) fn draw_dimmed(labels: &[&str], area: Rect, theme: Theme, buffer: &mut Buffer) {
    let lines: Vec<_> = labels.iter().map(|label| dimmed(label, theme)).collect();
    Paragraph::new(lines).block(frame("Algorithms", true, theme)).render(area, buffer);
}

fn dimmed(label: &str, theme: Theme) -> Line<'static> {
    Line::styled(format!("  {label}"), theme.tone(Tone::Quiet))
}

pub(crate) fn row_at(workspace: &Workspace, area: Rect, at: Position) -> Option<Arc<dyn Runnable>> {
    let list = Some(area.inner(Margin::new(1, 1))).filter(|list| list.contains(at))?;
    workspace.preferences.algorithms.get(first_shown(workspace, area) + usize::from(at.y - list.y)).cloned()
}

/// A short pane scrolls to keep the selected solver in view.
fn first_shown(workspace: &Workspace, area: Rect) -> usize {
    let rows = usize::from(area.height.saturating_sub(2));
    workspace.selected().saturating_sub(rows / 2).min(workspace.preferences.algorithms.len().saturating_sub(rows))
}
