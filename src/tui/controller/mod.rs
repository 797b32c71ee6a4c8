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
use super::layout::{Areas, ScreenLayout};
use super::modes::{self, Carve, Cause, Mode, Outcome, Race, SLOWEST, State};
use super::notice::Notice;
use super::recovery;
use super::search_run::SearchRun;
use super::workspace::{Controls, Workspace};
use crate::render::{Camera, Place, Theme, place_of};
use crate::replay::Construction;
use crate::search::SearchOptions;
use crate::terminal::Layers;
use crate::world::{Diagonal, Edit, Endpoint, Node};

pub(super) struct Controller {
    pub(super) workspace: Workspace,
    mode: Box<dyn Mode>,
    /// Whether the mode is the one that the others go back to.
    is_home: bool,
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
        Self { mode: modes::home(&workspace), is_home: true, workspace, drag: None, editing: None }
    }

    pub(super) fn state(&self) -> State<'_> {
        self.mode.state(&self.workspace)
    }

    pub(super) fn searches(&self) -> &[SearchRun] {
        self.state().searches
    }

    /// The place of the cursor, the pen or the player.
    pub(super) fn focus(&self) -> Option<Place> {
        let State { pen, pointed, .. } = self.state();
        pen.or(pointed.map(|node| place_of(self.workspace.maze().world(), node)))
    }

    fn reveal_focus(&mut self) {
        if let Some(place) = self.focus() {
            self.workspace.camera.reveal(self.areas().canvas, place);
        }
    }

    pub(super) fn areas(&self) -> Areas {
        self.state().areas
    }

    pub(super) fn is_busy(&self) -> bool {
        self.state().is_busy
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

    pub(super) fn resize(&mut self, layout: ScreenLayout) {
        self.workspace.layout = layout;
        if !self.workspace.camera.follows || !self.state().is_watching() {
            self.reveal_focus();
        }
    }

    /// Starts and polls the work that the mode needs. `frame` is the time, on a tick.
    pub(super) fn update(&mut self, frame: Option<Duration>) {
        self.poll_editing();
        self.mode.update(frame, &mut Controls::of(&mut self.workspace));
        self.measure();
    }

    pub(super) fn tick(&mut self, now: Duration, elapsed: Duration) {
        if self.state().is_over {
            self.go_home();
        }
        self.workspace.timeline.advance(elapsed);
        self.update(Some(now));
        let State { areas, latest, .. } = self.state();
        self.workspace.follow(areas.canvas, &latest, elapsed);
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

    pub(super) fn move_endpoint(&mut self, role: Endpoint, node: Node) {
        self.put(role, Some(node), EditKind::New);
        self.workspace.rewind();
        self.reset_camera();
    }

    /// Says whether the maze is a town, in which there is another trip to take.
    pub(super) fn new_trip(&mut self) -> bool {
        let Some([start, goal]) = self.workspace.maze().new_trip((self.workspace.host.fresh_seed)()) else {
            return false;
        };
        self.edit(vec![Edit::Start(start), Edit::Goals(vec![goal])], self.saved_in_editor(EditKind::New));
        self.reset_camera();
        true
    }

    pub(super) fn show(&mut self, node: Node) {
        (self.workspace.cursor, self.workspace.preferences.is_maze_focused) = (node, true);
        self.workspace.zoom_to_work_at(node);
        self.workspace.camera.follows = false;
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
        if self.state().is_editor { kind } else { EditKind::Tentative }
    }

    fn restart(&mut self, cause: Cause) {
        self.workspace.search_again();
        if !self.mode.begin(cause, &mut Controls::of(&mut self.workspace)) {
            self.go_home();
        }
        self.measure();
    }

    /// Carries out the part of a mode's answer that needs no more than the workspace, and passes on the rest.
    fn conclude(&mut self, outcome: Outcome) -> Outcome {
        match outcome {
            Outcome::Edit(edits, kind) => self.edit(edits, kind),
            Outcome::Amend(amendment, cause) => self.amend(amendment, cause),
            Outcome::Enter(mode) => self.enter(mode),
            Outcome::Leave => self.swap(modes::home(&self.workspace), true),
            other => {
                self.measure();
                return other;
            }
        }
        Outcome::Done
    }

    fn go_home(&mut self) {
        self.enter(modes::home(&self.workspace));
        self.is_home = true;
    }

    pub(super) fn enter(&mut self, mode: Box<dyn Mode>) {
        self.swap(mode, false);
        self.mode.begin(Cause::Opened, &mut Controls::of(&mut self.workspace));
    }

    fn swap(&mut self, mode: Box<dyn Mode>, is_home: bool) {
        let was_fitted = self.state().is_fitted;
        self.mode = mode;
        self.is_home = is_home;
        if self.state().is_fitted != was_fitted {
            self.reset_camera();
        }
        self.measure();
    }

    fn reset_camera(&mut self) {
        let extent = self.workspace.document.extent;
        self.workspace.camera = if self.state().is_fitted { Camera::fitted(extent) } else { Camera::new(extent) };
    }

    /// Tells the timeline how long the mode's show is. The usual speed follows the maze's size, so that a better
    /// solver is seen to be quicker, within limits.
    fn measure(&mut self) {
        const SEARCH_SECONDS: f64 = 5.0;
        let State { steps, speed, splits_steps, .. } = self.state();
        let (nodes, length) = (self.workspace.maze().world().open_count() as f64, steps.unwrap_or(0) as f64);
        let usual = (nodes / SEARCH_SECONDS).clamp(length / 8.0, length / 2.5).max(SLOWEST);
        self.workspace.timeline.set_length(steps, splits_steps, speed.unwrap_or(usual));
    }
}
