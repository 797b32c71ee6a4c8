//! Keys, clicks and pastes, sent to the dialog, the app or the controller.

use ratatui::layout::Position;

use super::App;
use crate::terminal::{Key, Mouse, MouseAction, Program};
use crate::tui::dialogs::{self, Dialog, Reply};
use crate::tui::keys::{Action, Keymap, Situation, table};
use crate::tui::modes::Outcome;
use crate::tui::notice::Notice;
use crate::tui::request::Request;
use crate::world::{Kind, World};

impl App {
    pub(crate) fn keymap(&self) -> &'static Keymap {
        self.controller.as_ref().map_or(&table::SOLVERS, |controller| controller.state().keys)
    }

    pub(crate) fn situation(&self) -> Option<Situation<'_>> {
        let has_history = self.history.has(true) || self.history.has(false);
        self.workspace().map(|workspace| Situation { workspace, has_history })
    }

    pub(super) fn press(&mut self, key: Key) {
        // A held `r` orders maze after maze, of which only the last is made.
        if self.dialog.is_some() || self.action(key) != Some(Action::NewMaze) {
            self.catch_up_unless_late();
        }
        self.notice = None;
        if self.has_unseen_question() && !matches!(key, Key::Char('q') | Key::Ctrl('c')) {
            return self
                .tell(Some(Notice::plain("Keys that were typed before this question showed do not answer it.")));
        }
        if self.dialog.take().is_none_or(|mut dialog| self.obey(dialog.press(key), dialog))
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

    /// Does what a dialog has replied, and says whether it has passed its key on.
    fn obey(&mut self, reply: Reply, dialog: Box<dyn Dialog>) -> bool {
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
            (Some(dialog), _, MouseAction::Press) if !dialog.is_unseen() => self.click_dialog(mouse.at),
            (None, Some(controller), _) if !is_occupied => {
                self.notice.take_if(|_| mouse.action == MouseAction::Press);
                let outcome = controller.mouse(mouse);
                self.conclude(outcome);
            }
            _ => {}
        }
    }

    /// A click outside a dialog closes it, as Esc does.
    fn click_dialog(&mut self, at: Position) {
        let Some(mut dialog) = self.dialog.take() else { return };
        let (body, room) = (self.layout.body, dialogs::room(self.layout.body));
        let popup = dialog.popup(room, self.theme);
        let reply = match popup.locate(at, body) {
            Some(at) => dialog.click(at, room),
            None if popup.placement(body).0.contains(at) => Reply::Stay,
            None => dialog.press(Key::Esc),
        };
        self.obey(reply, dialog);
        self.dialog = self.dialog.take().or_else(|| self.shelved.take());
    }

    /// Only a text field takes a paste; anywhere else its letters would be commands.
    pub(super) fn paste(&mut self, text: &str) {
        if let Some(dialog) = &mut self.dialog {
            dialog.paste(text.trim());
        }
    }

    pub(super) fn action(&self, key: Key) -> Option<Action> {
        self.keymap().action(key, self.workspace().map_or(Kind::Walls, |workspace| workspace.maze().world().kind()))
    }

    /// The mode has the first say, then the controller, and then the app.
    pub(super) fn act(&mut self, action: Action) {
        if action == Action::Leave && self.loading.is_some() {
            return self.abandon_loading();
        }
        let is_free = !self.is_occupied();
        match self.controller.as_mut().filter(|_| is_free).map(|controller| controller.act(action)) {
            None | Some(Outcome::Unhandled) => self.act_as_usual(action),
            Some(outcome) => self.conclude(outcome),
        }
    }

    fn act_as_usual(&mut self, action: Action) {
        match (action, &self.controller) {
            (Action::Quit, _) => self.request(Request::Quit),
            (Action::Keys, _) => self.dialog = Some(dialogs::keys(self.keymap().help(self.situation()))),
            (Action::Palette, _) => self.dialog = Some(dialogs::palette(self.keymap(), self.situation())),
            (Action::NewMaze, _) => self.request(Request::Generate(self.settings.clone(), None)),
            (Action::Generate, _) => self.dialog = Some(dialogs::generate(self.settings.clone())),
            (Action::Open, _) => self.dialog = Some(dialogs::open()),
            (Action::WallStyle, _) => self.next_wall_style(),
            (Action::Theme, _) => self.next_theme(),
            (Action::Surprise, _) => self.request(Request::Surprise),
            (Action::Levels, _) => self.resume_game(),
            (Action::Undo | Action::Redo, _) => self.travel_if_possible(action == Action::Undo),
            (Action::Write, _) => self.request(Request::AskWhereToWrite),
            (Action::Options, Some(controller)) => self.dialog = Some(dialogs::options(&controller.workspace)),
            (Action::Race, Some(controller)) => {
                self.dialog = Some(dialogs::race(&controller.workspace, controller.searches()))
            }
            (Action::Find, Some(controller)) => {
                if let World::Graph(graph) = controller.workspace.maze().world() {
                    self.dialog = Some(dialogs::find(graph));
                }
            }
            (Action::Legs, Some(controller)) => {
                self.conclude(dialogs::legs(&controller.workspace).map_or_else(Outcome::refused, Outcome::Ask))
            }
            (Action::Notes, Some(controller)) => {
                self.dialog = Some(dialogs::notes(&controller.workspace.document.notes))
            }
            _ => {}
        }
    }

    /// Does the part of a mode's answer that the controller has left.
    pub(super) fn conclude(&mut self, outcome: Outcome) {
        match outcome {
            Outcome::Tell(notice) => self.tell(Some(notice)),
            Outcome::Request(request) => self.request(request),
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
