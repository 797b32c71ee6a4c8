//! Runs the current mode over the workspace, and does what keys and clicks do in every mode.

mod actions;
mod mouse;

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::algorithm::Runnable;
use super::document::{Amendment, Document, EditKind};
use super::job::Job;
use super::keys::{self, Context, KeyHint};
use super::layout::{Areas, ScreenLayout};
use super::modes::{self, Carve, Cause, Mode, Outcome, Race};
use super::notice::Notice;
use super::recovery;
use super::search_run::SearchRun;
use super::workspace::Workspace;
use crate::render::picture::Scene;
use crate::render::{Camera, Theme};
use crate::replay::Construction;
use crate::search::SearchOptions;
use crate::terminal::Layers;
use crate::world::{Diagonal, Edit, Endpoint, Node};

pub(super) struct Controller {
    pub(super) workspace: Workspace,
    pub(super) mode: Box<dyn Mode>,
    drag: Option<Drag>,
    /// An edit too slow for a key to wait for. The workspace shows a stand-in until the job gives the document back.
    editing: Option<(Job<Document>, Cause)>,
}

/// What the mouse has hold of. A position is where it last was.
#[derive(Clone, Copy)]
enum Drag {
    Timeline,
    Pan(Position),
    Endpoint(Endpoint, EditKind),
    /// The mode took the press.
    Mode(Position),
}

impl Controller {
    pub(super) fn new(workspace: Workspace) -> Self {
        Self { mode: modes::home(&workspace), workspace, drag: None, editing: None }
    }

    pub(super) fn context(&self) -> Context {
        self.mode.context(&self.workspace)
    }

    pub(super) fn areas(&self) -> Areas {
        self.mode.areas(&self.workspace)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.mode.is_busy(&self.workspace)
    }

    pub(super) fn draw(&self, theme: Theme, buffer: &mut Buffer) -> Layers {
        self.mode.draw(&self.workspace, theme, buffer)
    }

    pub(super) fn status(&self) -> Option<Notice> {
        self.editing
            .as_ref()
            .map(|(job, _)| Notice::plain(job.describe("Editing")))
            .or_else(|| self.mode.status(&self.workspace))
    }

    pub(super) fn hints(&self) -> Vec<KeyHint> {
        let (context, workspace) = (self.context(), &self.workspace);
        let has_no_list = context == Context::Cursor && workspace.layout.side.is_empty();
        let hints = keys::hints(context, workspace.maze().world().kind(), self.mode.pressing(workspace)).into_iter();
        hints.map(|hint| if has_no_list && hint.0 == "tab" { ("tab", "solver") } else { hint }).collect()
    }

    pub(super) fn searches(&self) -> &[SearchRun] {
        self.mode.searches(&self.workspace)
    }

    /// Each search on show as it stands, for a picture, with its solver's name.
    pub(super) fn scenes(&self) -> Vec<(&'static str, Scene)> {
        let (maze, step) = (self.workspace.maze(), self.workspace.step());
        self.searches().iter().filter_map(|search| Some((search.algorithm.name(), search.scene(maze, step)?))).collect()
    }

    pub(super) fn resize(&mut self, layout: ScreenLayout) {
        self.workspace.layout = layout;
        if !self.workspace.camera.follows || !self.context().is_watching() {
            self.mode.reveal_focus(&mut self.workspace);
        }
    }

    pub(super) fn catch_up(&mut self) {
        self.poll_editing();
        self.mode.catch_up(&mut self.workspace);
        self.measure();
    }

    pub(super) fn tick(&mut self, now: Duration, elapsed: Duration) {
        if self.mode.is_over(&self.workspace) {
            self.enter(modes::home(&self.workspace));
        }
        self.workspace.timeline.advance(elapsed);
        self.catch_up();
        self.mode.tick(now, &mut self.workspace);
        self.workspace.follow(self.areas().canvas, &self.mode.latest(&self.workspace), elapsed);
    }

    /// Puts another maze on show, in the same mode if that can go on. Returns the old one, whose unsaved edits the
    /// user has agreed to let go.
    pub(super) fn replace(&mut self, document: Document) -> Document {
        let mut old = self.workspace.replace(document);
        recovery::settle(&mut old);
        self.drag = None;
        self.reset_camera();
        self.restart(Cause::NewMaze);
        old
    }

    pub(super) fn show_carving(&mut self, construction: Box<Construction>) {
        self.enter(Box::new(Carve::new(construction)));
    }

    pub(super) fn race(&mut self, entrants: Vec<Arc<dyn Runnable>>) {
        if let Some(race) = Race::new(entrants, &self.workspace) {
            self.enter(Box::new(race));
        }
    }

    pub(super) fn set_options(&mut self, options: SearchOptions, diagonal: Option<Diagonal>) {
        self.workspace.preferences.options = options;
        match diagonal {
            Some(rule) => self.edit(vec![Edit::Diagonal(rule)], self.saved_in_editor(EditKind::New)),
            None => self.restart(Cause::Options),
        }
    }

    pub(super) fn select(&mut self, algorithm: Arc<dyn Runnable>) {
        self.workspace.preferences.chosen = Some(algorithm);
        self.restart(Cause::Solver);
    }

    pub(super) fn edit(&mut self, edits: Vec<Edit>, kind: EditKind) {
        self.workspace.search.abandon(self.workspace.host.patience);
        self.workspace.document.edit(edits, kind);
        self.restart(Cause::Edit);
    }

    pub(super) fn label_node(&mut self, node: Node, name: Option<String>, estimate: Option<f64>) {
        if name.is_some() || estimate.is_some() {
            self.amend(modes::labelling(node, name, estimate), Cause::Edit);
        }
    }

    fn amend(&mut self, amendment: Amendment, cause: Cause) {
        let document = &mut self.workspace.document;
        if !document.is_slow_to_edit() {
            self.workspace.search.abandon(self.workspace.host.patience);
            amendment(document);
            return self.restart(cause);
        }
        let mut document = std::mem::replace(document, document.stand_in());
        let job = Job::new(move |_| {
            amendment(&mut document);
            Ok(document)
        });
        self.editing = Some((job, cause));
        self.poll_editing();
    }

    pub(super) fn is_editing(&self) -> bool {
        self.editing.is_some()
    }

    fn poll_editing(&mut self) {
        let Some((job, cause)) = &mut self.editing else { return };
        if let Some(document) = job.take(self.workspace.host.patience) {
            let cause = *cause;
            (self.workspace.document, self.editing) = (document, None);
            self.restart(cause);
        }
    }

    /// Waits for an edit that is under way, for something that needs the real document.
    pub(super) fn finish_editing(&mut self) {
        self.editing.iter_mut().for_each(|(job, _)| job.wait(Duration::MAX));
        self.poll_editing();
    }

    fn saved_in_editor(&self, kind: EditKind) -> EditKind {
        if self.mode.is_editor() { kind } else { EditKind::Tentative }
    }

    fn restart(&mut self, cause: Cause) {
        self.workspace.search_again();
        if !self.mode.restart(cause, &mut self.workspace) {
            self.enter(modes::home(&self.workspace));
        }
        self.measure();
    }

    /// Carries out the part of a mode's answer that needs no more than the workspace, and passes on the rest.
    fn conclude(&mut self, outcome: Outcome) -> Outcome {
        match outcome {
            Outcome::Edit(edits, kind) => self.edit(edits, kind),
            Outcome::Amend(amendment, cause) => self.amend(amendment, cause),
            Outcome::Enter(mode) => self.enter(mode),
            Outcome::Leave => self.swap(modes::home(&self.workspace)),
            other => {
                self.measure();
                return other;
            }
        }
        Outcome::Done
    }

    fn enter(&mut self, mode: Box<dyn Mode>) {
        self.swap(mode);
        self.mode.enter(&mut self.workspace);
    }

    fn swap(&mut self, mode: Box<dyn Mode>) {
        if std::mem::replace(&mut self.mode, mode).opens_fitted() != self.mode.opens_fitted() {
            self.reset_camera();
        }
        self.measure();
    }

    fn reset_camera(&mut self) {
        let extent = self.workspace.document.extent;
        self.workspace.camera = if self.mode.opens_fitted() { Camera::fitted(extent) } else { Camera::new(extent) };
    }

    /// Tells the timeline how long the mode's show is.
    fn measure(&mut self) {
        let steps = self.mode.steps(&self.workspace);
        let speed = self.mode.natural_speed(steps.unwrap_or(0) as f64, &self.workspace);
        self.workspace.timeline.set_length(steps, self.mode.splits_steps(), speed);
    }
}
