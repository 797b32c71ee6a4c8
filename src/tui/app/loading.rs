//! A maze on its way to the screen.

use super::jobs::LoadJob;
use super::{App, Startup};
use crate::format::ReadOptions;
use crate::replay::Construction;
use crate::tui::controller::Controller;
use crate::tui::dialogs;
use crate::tui::document::Document;
use crate::tui::keys::Action;
use crate::tui::notice::Notice;
use crate::tui::origin::{Loaded, Origin};
use crate::tui::request::{GeneratorSettings, Request};
use crate::tui::workspace::Workspace;
use crate::tui::yours::Yours;

impl App {
    pub(super) fn generate(&mut self, settings: GeneratorSettings, seed: Option<u64>, options: ReadOptions) {
        let generator = settings.generator;
        let recipe = match settings.recipe(self.layout.canvas(), self.theme, seed.unwrap_or_else(self.host.fresh_seed))
        {
            Ok(recipe) => recipe,
            Err(why) if self.controller.is_none() => return self.failure = Some(why),
            Err(why) => return self.tell(Some(Notice::failure(why))),
        };
        let watched = self.controller.as_ref().map_or(!self.startup.timeline.paused, |each| each.state().is_watching());
        self.load(Origin::Generated { generator, recipe, options, watched });
        self.settings = settings;
    }

    /// Calls off any maze that is already on its way, unless that is the first and this one may fail.
    pub(super) fn load(&mut self, origin: Origin) {
        let (doing, is_for_editing) = (origin.doing(), matches!(origin, Origin::Recovered(_) | Origin::Empty { .. }));
        let former_settings = self.loading.as_ref().map_or(&self.settings, |loading| &loading.former_settings).clone();
        let may_fail = !matches!(origin, Origin::Generated { .. } | Origin::Empty { .. });
        let earlier = self.loading.take().filter(|_| may_fail && self.controller.is_none());
        let fallback = earlier.map(|mut earlier| earlier.fallback.take().unwrap_or(Box::new(earlier)));
        let job = origin.fetch();
        self.loading = Some(LoadJob { job, doing, is_for_editing, former_settings, is_from_launch: false, fallback });
        self.typeahead.clear();
    }

    /// Marks the maze that is on its way as the one that the command line asked for.
    pub(super) fn insist_on_loading(&mut self) {
        self.loading.iter_mut().for_each(|loading| loading.is_from_launch = true);
    }

    pub(super) fn abandon_loading(&mut self) {
        self.settings = self.loading.take().map_or(self.settings.clone(), |loading| loading.former_settings);
        self.settings.size.take_if(|_| self.controller.is_none());
        self.typeahead.clear();
        self.ensure_a_maze();
    }

    /// The user has turned down the first maze, and an empty screen would be no use.
    pub(super) fn ensure_a_maze(&mut self) {
        if self.controller.is_none() && self.loading.is_none() {
            self.request(Request::Generate(self.settings.clone(), None));
        }
    }

    pub(super) fn poll_loading(&mut self) {
        let Some(loaded) = self.loading.as_mut().and_then(|loading| loading.job.take(self.host.patience)) else {
            return;
        };
        let Some(LoadJob { is_for_editing, is_from_launch, fallback, .. }) = self.loading.take() else { return };
        match loaded {
            Loaded::Maze { document, construction, note } => {
                let controller = self.show(*document, construction);
                if is_for_editing {
                    controller.act(Action::Edit);
                }
                let workspace = &controller.workspace;
                let notice = first_note(&workspace.document).or_else(|| workspace.caveat()).or(note.map(Notice::plain));
                // Yours opens paused, so a notice would cover its verdict for good.
                let notice = notice.filter(|_| workspace.search.algorithm.name() != Yours::NAME);
                // Why another maze failed to come matters more.
                if self.failure_notice().is_none() {
                    self.tell(notice);
                }
                return;
            }
            Loaded::Ambiguous(import) => self.shelved = self.dialog.replace(dialogs::ambiguous(*import)),
            Loaded::Failed(why) if is_from_launch => self.failure = Some(why),
            Loaded::Failed(why) => {
                self.tell(Some(Notice::failure(why)));
                self.loading = fallback.map(|fallback| *fallback);
                self.ensure_a_maze();
            }
        }
        self.typeahead.clear();
    }

    pub(super) fn show(&mut self, document: Document, construction: Option<Box<Construction>>) -> &mut Controller {
        let controller = match self.controller.take() {
            Some(mut controller) => {
                // It answers the old maze.
                controller.workspace.preferences.chosen.take_if(|chosen| chosen.name() == Yours::NAME);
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

fn first_note(document: &Document) -> Option<Notice> {
    let (first, count) = (document.notes.first()?, document.notes.len());
    let lead = if count == 1 { "Note".to_owned() } else { format!("{count} notes (N lists them)") };
    Some(Notice::refusal(format!("{lead}: {first}")))
}
