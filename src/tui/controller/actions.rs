//! What a key does if the mode has no use of its own for it.

use super::Controller;
use crate::render::{Camera, place_of};
use crate::tui::document::EditKind;
use crate::tui::keys::Action;
use crate::tui::modes::{Cause, MODES, Outcome};
use crate::tui::workspace::Controls;
use crate::world::{Edit, Endpoint, Node};

impl Controller {
    pub(crate) fn act(&mut self, action: Action) -> Outcome {
        let outcome = match self.mode.act(action, &mut Controls::of(&mut self.workspace)) {
            Outcome::Unhandled => self.act_as_usual(action),
            outcome if self.state().is_watching() => outcome,
            outcome => {
                self.reveal_focus();
                outcome
            }
        };
        self.conclude(outcome)
    }

    fn act_as_usual(&mut self, action: Action) -> Outcome {
        if action == Action::NewMaze && self.new_trip() {
            return Outcome::Done;
        }
        let (canvas, is_busy) = (self.areas().canvas, self.is_busy());
        let workspace = &mut self.workspace;
        match action {
            Action::Focus if workspace.layout.side.is_empty() => self.select_next(true),
            Action::Focus => {
                workspace.preferences.is_maze_focused ^= true;
                workspace.bring_cursor_on_screen(canvas);
            }
            Action::Solver(forwards) => self.select_next(forwards),
            Action::Step(forwards) => self.step_by(1, forwards),
            Action::Stride(forwards) => {
                self.step_by((self.workspace.timeline.total().unwrap_or(0) / 20).max(1), forwards)
            }
            Action::Pause if workspace.timeline.is_at_end() && !is_busy => workspace.rewind(),
            Action::Pause => workspace.timeline.paused ^= true,
            Action::First => workspace.pause_at(0),
            Action::Last => workspace.seek(u64::MAX),
            Action::Again => workspace.rewind(),
            Action::Speed(faster) => workspace.timeline.change_speed(faster),
            Action::Move(way) | Action::Dash(way) => {
                workspace.move_cursor(canvas, way, action == Action::Dash(way));
                self.reveal_focus();
            }
            Action::Put(role) => return self.put(role, self.state().pointed, EditKind::New),
            Action::Zoom(inwards) => return self.zoom(inwards),
            Action::Fit => workspace.camera = Camera::fitted(workspace.document.extent),
            Action::Leave if self.is_home => workspace.preferences.is_maze_focused = false,
            Action::Leave => self.go_home(),
            _ => match MODES.iter().find(|mode| mode.0 == action).map(|(_, open)| open(workspace)) {
                Some(Ok(mode)) => self.enter(mode),
                Some(Err(why)) => return Outcome::refused(why),
                None => return Outcome::Unhandled,
            },
        }
        Outcome::Done
    }

    fn select_next(&mut self, forwards: bool) {
        if let Some(next) = self.workspace.next_algorithm(forwards) {
            self.select(next);
        }
    }

    fn step_by(&mut self, stride: u64, forwards: bool) {
        let step = self.workspace.step();
        self.workspace.pause_at(if forwards { step.saturating_add(stride) } else { step.saturating_sub(stride) });
    }

    /// Towards the cursor, or else the latest step, or else the middle.
    fn zoom(&mut self, inwards: bool) -> Outcome {
        let (canvas, latest, focus) = (self.areas().canvas, self.state().latest, self.focus());
        let workspace = &mut self.workspace;
        let latest = latest.first().copied().filter(|_| workspace.camera.follows);
        let towards = focus.or(latest.map(|node| place_of(workspace.maze().world(), node)));
        let (camera, limit) = (&mut workspace.camera, if inwards { "closest" } else { "widest" });
        let towards = towards.unwrap_or_else(|| camera.viewport(canvas).centre());
        let has_moved = if inwards { camera.zoom_in(canvas, towards) } else { camera.zoom_out(canvas) };
        if has_moved { Outcome::Done } else { Outcome::refused(format!("This is the {limit} zoom")) }
    }

    /// Moves an endpoint.
    pub(super) fn put(&mut self, role: Endpoint, node: Option<Node>, kind: EditKind) -> Outcome {
        let Some(node) = node.filter(|&node| self.workspace.maze().world().is_open(node)) else {
            let ground = if node.is_some() { "an open tile" } else { "a node" };
            return Outcome::refused(format!("The {} must be on {ground}", role.name()));
        };
        let edit = if role == Endpoint::Start { Edit::Start(node) } else { Edit::Goals(vec![node]) };
        let was_paused = self.workspace.timeline.paused && !self.workspace.timeline.is_at_end();
        let maze = self.workspace.maze();
        // Under a held key, each edit would copy the maze that the last search is still reading.
        if edit == Edit::Start(maze.start()) || (role == Endpoint::Goal && maze.goals() == [node]) {
            self.restart(Cause::Edit);
        } else {
            self.edit(vec![edit], self.saved_in_editor(kind));
        }
        (self.workspace.timeline.paused, self.workspace.camera.follows) = (was_paused, false);
        Outcome::Done
    }
}
