//! The Maze pane: the title, the maze, and the timeline along its bottom edge.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{frame, timeline};
use crate::render::{Theme, Tone, Zoom, shortened};
use crate::tui::keys::Context;
use crate::tui::stage::{Mode, Stage};

pub(super) fn draw(stage: Option<&Stage>, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let block = frame("Maze", stage.is_some_and(|stage| stage.context() != Context::Solvers), theme);
    let Some(stage) = stage else { return block.render(area, buffer) };
    let plain = |text: String, tone: Tone| Span::styled(format!(" {text} "), Style::reset().patch(theme.tone(tone)));
    let (tag, tone) = tag(stage);
    // `╭ Maze ` and `╮`, and three columns around each further part.
    let mut room = usize::from(area.width).saturating_sub(8 + if tag.is_empty() { 0 } else { tag.chars().count() + 3 });
    let mut parts = Vec::new();
    for part in stage.document.title().into_iter().rev().chain(endpoints(stage)) {
        let part = if parts.is_empty() { shortened(&part, room.saturating_sub(3)) } else { part };
        if let Some(rest) = room.checked_sub(Span::raw(&part).width() + 3) {
            room = rest;
            parts.push(plain(part, if parts.is_empty() { Tone::Strong } else { Tone::Normal }));
        }
    }
    if stage.document.format.is_none() && stage.maze().recipe().is_some() {
        parts.reverse();
    }
    let tag = (!tag.is_empty()).then(|| Line::from(plain(tag, tone)).right_aligned());
    parts.into_iter().map(Line::from).chain(tag).fold(block, |block, title| block.title(title)).render(area, buffer);
    stage.view().draw(&stage.viewport(), theme, buffer);
    timeline::draw(stage, theme, buffer);
}

/// A file's endpoints may have been chosen for it, so they are always on show.
fn endpoints(stage: &Stage) -> Option<String> {
    let (maze, world) = (stage.maze(), stage.maze().world());
    let goal = if let [goal] = maze.goals() { world.place(*goal) } else { format!("{} goals", maze.goals().len()) };
    stage.document.format.map(|_| format!("{} → {goal}", world.place(maze.start())))
}

/// What is going on, for the far end of the title.
fn tag(stage: &Stage) -> (String, Tone) {
    let is_unsaved = stage.document.has_unsaved_edits();
    match (&stage.mode, stage.viewport().zoom) {
        (Mode::Edit(_), _) => (if is_unsaved { "editing, unsaved" } else { "editing" }.into(), Tone::Warning),
        (Mode::Play(_), _) => ("playing".into(), Tone::Good),
        _ if is_unsaved => ("unsaved".into(), Tone::Warning),
        _ if stage.layout.side.is_empty() => (stage.search.solver.label.into(), Tone::Accent),
        (_, Zoom::Overview(cells)) => (format!("1:{}", (cells * 10.0).round() / 10.0), Tone::Quiet),
        _ => (String::new(), Tone::Quiet),
    }
}
