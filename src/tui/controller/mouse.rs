//! What the mouse does if the mode has no use of its own for it.

use ratatui::layout::Position;

use super::{Controller, Drag};
use crate::terminal::{Arrow, Mouse, MouseAction};
use crate::tui::document::EditKind;
use crate::tui::modes::Outcome;
use crate::tui::panes::{algorithms, timeline};
use crate::tui::workspace::Controls;
use crate::world::Endpoint;

impl Controller {
    pub(crate) fn mouse(&mut self, mouse @ Mouse { action, at }: Mouse) -> Outcome {
        match (action, self.drag) {
            (MouseAction::Scroll(arrow), _) => self.scroll(arrow),
            (MouseAction::Press, _) => return self.press(mouse),
            (_, Some(Drag::Mode(last))) => {
                self.drag = (action != MouseAction::Release).then_some(Drag::Mode(at));
                match self.mode.mouse(mouse, &mut Controls::of(&mut self.workspace)) {
                    Outcome::Unhandled if self.drag.is_some() => self.pan(last, at),
                    outcome => return self.conclude(outcome),
                }
            }
            (MouseAction::Release, _) | (_, None) => self.drag = None,
            (_, Some(Drag::Timeline)) => self.scrub(at),
            (_, Some(Drag::Pan(last))) => {
                self.drag = Some(Drag::Pan(at));
                self.pan(last, at);
            }
            (_, Some(Drag::Endpoint(role, kind))) => self.drag_endpoint(role, kind, at),
        }
        Outcome::Done
    }

    fn press(&mut self, mouse @ Mouse { at, .. }: Mouse) -> Outcome {
        self.drag = None;
        let areas = self.areas();
        if timeline::track(&self.workspace.timeline, areas.timeline).is_some_and(|track| track.contains(at)) {
            self.drag = Some(Drag::Timeline);
            self.scrub(at);
        } else if let Some(algorithm) = algorithms::row_at(&self.workspace, areas.algorithms, at) {
            if let Err(need) = algorithm.applies(self.workspace.maze()) {
                return Outcome::refused(format!("{} {need}", algorithm.label()));
            }
            self.workspace.preferences.is_maze_focused = false;
            self.select(algorithm);
        } else {
            match self.mode.mouse(mouse, &mut Controls::of(&mut self.workspace)) {
                Outcome::Unhandled if areas.canvas.contains(at) => self.press_maze(at),
                Outcome::Unhandled => {}
                outcome => {
                    self.drag = Some(Drag::Mode(at));
                    return self.conclude(outcome);
                }
            }
        }
        Outcome::Done
    }

    /// Puts the cursor there, and takes hold of an endpoint or else of the whole maze.
    fn press_maze(&mut self, at: Position) {
        let (canvas, maze) = (self.areas().canvas, self.workspace.maze());
        let node = self.workspace.endpoint_at(canvas, at).or_else(|| self.workspace.node_at(canvas, at));
        self.drag = Some(match node {
            Some(node) if node == maze.start() => Drag::Endpoint(Endpoint::Start, EditKind::New),
            Some(node) if maze.is_goal(node) => Drag::Endpoint(Endpoint::Goal, EditKind::New),
            _ => Drag::Pan(at),
        });
        self.workspace.preferences.is_maze_focused |= self.state().is_watching();
        (self.workspace.cursor, self.workspace.camera.follows) = (node.unwrap_or(self.workspace.cursor), false);
    }

    fn drag_endpoint(&mut self, role: Endpoint, kind: EditKind, at: Position) {
        let (node, world) = (self.workspace.node_at(self.areas().canvas, at), self.workspace.maze().world());
        if let Some(node) = node.filter(|&node| node != self.workspace.cursor && world.is_open(node)) {
            (self.workspace.cursor, self.drag) = (node, Some(Drag::Endpoint(role, EditKind::Continued)));
            self.put(role, Some(node), kind);
            self.workspace.seek(u64::MAX);
        }
    }

    fn pan(&mut self, from: Position, to: Position) {
        let by = (i64::from(from.x) - i64::from(to.x), i64::from(from.y) - i64::from(to.y));
        self.workspace.camera.pan(self.areas().canvas, by);
    }

    fn scrub(&mut self, at: Position) {
        let track = timeline::track(&self.workspace.timeline, self.areas().timeline);
        if let (Some(track), Some(total)) = (track, self.workspace.timeline.total()) {
            let share = f64::from(at.x.saturating_sub(track.x)) / f64::from(track.width.max(2) - 1);
            self.workspace.pause_at((total as f64 * share.min(1.0)).round() as u64);
        }
    }

    fn scroll(&mut self, arrow: Arrow) {
        let by = match arrow {
            Arrow::Up => (0, -4),
            Arrow::Down => (0, 4),
            Arrow::Left => (-8, 0),
            Arrow::Right => (8, 0),
        };
        self.workspace.camera.pan(self.areas().canvas, by);
    }
}
