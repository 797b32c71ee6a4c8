//! Editing: keys and clicks become edits, and the selected solver's result follows each.

mod grid;
pub(super) mod keys;
mod mouse;
mod roads;
mod stroke;
mod toolbar;

use std::collections::BTreeSet;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::grid::GridEditor;
use self::roads::RoadEditor;
pub(crate) use self::roads::labelling;
use self::stroke::Tool;
use super::mode::{Cause, Mode, Outcome, State};
use crate::render::{Overlay, Place, Role, Theme, Tone, View};
use crate::terminal::{Layers, Mouse, MouseAction};
use crate::tui::dialogs;
use crate::tui::keys::Action;
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::panes::maze::MazePane;
use crate::tui::panes::search_stats::{self, Inspection};
use crate::tui::panes::stats::StatsPane;
use crate::tui::workspace::{Controls, Workspace};
use crate::world::{Node, World};

const STATS_ROWS: u16 = 10;

pub(super) enum Editor {
    Grid(GridEditor),
    Roads(RoadEditor),
}

impl Editor {
    pub(super) fn open(workspace: &Workspace) -> Result<Box<dyn Mode>, &'static str> {
        Ok(Box::new(Self::new(workspace)))
    }

    fn new(workspace: &Workspace) -> Self {
        match workspace.maze().world() {
            world @ World::Graph(_) => {
                Self::Roads(RoadEditor::new(world, workspace.cursor, workspace.document.is_slow_to_edit()))
            }
            _ => Self::Grid(GridEditor::default()),
        }
    }

    /// Where a road map's pen is, and the node that it is drawing a road from.
    fn pen(&self) -> Option<(Place, Option<Node>)> {
        if let Self::Roads(editor) = self { Some((editor.pen, editor.anchor())) } else { None }
    }

    /// Drops what was half done, which may refer to a node that has gone.
    fn let_go(&mut self, workspace: &Workspace) {
        match self {
            Self::Grid(editor) => editor.let_go(),
            Self::Roads(editor) => {
                editor.let_go(workspace.maze().world(), &workspace.camera.viewport(workspace.layout.canvas()));
            }
        }
    }
}

fn undo(backwards: bool, workspace: &Workspace) -> Outcome {
    if !workspace.document.can_undo(backwards) {
        return Outcome::refused(if backwards { "No edit to undo" } else { "No edit to redo" });
    }
    Outcome::Amend(Box::new(move |document| document.undo(backwards)), Cause::UndoOrRedo)
}

/// The cells of a line or a rectangle that is being drawn.
struct Outline<'a>(&'a BTreeSet<Node>);

impl Overlay for Outline<'_> {
    fn role(&self, node: Node) -> Role {
        if self.0.contains(&node) { Role::Choice } else { Role::Plain }
    }
}

impl Mode for Editor {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        let pointed = if let Self::Roads(editor) = self { editor.hovered } else { Some(workspace.cursor) };
        State {
            areas: Areas { timeline: Rect::ZERO, ..workspace.areas(STATS_ROWS) },
            steps: workspace.search.steps(),
            is_busy: workspace.search.is_behind(workspace.step()),
            // A road map's pen may be on a node that a job is still adding.
            pointed: pointed.filter(|&node| (node as usize) < workspace.maze().world().node_count()),
            pen: self.pen().map(|pen| pen.0),
            is_editor: true,
            searches: std::slice::from_ref(&workspace.search),
            ..State::with_keys(&keys::KEYS, workspace)
        }
    }

    fn begin(&mut self, cause: Cause, workspace: &mut Controls) -> bool {
        match cause {
            Cause::Opened | Cause::NewMaze => {
                workspace.bring_cursor_on_screen();
                *self = Self::new(workspace);
                workspace.rewind();
                workspace.zoom_to_work_at(workspace.cursor);
            }
            Cause::UndoOrRedo => self.let_go(workspace),
            _ => {}
        }
        workspace.seek(u64::MAX);
        true
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        let (viewport, maze) = (workspace.camera.viewport(workspace.layout.canvas()), &workspace.document.maze.clone());
        let outcome = match (&mut *self, maze.world()) {
            (Self::Roads(editor), World::Graph(graph)) => editor.act(action, maze, graph, &viewport),
            (Self::Grid(editor), _) => editor.act(action, maze, workspace.cursor_mut()),
            _ => Outcome::Unhandled,
        };
        match (outcome, action) {
            (Outcome::Unhandled, Action::Undo | Action::Redo) => undo(action == Action::Undo, workspace),
            (Outcome::Unhandled, Action::Leave) => Outcome::Leave,
            (Outcome::Unhandled, Action::Empty) => Outcome::Ask(dialogs::empty(maze.world().kind(), viewport.area)),
            (outcome, _) => outcome,
        }
    }

    fn mouse(&mut self, mouse: Mouse, workspace: &mut Controls) -> Outcome {
        let (viewport, maze) = (workspace.camera.viewport(workspace.layout.canvas()), &workspace.document.maze.clone());
        let is_press = mouse.action == MouseAction::Press;
        // On a grid, a press on the start or the goal begins to drag it, unless it is on a wall.
        let drags_endpoint = || {
            let node = workspace.node_at(viewport.area, mouse.at);
            node.is_some_and(|node| node == maze.start() || maze.is_goal(node))
                && mouse::wall_under(maze.world(), &viewport, mouse.at).is_none()
        };
        let button = toolbar::action_at(mouse.at, toolbar::area(workspace.layout.maze)).filter(|_| is_press);
        match (self, maze.world()) {
            (Self::Grid(editor), _) if button.is_some() => {
                button.map_or(Outcome::Done, |action| editor.act(action, maze, workspace.cursor_mut()))
            }
            _ if is_press && !viewport.area.contains(mouse.at) => Outcome::Unhandled,
            (Self::Roads(editor), World::Graph(graph)) => editor.mouse(mouse, maze, graph, &viewport),
            (Self::Grid(editor), _) if !(is_press && editor.tool == Tool::Pen && drags_endpoint()) => {
                editor.mouse(mouse, maze, workspace.cursor_mut(), &viewport)
            }
            _ => Outcome::Unhandled,
        }
    }

    fn update(&mut self, frame: Option<Duration>, workspace: &mut Controls) {
        workspace.record_to(workspace.timeline.wanted_step());
        if let (Self::Grid(editor), Some(_)) = (self, frame) {
            editor.follow(workspace.maze().world(), workspace.cursor);
        }
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let State { areas, pointed: node, .. } = self.state(workspace);
        let mut view =
            View { cursor: node, pen: self.pen(), ..workspace.view_of(&workspace.search, areas.canvas, 1.0) };
        let tools = if let Self::Grid(editor) = self { Some(editor) } else { None };
        let tools = tools.filter(|_| !matches!(view.world, World::Jumps(_)));
        if let Some(editor) = tools.filter(|editor| !editor.outline.is_empty()) {
            view.overlay = Box::new(Outline(&editor.outline));
            view.traces.clear();
        }
        let tag = if workspace.document.has_unsaved_edits() { "editing, unsaved" } else { "editing" };
        let stats =
            |pane: &mut StatsPane| search_stats::fill(pane, workspace, Inspection { node, ..Inspection::default() });
        let layers =
            panes::draw_three(workspace, areas, MazePane::tagged(view, tag, Tone::Warning), stats, theme, buffer);
        if let Some(GridEditor { tool, brush, .. }) = tools {
            toolbar::line(*tool, *brush, workspace.maze().world(), theme).render(toolbar::area(areas.maze), buffer);
        }
        layers
    }

    /// In the middle of a change, it says what the editor is waiting for.
    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        let prompt = match self {
            Self::Grid(editor) => editor.prompt(),
            Self::Roads(editor) => editor.prompt(workspace.maze().world()),
        };
        // Only the result matters here, and not how the last step came to it.
        let searching = || workspace.search.status(workspace.maze(), workspace.step()).with_detail("");
        Some(prompt.map_or_else(searching, |text| Notice::new(Tone::Accent, text)))
    }
}
