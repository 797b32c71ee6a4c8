//! Keys, clicks and pastes, sent to the dialog, the app or the stage.

use super::{App, Request};
use crate::terminal::{Key, Mouse, MouseAction};
use crate::tui::dialogs::{self, Dialog, Reply};
use crate::tui::keys::{self, Action, Context};
use crate::tui::notice::Notice;
use crate::tui::stage::Mode;
use crate::world::Kind;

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
        if self.dialog.take().is_none_or(|dialog| self.answer(dialog, key))
            && !self.hold(key)
            && let Some(action) = self.action(key)
        {
            self.act(action);
        }
        self.dialog = self.dialog.take().or_else(|| self.shelved.take());
    }

    /// Gives a key to a dialog, and says whether it has passed the key on.
    fn answer(&mut self, mut dialog: Box<dyn Dialog>, key: Key) -> bool {
        let reply = dialog.press(key);
        let passes = matches!(reply, Reply::Pass);
        match reply {
            Reply::Stay => self.dialog = Some(dialog),
            Reply::Submit(request) => self.request(*request),
            Reply::Close | Reply::Pass => {
                self.after_saving = None;
                self.ensure_a_maze();
            }
        }
        passes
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

    pub(super) fn action(&self, key: Key) -> Option<Action> {
        let (context, kind) = self.keymap();
        keys::action(key, context, kind)
    }

    fn act(&mut self, action: Action) {
        let ((context, kind), is_arriving) = (self.keymap(), self.arrival.is_some());
        match (action, &mut self.stage) {
            (Action::Quit, _) => self.request(Request::Quit),
            (Action::Keys, _) => self.dialog = Some(dialogs::keys(context, kind)),
            (Action::NewMaze, _) if context == Context::Play => {
                self.request(Request::Generate(self.making.of(kind), None))
            }
            (Action::NewMaze, _) => self.request(Request::Generate(self.making, None)),
            (Action::Generate, _) => self.dialog = Some(dialogs::generate(self.making)),
            (Action::Open, _) => self.dialog = Some(dialogs::open()),
            (Action::Leave, _) if is_arriving => self.abandon_arrival(),
            (_, None) => {}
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
