//! Carrying out requests, and the guard on unsaved edits.

use super::App;
use crate::format::ReadOptions;
use crate::tui::controller::Controller;
use crate::tui::notice::Notice;
use crate::tui::request::{GeneratorSettings, Request};
use crate::tui::{dialogs, recovery};

impl App {
    pub(super) fn request(&mut self, request: Request) {
        use Request::*;
        let is_leaving =
            matches!(request, Generate(..) | GenerateKind(_) | Surprise | Level(..) | Open(_) | Travel { .. } | Quit);
        if is_leaving && self.workspace().is_some_and(|workspace| workspace.document.has_unsaved_edits()) {
            self.dialog = Some(dialogs::unsaved(request));
        } else {
            self.grant(request);
        }
    }

    fn grant(&mut self, request: Request) {
        self.controller.iter_mut().for_each(Controller::finish_editing);
        match (request, &mut self.controller) {
            (Request::Generate(settings, seed), _) => {
                let GeneratorSettings { diagonal, farthest_ends, .. } = settings;
                self.generate(settings, seed, ReadOptions { diagonal, farthest_ends, ..ReadOptions::default() });
            }
            (Request::GenerateKind(kind), _) => self.grant(Request::Generate(self.settings.clone().of(kind), None)),
            (Request::Surprise, _) => {
                let usual = self.settings.clone();
                self.grant(Request::Generate(usual.clone().surprise((self.host.fresh_seed)()), None));
                self.settings = usual;
            }
            (Request::Level(number, scores), _) => self.start_level(number, scores),
            (Request::Act(action), _) => self.act(action),
            (Request::Open(origin), _) => self.load(origin),
            (Request::Travel { backwards }, Some(controller)) => {
                self.history.travel(backwards, |other| controller.replace(other))
            }
            (Request::Quit | Request::QuitNow, _) => self.has_quit = true,
            (Request::Discard(request), Some(controller)) => {
                // Edits are let go only once another maze has taken their place, which a failed `o` never does.
                if let Request::Quit = *request {
                    recovery::settle(&mut controller.workspace.document);
                }
                self.grant(*request);
            }
            (Request::SaveFirst(request), _) => {
                self.after_saving = Some(*request);
                self.grant(Request::AskWhereToWrite);
            }
            (Request::DeleteRecovery(path), _) => self.tell(recovery::delete(path).err().map(Notice::failure)),
            (Request::AskWhereToWrite, _) => self.ask_where_to_write(),
            (Request::Write(order), _) => self.write(order),
            (Request::Put(role, node), Some(controller)) => controller.move_endpoint(role, node),
            (Request::Show(node), Some(controller)) => controller.show(node),
            (Request::Race(entrants), Some(controller)) => controller.race(entrants),
            (Request::SetOptions(options, diagonal), Some(controller)) => {
                self.settings.diagonal = diagonal.or(self.settings.diagonal);
                controller.set_options(options, diagonal);
                let notice = controller.workspace.caveat();
                self.tell(notice);
            }
            (Request::LabelNode { node, name, estimate }, Some(controller)) => {
                controller.label_node(node, name, estimate)
            }
            (_, None) => {}
        }
    }
}
