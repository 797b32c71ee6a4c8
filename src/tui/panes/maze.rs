//! The Maze pane: the title, the maze, and the timeline along its bottom edge.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::frame::frame;
use super::timeline;
use crate::render::{Theme, Tone, View, Zoom, shortened};
use crate::terminal::Layers;
use crate::tui::layout::Areas;
use crate::tui::workspace::Workspace;
use crate::words;

pub(crate) struct MazePane<'a> {
    pub(crate) view: View<'a>,
    /// What the mode is doing, for the far end of the title.
    pub(crate) tag: Option<(String, Tone)>,
    pub(crate) is_focused: bool,
}

impl<'a> MazePane<'a> {
    /// For a mode in which `tab` moves the focus between this pane and Algorithms.
    pub(crate) fn watching(view: View<'a>, workspace: &Workspace) -> Self {
        Self { view: View { cursor: workspace.pointed(), ..view }, tag: None, is_focused: workspace.is_maze_focused() }
    }

    /// For a mode that keeps the focus here.
    pub(crate) fn tagged(view: View<'a>, tag: &str, tone: Tone) -> Self {
        Self { view, tag: Some((tag.to_owned(), tone)), is_focused: true }
    }

    pub(crate) fn draw(self, workspace: &Workspace, areas: Areas, theme: Theme, buffer: &mut Buffer) -> Layers {
        let (area, viewport) = (areas.maze, workspace.camera.viewport(areas.canvas));
        let block = frame("Maze", self.is_focused, theme);
        let plain =
            |text: String, tone: Tone| Span::styled(format!(" {text} "), Style::reset().patch(theme.tone(tone)));
        let (tag, tone) = self.tag.unwrap_or_else(|| usual_tag(workspace, viewport.zoom));
        // `╭ Maze ` and `╮`, and three columns around each further part.
        let mut room =
            usize::from(area.width).saturating_sub(8 + if tag.is_empty() { 0 } else { tag.chars().count() + 3 });
        let (mut parts, mut title) = (Vec::new(), workspace.document.title());
        // The most important first, since a narrow pane leaves out the last.
        for part in title.pop().into_iter().chain(notes(workspace)).chain(title).chain(endpoints(workspace)) {
            let part = if parts.is_empty() { shortened(&part, room.saturating_sub(3)) } else { part };
            if let Some(rest) = room.checked_sub(Span::raw(&part).width() + 3) {
                room = rest;
                parts.push(plain(part, if parts.is_empty() { Tone::Strong } else { Tone::Normal }));
            }
        }
        if workspace.document.format.is_none() && workspace.maze().recipe().is_some() {
            parts.reverse();
        }
        let tag = (!tag.is_empty()).then(|| Line::from(plain(tag, tone)).right_aligned());
        parts
            .into_iter()
            .map(Line::from)
            .chain(tag)
            .fold(block, |block, title| block.title(title))
            .render(area, buffer);
        self.view.draw(&viewport, theme, buffer);
        timeline::draw(&workspace.timeline, areas.timeline, theme, buffer);
        Layers { overlay: Rect::ZERO, bulk: areas.canvas }
    }
}

fn notes(workspace: &Workspace) -> Option<String> {
    let count = workspace.document.notes.len() as u64;
    (count > 0).then(|| format!("N: {}", words::counted(count, "note")))
}

/// A file's endpoints may have been chosen for it, so they are always on show.
fn endpoints(workspace: &Workspace) -> Option<String> {
    let (maze, world) = (workspace.maze(), workspace.maze().world());
    let goal = if let [goal] = maze.goals() { world.describe(*goal) } else { format!("{} goals", maze.goals().len()) };
    workspace.document.format.map(|_| format!("{} → {goal}", world.describe(maze.start())))
}

fn usual_tag(workspace: &Workspace, zoom: Zoom) -> (String, Tone) {
    match zoom {
        _ if workspace.document.has_unsaved_edits() => ("unsaved".into(), Tone::Warning),
        _ if workspace.layout.side.is_empty() => (workspace.search.algorithm.label().into(), Tone::Accent),
        Zoom::Overview(cells) => (format!("1:{}", (cells * 10.0).round() / 10.0), Tone::Quiet),
        _ => (String::new(), Tone::Quiet),
    }
}
