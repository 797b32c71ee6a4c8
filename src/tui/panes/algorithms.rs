//! The Algorithms pane: the list of solvers.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Widget};

use super::{frame, stats};
use crate::render::{Theme, Tone};
use crate::search::{SOLVERS, Solver};
use crate::tui::keys::Context;
use crate::tui::stage::Stage;

pub(super) fn draw(stage: Option<&Stage>, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let line = |solver: &&Solver| match stage {
        Some(stage) if stage.search.solver.name == solver.name => {
            Line::styled(format!("▸ {}", solver.label), theme.tone(Tone::Accent))
        }
        Some(stage) if (solver.applies)(stage.maze()).is_ok() => Line::raw(format!("  {}", solver.label)),
        _ => Line::styled(format!("  {}", solver.label), theme.tone(Tone::Quiet)),
    };
    let lines: Vec<Line<'_>> = SOLVERS[stage.map_or(0, |stage| first_shown(stage, area))..].iter().map(line).collect();
    let is_focused = stage.is_none_or(|stage| stage.context() == Context::Solvers);
    Paragraph::new(lines).block(frame("Algorithms", is_focused, theme)).render(area, buffer);
}

pub(in crate::tui) fn solver_at(stage: &Stage, at: Position) -> Option<&'static Solver> {
    let area = stage.layout.side_panes(stats::rows_wanted(Some(stage))).0;
    let list = Some(area.inner(Margin::new(1, 1))).filter(|list| list.contains(at))?;
    SOLVERS.get(first_shown(stage, area) + usize::from(at.y - list.y)).copied()
}

/// A short pane scrolls to keep the selected solver in view.
fn first_shown(stage: &Stage, area: Rect) -> usize {
    let rows = usize::from(area.height.saturating_sub(2));
    let selected = SOLVERS.iter().position(|solver| solver.name == stage.search.solver.name).unwrap_or(0);
    selected.saturating_sub(rows / 2).min(SOLVERS.len().saturating_sub(rows))
}
