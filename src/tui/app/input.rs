//! Keys, clicks and pastes, sent to the dialog, the app or the controller.

use super::App;
use crate::terminal::{Key, Mouse, MouseAction};
use crate::tui::dialogs::{self, Dialog, Reply};
use crate::tui::keys::{self, Action, Context};
use crate::tui::modes::Outcome;
use crate::tui::notice::Notice;
use crate::tui::request::Request;
use crate::world::Kind;

impl App {
    /// What the keys mean now.
    pub(super) fn keymap(&self) -> (Context, Kind) {
        self.controller.as_ref().map_or((Context::Solvers, Kind::Walls), |controller| {
            (controller.context(), controller.workspace.maze().world().kind())
        })
    }

    pub(super) fn press(&mut self, key: Key) {
        // A held `r` orders maze after maze, of which only the last is made.
        if self.dialog.is_some() || self.action(key) != Some(Action::NewMaze) {
            self.catch_up_unless_late();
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

    /// Keys that arrive together share a frame, which must not wait for the work of each in turn.
    fn catch_up_unless_late(&mut self) {
        const MOST_WAITS: u32 = 3;
        let now = (self.host.clock)();
        if now.saturating_sub(*self.burst_began.get_or_insert(now)) <= self.host.patience.saturating_mul(MOST_WAITS) {
            self.catch_up();
        }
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
        match (&self.dialog, &mut self.controller, mouse.action) {
            (Some(_), _, MouseAction::Scroll(arrow)) => self.press(Key::Arrow(arrow)),
            (None, Some(controller), _) if !is_occupied => {
                self.notice.take_if(|_| mouse.action == MouseAction::Press);
                let outcome = controller.mouse(mouse);
                self.conclude(outcome);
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
        let ((context, kind), is_loading) = (self.keymap(), self.loading.is_some());
        match (action, &mut self.controller) {
            (Action::Quit, _) => self.request(Request::Quit),
            (Action::Keys, _) => self.dialog = Some(dialogs::keys(context, kind)),
            (Action::NewMaze, _) if context == Context::Play => {
                self.request(Request::Generate(self.settings.of(kind), None))
            }
            (Action::NewMaze, _) => self.request(Request::Generate(self.settings, None)),
            (Action::Generate, _) => self.dialog = Some(dialogs::generate(self.settings)),
            (Action::Open, _) => self.dialog = Some(dialogs::open()),
            (Action::WallStyle, _) => self.theme.0.walls = self.theme.0.walls.next(),
            (Action::Leave, _) if is_loading => self.abandon_loading(),
            (_, None) => {}
            (Action::Empty, Some(controller)) => {
                self.dialog = Some(dialogs::empty(kind, controller.workspace.layout.canvas()))
            }
            (Action::Options, Some(controller)) => self.dialog = Some(dialogs::options(&controller.workspace)),
            (Action::Race, Some(controller)) => {
                self.dialog = Some(dialogs::race(&controller.workspace, controller.searches()))
            }
            (Action::Notes, Some(controller)) => {
                self.dialog = Some(dialogs::notes(&controller.workspace.document.notes))
            }
            (Action::Write, Some(_)) => self.request(Request::AskWhereToWrite),
            (_, Some(controller)) => match (controller.act(action), action) {
                (Outcome::Unhandled, Action::Undo | Action::Redo) => self.travel_if_possible(action == Action::Undo),
                (outcome, _) => self.conclude(outcome),
            },
        }
    }

    /// Does the part of a mode's answer that the controller has left.
    pub(super) fn conclude(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Tell(notice) => self.tell(Some(notice)),
            Outcome::Ask(dialog) => self.dialog = Some(dialog),
            _ => {}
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
