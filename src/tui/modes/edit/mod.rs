//! Editing: keys and clicks become edits, and the selected solver's result follows each.

mod grid;
mod roads;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::grid::GridEditor;
use self::roads::RoadEditor;
pub(crate) use self::roads::labelling;
use super::mode::{Cause, Mode, Outcome};
use crate::render::{Place, Theme, Tone, View, place_of};
use crate::terminal::{Layers, Mouse, MouseAction};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::panes::maze::MazePane;
use crate::tui::panes::search_stats::{self, Inspection};
use crate::tui::panes::stats::StatsPane;
use crate::tui::search_run::SearchRun;
use crate::tui::workspace::Workspace;
use crate::world::{Node, World};

const STATS_ROWS: u16 = 10;

pub(super) enum Editor {
    Grid(GridEditor),
    Roads(RoadEditor),
}

impl Editor {
    pub(super) fn open(workspace: &mut Workspace) -> Result<Box<dyn Mode>, &'static str> {
        workspace.bring_cursor_on_screen(workspace.layout.canvas());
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
            Self::Grid(editor) => *editor = GridEditor::default(),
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
    Outcome::Amend(Box::new(move |document| document.undo(backwards)), Cause::Undo)
}

impl Mode for Editor {
    fn enter(&mut self, workspace: &mut Workspace) {
        workspace.rewind();
        workspace.seek(u64::MAX);
        workspace.zoom_to_work_at(workspace.cursor);
    }

    fn restart(&mut self, cause: Cause, workspace: &mut Workspace) -> bool {
        if cause == Cause::NewMaze {
            *self = Self::new(workspace);
            self.enter(workspace);
        } else if cause == Cause::Undo {
            self.let_go(workspace);
        }
        workspace.seek(u64::MAX);
        true
    }

    fn context(&self, _workspace: &Workspace) -> Context {
        Context::Edit
    }

    fn pressing(&self, workspace: &Workspace) -> &'static [Action] {
        use Action::*;
        if workspace.document.has_unsaved_edits() { &[Mark, Digit(0), Carry, Undo, Write] } else { &[] }
    }

    fn areas(&self, workspace: &Workspace) -> Areas {
        Areas { timeline: Rect::ZERO, ..workspace.areas(STATS_ROWS) }
    }

    fn is_editor(&self) -> bool {
        true
    }

    fn steps(&self, workspace: &Workspace) -> Option<u64> {
        workspace.search.steps()
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Outcome {
        let (viewport, maze) = (workspace.camera.viewport(workspace.layout.canvas()), &workspace.document.maze);
        let outcome = match (&mut *self, maze.world()) {
            (Self::Roads(editor), World::Graph(graph)) => editor.act(action, maze, graph, &viewport),
            (Self::Grid(editor), _) => editor.act(action, maze, &mut workspace.cursor),
            _ => Outcome::Unhandled,
        };
        match (outcome, action) {
            (Outcome::Unhandled, Action::Undo | Action::Redo) => undo(action == Action::Undo, workspace),
            (Outcome::Unhandled, Action::Leave) => Outcome::Leave,
            (Outcome::Unhandled, _) => Outcome::Unhandled,
            (outcome, _) => {
                self.reveal_focus(workspace);
                outcome
            }
        }
    }

    fn mouse(&mut self, mouse: Mouse, workspace: &mut Workspace) -> Outcome {
        let (viewport, maze) = (workspace.camera.viewport(workspace.layout.canvas()), &workspace.document.maze);
        let is_press = mouse.action == MouseAction::Press;
        // On a grid, a press on the start or the goal begins to drag it, unless it is on a wall.
        let drags_endpoint = || {
            let node = workspace.node_at(viewport.area, mouse.at);
            node.is_some_and(|node| node == maze.start() || maze.is_goal(node))
                && grid::wall_at(maze.world(), &viewport, mouse.at).is_none()
        };
        match (self, maze.world()) {
            _ if is_press && !viewport.area.contains(mouse.at) => Outcome::Unhandled,
            (Self::Roads(editor), World::Graph(graph)) => editor.mouse(mouse, maze, graph, &viewport),
            (Self::Grid(editor), _) if !(is_press && drags_endpoint()) => {
                editor.mouse(mouse, maze, &mut workspace.cursor, &viewport)
            }
            _ => Outcome::Unhandled,
        }
    }

    fn catch_up(&mut self, workspace: &mut Workspace) {
        workspace.record_to(workspace.timeline.wanted_step());
    }

    fn is_busy(&self, workspace: &Workspace) -> bool {
        workspace.search.is_behind(workspace.step())
    }

    /// A road map's pen may be between nodes, or on one that a job is still adding.
    fn pointed(&self, workspace: &Workspace) -> Option<Node> {
        let node = if let Self::Roads(editor) = self { editor.hovered } else { Some(workspace.cursor) };
        node.filter(|&node| (node as usize) < workspace.maze().world().node_count())
    }

    fn focus(&self, workspace: &Workspace) -> Option<Place> {
        Some(self.pen().map_or_else(|| place_of(workspace.maze().world(), workspace.cursor), |pen| pen.0))
    }

    fn searches<'a>(&'a self, workspace: &'a Workspace) -> &'a [SearchRun] {
        std::slice::from_ref(&workspace.search)
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let (areas, node) = (self.areas(workspace), self.pointed(workspace));
        let view = View { cursor: node, pen: self.pen(), ..workspace.view_of(&workspace.search, areas.canvas, 1.0) };
        let tag = if workspace.document.has_unsaved_edits() { "editing, unsaved" } else { "editing" };
        let stats =
            |pane: &mut StatsPane| search_stats::fill(pane, workspace, Inspection { node, ..Inspection::default() });
        panes::draw_three(workspace, areas, MazePane::tagged(view, tag, Tone::Warning), stats, theme, buffer)
    }

    /// In the middle of a change, it says what the editor is waiting for.
    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        let prompt = match self {
            Self::Grid(editor) => editor.prompt().map(str::to_owned),
            Self::Roads(editor) => editor.prompt(workspace.maze().world()),
        };
        // Only the result matters here, and not how the last step came to it.
        let searching = || workspace.search.status(workspace.maze(), workspace.step()).with_detail("");
        Some(prompt.map_or_else(searching, |text| Notice::new(Tone::Accent, text)))
    }
}
