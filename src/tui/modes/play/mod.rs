//! Playing: the user walks the maze.

pub(super) mod clock;
pub(super) mod game;
pub(super) mod keys;
mod moves;
mod report;
mod sight;
mod win;

use std::time::Duration;

use ratatui::buffer::Buffer;

use self::game::Game;
use super::mode::{Cause, Mode, Outcome, State};
use crate::render::{Theme, Tone};
use crate::terminal::{Layers, Mouse};
use crate::tui::keys::Action;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::panes::maze::MazePane;
use crate::tui::request::Request;
use crate::tui::workspace::{Controls, Workspace};

pub(super) struct Play(Game);

impl Play {
    pub(super) fn open(workspace: &Workspace) -> Result<Box<dyn Mode>, &'static str> {
        Ok(Box::new(Self(Game::new(workspace.document.maze.clone(), false))))
    }
}

impl Mode for Play {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        State {
            is_busy: self.0.is_busy(),
            alarm: self.0.clock.next_second(),
            pointed: Some(self.0.player()),
            ..State::with_keys(&keys::KEYS, workspace)
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        match action {
            Action::NewMaze if workspace.maze().new_trip(0).is_none() => {
                Outcome::Request(Request::GenerateKind(workspace.maze().world().kind()))
            }
            _ => self.0.act(action),
        }
    }

    fn mouse(&mut self, mouse: Mouse, workspace: &mut Controls) -> Outcome {
        self.0.mouse(mouse, workspace.layout.canvas(), workspace)
    }

    /// A game goes on unless its rules have changed.
    fn begin(&mut self, cause: Cause, workspace: &mut Controls) -> bool {
        if matches!(cause, Cause::Opened | Cause::NewMaze | Cause::Edit) {
            self.0 = Game::new(workspace.document.maze.clone(), self.0.fog);
            workspace.rewind();
            workspace.zoom_to_work_at(self.0.player());
        }
        cause != Cause::Solver
    }

    fn update(&mut self, frame: Option<Duration>, workspace: &mut Controls) {
        self.0.update(frame, &workspace.host);
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let (game, areas) = (&self.0, self.state(workspace).areas);
        let tag = format!("{} {}", if game.has_arrived() { "solved" } else { "playing" }, game.clock.text());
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
