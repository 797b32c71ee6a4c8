//! Keys, clicks and pastes, sent to the dialog, the app or the stage.

use super::{App, Request};
use crate::terminal::{Key, Mouse, MouseAction};
use crate::tui::dialogs::{self, Reply};
use crate::tui::keys::{self, Action, Context};
use crate::tui::notice::Notice;
use crate::tui::stage::Mode;
use crate::world::Kind;

const MOST_DEFERRED: usize = 1024;

impl App {
    /// What the keys mean now.
    pub(in crate::tui) fn keymap(&self) -> (Context, Kind) {
        self.stage
            .as_ref()
            .map_or((Context::Solvers, Kind::Walls), |stage| (stage.context(), stage.maze().world().kind()))
    }

    pub(super) fn press(&mut self, key: Key) {
        // A held `r` orders maze after maze, of which only the last is made.
        if self.dialog.is_some() || self.action(key) != Some(Action::NewMaze) {
            self.catch_up();
        }
        self.notice = None;
        if let Some(mut dialog) = self.dialog.take() {
            match dialog.press(key) {
                Reply::Stay => return self.dialog = Some(dialog),
                Reply::Close => return self.ensure_a_maze(),
                Reply::Submit(request) => return self.request(*request),
                Reply::Pass => {}
            }
        }
        if let Some(action) = self.action(key) {
            self.act(action);
        }
    }

    pub(super) fn point(&mut self, mouse: Mouse) {
        self.catch_up();
        let is_occupied = self.is_occupied();
        match (&self.dialog, &mut self.stage, mouse.action) {
            (Some(_), _, MouseAction::Scroll(arrow)) => self.press(Key::Arrow(arrow)),
            (None, Some(stage), _) if !is_occupied => {
                self.notice.take_if(|_| mouse.action == MouseAction::Press);
                let notice = stage.mouse(mouse);
                self.tell(notice);
            }
            _ => {}
        }
    }

    /// Only a text field takes a paste; anywhere else its letters would be commands.
    pub(super) fn paste(&mut self, text: &str) {
        if let Some(dialog) = &mut self.dialog {
            dialog.paste(text.trim());
        }
    }

    fn action(&self, key: Key) -> Option<Action> {
        let (context, kind) = self.keymap();
        keys::action(key, context, kind)
    }

    pub(super) fn act(&mut self, action: Action) {
        let ((context, kind), is_occupied) = (self.keymap(), self.is_occupied());
        match (action, &mut self.stage) {
            (Action::Quit, _) => self.request(Request::Quit),
            (Action::Keys, _) => self.dialog = Some(dialogs::keys(context, kind)),
            _ if self.writing.is_some() => self.defer(action),
            (Action::NewMaze, _) => self.request(Request::Generate(self.making, None)),
            (Action::Generate, _) => self.dialog = Some(dialogs::generate(self.making)),
            (Action::Open, _) => self.dialog = Some(dialogs::open()),
            (Action::Leave, _) if is_occupied => self.abandon_arrival(),
            (_, None) => self.defer(action),
            _ if is_occupied => self.defer(action),
            (Action::Empty, Some(stage)) => self.dialog = Some(dialogs::empty(kind, stage.layout.canvas())),
            (Action::Options, Some(stage)) => self.dialog = Some(dialogs::options(stage)),
            (Action::Race, Some(stage)) => self.dialog = Some(dialogs::race(stage)),
            (Action::Write, Some(_)) => self.request(Request::AskWhereToWrite),
            (Action::Undo | Action::Redo, Some(stage)) if !matches!(stage.mode, Mode::Play(_) | Mode::Edit(_)) => {
                self.travel_if_possible(action == Action::Undo);
            }
            (_, Some(stage)) => {
                let notice = stage.act(action);
                self.tell(notice);
            }
        }
    }

    fn defer(&mut self, action: Action) {
        if self.deferred.len() < MOST_DEFERRED {
            self.deferred.push(action);
        }
    }

    fn travel_if_possible(&mut self, backwards: bool) {
        if self.history.has(backwards) {
            self.request(Request::Travel { backwards });
        } else {
            self.tell(Some(Notice::refusal(if backwards {
                "There is no earlier maze"
            } else {
                "There is no later maze"
            })));
        }
    }
}
