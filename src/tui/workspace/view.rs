//! The maze as the renderer wants it, for a mode to lay its own things over.

use ratatui::layout::Rect;

use super::Workspace;
use crate::render::{SearchOverlay, View};
use crate::tui::search_run::SearchRun;

impl Workspace {
    /// The maze and its endpoints.
    pub(crate) fn view(&self) -> View<'_> {
        self.document.view()
    }

    /// The maze without its endpoints.
    pub(crate) fn unmarked_view(&self) -> View<'_> {
        View { start: None, goals: &[], ..self.view() }
    }

    /// The selected search with a frontier all of one colour, which does not give away what comes next.
    pub(crate) fn unranked_view(&self, canvas: Rect) -> View<'_> {
        let mut view = self.view_of(&self.search, canvas, 1.0);
        if let Some(overlay) = self.search.overlay(self.maze(), self.step(), self.camera.zoom(canvas)) {
            view.overlay = Box::new(SearchOverlay { ranks: [None; 2], ..overlay });
        }
        view
    }

    /// A search as it stands at the step on show, with a share of its path if it has ended.
    pub(crate) fn view_of<'a>(&'a self, search: &'a SearchRun, canvas: Rect, traced: f64) -> View<'a> {
        self.view_at(search, self.step(), canvas, traced)
    }

    pub(crate) fn view_at<'a>(&'a self, search: &'a SearchRun, step: u64, canvas: Rect, traced: f64) -> View<'a> {
        let mut view =
            View { traces: Vec::from_iter(search.trace(step, traced)), landmarks: search.landmarks(), ..self.view() };
        if let Some(overlay) = search.overlay(self.maze(), step, self.camera.zoom(canvas)) {
            view.overlay = Box::new(search.with_slip(overlay));
        }
        view
    }
}
