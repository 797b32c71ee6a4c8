//! The editor: it turns keys and clicks into edits, which the stage makes.

mod grid;
mod roads;

use ratatui::layout::Position;

use self::grid::GridEditor;
use self::roads::RoadEditor;
use super::document::Stroke;
use super::keys::Action;
use super::notice::Notice;
use crate::render::{Place, Tone, Viewport};
use crate::terminal::Mouse;
use crate::world::{Edit, Maze, Node, World};

/// What a mode made of a key.
pub(super) enum Outcome {
    /// It is not the mode's own.
    Unhandled,
    Done,
    Refused(String),
    Change(Vec<Edit>, Stroke),
}

pub(super) enum Editor {
    Grid(GridEditor),
    Roads(RoadEditor),
}

impl Editor {
    pub(super) fn new(world: &World, cursor: Node) -> Self {
        match world {
            World::Graph(_) => Self::Roads(RoadEditor::new(world, cursor)),
            _ => Self::Grid(GridEditor::default()),
        }
    }

    pub(super) fn act(&mut self, action: Action, maze: &Maze, cursor: &mut Node, viewport: &Viewport) -> Outcome {
        match (self, maze.world()) {
            (Self::Roads(editor), World::Graph(graph)) => editor.act(action, maze, graph, viewport),
            (Self::Grid(editor), _) => editor.act(action, maze, cursor),
            _ => Outcome::Unhandled,
        }
    }

    pub(super) fn mouse(&mut self, mouse: Mouse, maze: &Maze, cursor: &mut Node, viewport: &Viewport) -> Outcome {
        match (self, maze.world()) {
            (Self::Roads(editor), World::Graph(graph)) => editor.mouse(mouse, maze, graph, viewport),
            (Self::Grid(editor), _) => editor.mouse(mouse, maze, cursor, viewport),
            _ => Outcome::Unhandled,
        }
    }

    /// Whether a click on the start or the goal is the editor's, rather than the beginning of dragging it.
    pub(super) fn has_use_for(&self, world: &World, viewport: &Viewport, at: Position) -> bool {
        matches!(self, Self::Roads(_)) || grid::wall_at(world, viewport, at).is_some()
    }

    /// Drops what is in hand, after the maze has changed under it.
    pub(super) fn let_go(&mut self, world: &World, viewport: &Viewport) {
        match self {
            Self::Grid(editor) => *editor = GridEditor::default(),
            Self::Roads(editor) => editor.let_go(world, viewport),
        }
    }

    /// A road map's pen may be between nodes.
    pub(super) fn pointed(&self, cursor: Node) -> Option<Node> {
        if let Self::Roads(editor) = self { editor.hovered } else { Some(cursor) }
    }

    /// Where a road map's pen is, and the node that it is drawing a road from.
    pub(super) fn pen(&self) -> Option<(Place, Option<Node>)> {
        if let Self::Roads(editor) = self { Some((editor.pen, editor.anchor())) } else { None }
    }

    /// What the editor is waiting for, in the middle of a change.
    pub(super) fn prompt(&self, world: &World) -> Option<Notice> {
        let text = match self {
            Self::Grid(editor) => editor.prompt().map(str::to_owned),
            Self::Roads(editor) => editor.prompt(world),
        };
        text.map(|text| Notice::new(Tone::Accent, text))
    }
}
