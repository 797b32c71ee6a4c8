//! What the mouse does to the stage.

use ratatui::layout::Position;

use super::{Mode, Stage, nearest_node};
use crate::render::place_of;
use crate::terminal::{Arrow, Mouse, MouseAction};
use crate::tui::document::Stroke;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::world::{Kind, Node, Role};

#[derive(Clone, Copy)]
pub(super) enum Drag {
    Timeline,
    /// The maze, last held at this position.
    Pan(Position),
    Endpoint(Role, Stroke),
    Editor,
}

impl Stage {
    pub(in crate::tui) fn mouse(&mut self, Mouse { action, at }: Mouse) -> Option<Notice> {
        match (action, self.drag) {
            (MouseAction::Scroll(arrow), _) => self.scroll(arrow),
            (MouseAction::Press, _) => return self.press(at),
            (_, Some(Drag::Editor)) => return self.edit_by_mouse(action, at),
            (MouseAction::Release, _) | (_, None) => self.drag = None,
            (_, Some(Drag::Timeline)) => self.scrub(at),
            (_, Some(Drag::Pan(last))) => {
                self.camera
                    .pan(self.area(), (i64::from(last.x) - i64::from(at.x), i64::from(last.y) - i64::from(at.y)));
                self.drag = Some(Drag::Pan(at));
            }
            (_, Some(Drag::Endpoint(role, stroke))) => {
                let node = self.node_at(at).filter(|&node| node != self.cursor && self.maze().world().is_open(node))?;
                (self.cursor, self.drag) = (node, Some(Drag::Endpoint(role, Stroke::Continued)));
                self.put(role, Some(node), stroke);
                self.seek(u64::MAX);
            }
        }
        None
    }

    fn press(&mut self, at: Position) -> Option<Notice> {
        self.drag = None;
        if panes::timeline_track(self).is_some_and(|track| track.contains(at)) {
            self.drag = Some(Drag::Timeline);
            self.scrub(at);
        } else if let Mode::Race(_) = self.mode {
            self.drag = Some(Drag::Pan(at));
        } else if let Some(solver) = panes::solver_at(self, at) {
            if let Err(need) = (solver.applies)(self.maze()) {
                return Some(Notice::refusal(format!("{} {need}", solver.label)));
            }
            self.choices.is_maze_focused = false;
            self.select(solver);
        } else if self.area().contains(at) {
            return self.press_maze(at);
        }
        None
    }

    fn press_maze(&mut self, at: Position) -> Option<Notice> {
        let node = self.node_at(at);
        let endpoint = match node {
            Some(node) if node == self.maze().start() => Some(Role::Start),
            Some(node) if self.maze().is_goal(node) => Some(Role::Goal),
            _ => None,
        };
        self.drag = Some(endpoint.map_or(Drag::Pan(at), |role| Drag::Endpoint(role, Stroke::New)));
        match &mut self.mode {
            Mode::Play(game) => {
                node.into_iter().for_each(|node| game.step_to(node));
                self.drag = Some(Drag::Pan(at));
            }
            Mode::Edit(editor)
                if endpoint.is_none()
                    || editor.has_use_for(
                        self.document.maze.world(),
                        &self.camera.viewport(self.layout.canvas()),
                        at,
                    ) =>
            {
                self.drag = Some(Drag::Editor);
                return self.edit_by_mouse(MouseAction::Press, at);
            }
            _ => {
                self.choices.is_maze_focused |= !matches!(self.mode, Mode::Edit(_));
                (self.cursor, self.camera.follows) = (node.unwrap_or(self.cursor), false);
            }
        }
        None
    }

    fn edit_by_mouse(&mut self, action: MouseAction, at: Position) -> Option<Notice> {
        let viewport = self.viewport();
        let Mode::Edit(editor) = &mut self.mode else { return None };
        let outcome = editor.mouse(Mouse { action, at }, &self.document.maze, &mut self.cursor, &viewport);
        self.conclude(outcome)
    }

    /// The cell under a position, or the road map's node at or beside it.
    fn node_at(&self, at: Position) -> Option<Node> {
        let (viewport, world) = (self.viewport(), self.maze().world());
        let (place, reach) = (viewport.place_at(at), if world.kind() == Kind::Graph { 2.0 } else { 1.0 });
        let node = nearest_node(world, place);
        let (x, y) = place_of(world, node);
        let is_near = |gap: f64, scale: f64, reach: f64| {
            gap.abs() * scale <= reach + if world.size().is_some() { scale / 2.0 } else { 0.0 }
        };
        (is_near(x - place.0, viewport.scale.0, reach) && is_near(y - place.1, viewport.scale.1, 1.0)).then_some(node)
    }

    fn scrub(&mut self, at: Position) {
        if let (Some(track), Some(total)) = (panes::timeline_track(self), self.total()) {
            let share = f64::from(at.x.saturating_sub(track.x)) / f64::from(track.width.max(2) - 1);
            self.seek((total as f64 * share.min(1.0)).round() as u64);
            self.paused = true;
        }
    }

    fn scroll(&mut self, arrow: Arrow) {
        let by = match arrow {
            Arrow::Up => (0, -4),
            Arrow::Down => (0, 4),
            Arrow::Left => (-8, 0),
            Arrow::Right => (8, 0),
        };
        self.camera.pan(self.area(), by);
    }
}
