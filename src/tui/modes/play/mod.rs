//! Playing: the user walks the maze.

mod game;
mod moves;
mod report;
mod sight;
mod win;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use self::game::Game;
use super::mode::{Cause, Mode, Outcome};
use crate::render::{Place, Theme, Tone, place_of};
use crate::terminal::{Layers, Mouse, MouseAction};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes::maze::MazePane;
use crate::tui::panes::{self, stats};
use crate::tui::workspace::Workspace;

pub(super) struct Play(Game);

impl Play {
    pub(super) fn open(workspace: &mut Workspace) -> Result<Box<dyn Mode>, &'static str> {
        Ok(Box::new(Self(Game::new(workspace.document.maze.clone(), false))))
    }
}

impl Mode for Play {
    fn enter(&mut self, workspace: &mut Workspace) {
        workspace.rewind();
        workspace.zoom_to_work_at(self.0.player());
    }

    fn context(&self, _workspace: &Workspace) -> Context {
        Context::Play
    }

    fn areas(&self, workspace: &Workspace) -> Areas {
        Areas { timeline: Rect::ZERO, ..workspace.areas(stats::USUAL_ROWS) }
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Outcome {
        let outcome = self.0.act(action);
        if !matches!(outcome, Outcome::Unhandled) {
            self.reveal_focus(workspace);
        }
        outcome
    }

    fn mouse(&mut self, Mouse { action, at }: Mouse, workspace: &mut Workspace) -> Outcome {
        let canvas = workspace.layout.canvas();
        if action != MouseAction::Press || !canvas.contains(at) {
            return Outcome::Unhandled;
        }
        if let Some(node) = workspace.node_at(canvas, at) {
            self.0.step_to(node);
        }
        Outcome::Done
    }

    /// A game goes on unless its rules have changed.
    fn restart(&mut self, cause: Cause, workspace: &mut Workspace) -> bool {
        if matches!(cause, Cause::NewMaze | Cause::Edit) {
            self.0 = Game::new(workspace.document.maze.clone(), self.0.fog);
            self.enter(workspace);
        }
        cause != Cause::Solver
    }

    fn catch_up(&mut self, workspace: &mut Workspace) {
        self.0.poll(workspace.host.patience);
    }

    fn tick(&mut self, now: Duration, _workspace: &mut Workspace) {
        self.0.tell_time(now);
    }

    fn is_busy(&self, _workspace: &Workspace) -> bool {
        self.0.is_busy()
    }

    fn alarm(&self) -> Option<Duration> {
        self.0.next_second()
    }

    fn focus(&self, workspace: &Workspace) -> Option<Place> {
        Some(place_of(workspace.maze().world(), self.0.player()))
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let (game, areas) = (&self.0, self.areas(workspace));
        let tag = format!("{} {}", if game.has_arrived() { "solved" } else { "playing" }, game.clock());
        let maze = MazePane::tagged(game.view(workspace.view()), &tag, Tone::Good);
        let mut layers = panes::draw_three(workspace, areas, maze, |pane| pane.stats(game.stats()), theme, buffer);
        if let Some((_, best)) = game.best.get().filter(|_| game.has_arrived()) {
            layers.overlay = win::draw(game, best, areas.algorithms, areas.canvas, theme, buffer);
        }
        layers
    }

    fn status(&self, _workspace: &Workspace) -> Option<Notice> {
        Some(self.0.status())
    }
}
