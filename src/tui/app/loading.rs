//! A maze on its way to the screen.

use super::jobs::LoadJob;
use super::{App, Startup};
use crate::format::ReadOptions;
use crate::render::Extent;
use crate::replay::Construction;
use crate::tui::controller::Controller;
use crate::tui::dialogs;
use crate::tui::document::Document;
use crate::tui::keys::Action;
use crate::tui::notice::Notice;
use crate::tui::origin::{Loaded, Origin};
use crate::tui::request::{GeneratorSettings, Request};
use crate::tui::workspace::Workspace;

impl App {
    pub(super) fn generate(&mut self, settings: GeneratorSettings, seed: Option<u64>, options: ReadOptions) {
        let GeneratorSettings { generator, size, loops, .. } = settings;
        let size = size.unwrap_or_else(|| Extent::size_to_fill(generator.kind, self.layout.canvas()));
        let recipe = generator.recipe(size, seed.unwrap_or_else(self.host.fresh_seed), loops);
        let watched =
            self.controller.as_ref().map_or(!self.startup.timeline.paused, |each| each.context().is_watching());
        self.load(Origin::Generated { generator, recipe, options, watched });
        self.settings = settings;
    }

    /// Calls off any maze that is already on its way.
    pub(super) fn load(&mut self, origin: Origin) {
        let (doing, is_for_editing) = (origin.doing(), matches!(origin, Origin::Recovered(_) | Origin::Empty { .. }));
        let former_settings = self.loading.as_ref().map_or(self.settings, |loading| loading.former_settings);
        self.loading = Some(LoadJob { job: origin.fetch(), doing, is_for_editing, former_settings });
        self.typeahead.clear();
    }

    pub(super) fn abandon_loading(&mut self) {
        self.settings = self.loading.take().map_or(self.settings, |loading| loading.former_settings);
        self.settings.size.take_if(|_| self.controller.is_none());
        self.typeahead.clear();
        self.ensure_a_maze();
    }

    /// The user has turned down the first maze, and an empty screen would be no use.
    pub(super) fn ensure_a_maze(&mut self) {
        if self.controller.is_none() && self.loading.is_none() {
            self.request(Request::Generate(self.settings, None));
        }
    }

    pub(super) fn poll_loading(&mut self) {
        let Some(loaded) = self.loading.as_mut().and_then(|loading| loading.job.take(self.host.patience)) else {
            return;
        };
        let is_for_editing = self.loading.take().is_some_and(|loading| loading.is_for_editing);
        match loaded {
            Loaded::Maze { document, construction, note } => {
                let controller = self.show(*document, construction);
                if is_for_editing {
                    controller.act(Action::Edit);
                }
                let notice = controller.workspace.caveat().or(note.map(Notice::plain));
                self.tell(notice);
                return;
            }
            Loaded::Ambiguous { name, readings } => {
                self.shelved = self.dialog.replace(dialogs::ambiguous(&name, readings))
            }
            Loaded::Failed(why) if self.controller.is_none() => self.failure = Some(why),
            Loaded::Failed(why) => self.tell(Some(Notice::failure(why))),
        }
        self.typeahead.clear();
    }

    fn show(&mut self, document: Document, construction: Option<Box<Construction>>) -> &mut Controller {
        let controller = match self.controller.take() {
            Some(mut controller) => {
                self.history.push(controller.replace(document));
                controller
            }
            None => {
                let Startup { preferences, timeline, .. } = &self.startup;
                Controller::new(Workspace::new(
                    document,
                    preferences.clone(),
                    *timeline,
                    self.layout,
                    self.host.clone(),
                ))
            }
        };
        let controller = self.controller.insert(controller);
        if let Some(construction) = construction {
            controller.show_carving(construction);
        }
        // The time that the maze took to come is not time played.
        self.last_tick = None;
        controller
    }
}
