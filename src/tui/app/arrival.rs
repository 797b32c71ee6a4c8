//! A maze on its way to the stage.

use super::{App, Making, Request};
use crate::format::ReadOptions;
use crate::render::Extent;
use crate::replay::Construction;
use crate::tui::dialogs;
use crate::tui::document::Document;
use crate::tui::job::Job;
use crate::tui::notice::Notice;
use crate::tui::source::{Delivery, Source};
use crate::tui::stage::{Mode, Stage};

pub(super) struct Arrival {
    job: Job<Delivery>,
    doing: String,
    is_for_editing: bool,
    /// What `r` made before this was ordered.
    former_making: Making,
}

impl Arrival {
    pub(super) fn describe(&self) -> String {
        format!("{}  Esc stops it.", self.job.describe(&self.doing))
    }
}

impl App {
    pub(super) fn generate(&mut self, making: Making, seed: Option<u64>, options: ReadOptions) {
        let Making { generator, size, loops, .. } = making;
        let size = size.unwrap_or_else(|| Extent::size_to_fill(generator.kind, self.layout.canvas()));
        let recipe = generator.recipe(size, seed.unwrap_or_else(self.host.fresh_seed), loops);
        let watched = self.stage.as_ref().map_or(!self.opening.paused, Stage::is_watching);
        self.fetch(Source::Generated { generator, recipe, options, watched });
        self.making = making;
    }

    /// Calls off any maze that is already on its way.
    pub(super) fn fetch(&mut self, source: Source) {
        let (doing, is_for_editing) = (source.doing(), matches!(source, Source::Recovered(_) | Source::Empty { .. }));
        let former_making = self.arrival.as_ref().map_or(self.making, |arrival| arrival.former_making);
        self.arrival = Some(Arrival { job: source.fetch(), doing, is_for_editing, former_making });
        self.waiting.clear();
    }

    pub(super) fn abandon_arrival(&mut self) {
        self.making = self.arrival.take().map_or(self.making, |arrival| arrival.former_making);
        self.making.size.take_if(|_| self.stage.is_none());
        self.waiting.clear();
        self.ensure_a_maze();
    }

    /// The user has turned down the first maze, and an empty screen would be no use.
    pub(super) fn ensure_a_maze(&mut self) {
        if self.stage.is_none() && self.arrival.is_none() {
            self.request(Request::Generate(self.making, None));
        }
    }

    pub(super) fn poll_arrival(&mut self) {
        let Some(delivery) = self.arrival.as_mut().and_then(|arrival| arrival.job.take(self.host.patience)) else {
            return;
        };
        let is_for_editing = self.arrival.take().is_some_and(|arrival| arrival.is_for_editing);
        match delivery {
            Delivery::Maze { document, construction, note } => {
                let stage = self.show(*document, construction);
                if is_for_editing {
                    stage.edit();
                }
                let notice = stage.caveat().or(note.map(Notice::plain));
                self.tell(notice);
                return;
            }
            Delivery::Ambiguous { name, readings } => {
                self.shelved = self.dialog.replace(dialogs::ambiguous(&name, readings))
            }
            Delivery::Failed(why) if self.stage.is_none() => self.failure = Some(why),
            Delivery::Failed(why) => self.tell(Some(Notice::failure(why))),
        }
        self.waiting.clear();
    }

    fn show(&mut self, document: Document, construction: Option<Box<Construction>>) -> &mut Stage {
        let stage = match self.stage.take() {
            Some(mut stage) => {
                self.history.push(stage.replace(document));
                stage
            }
            None => {
                let mut stage = Stage::new(document, self.opening.choices, self.layout, self.host.clone());
                stage.paused = self.opening.paused;
                stage
            }
        };
        let stage = self.stage.insert(stage);
        if let Some(construction) = construction {
            stage.enter(Mode::Build(Job::done(construction)));
        }
        // The time that the maze took to come is not time played.
        self.last_tick = None;
        stage
    }
}
