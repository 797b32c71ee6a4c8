//! The part of the workspace that a mode may change.

use std::ops::Deref;

use ratatui::layout::Rect;

use super::Workspace;
use crate::render::{Camera, Zoom, place_of};
use crate::tui::timeline::Timeline;
use crate::world::Node;

/// Reads as the whole workspace, and moves the playhead, the cursor and the camera.
pub(crate) struct Controls<'a>(&'a mut Workspace);

impl Deref for Controls<'_> {
    type Target = Workspace;

    fn deref(&self) -> &Workspace {
        self.0
    }
}

impl<'a> Controls<'a> {
    pub(crate) fn of(workspace: &'a mut Workspace) -> Self {
        Self(workspace)
    }

    pub(crate) fn timeline_mut(&mut self) -> &mut Timeline {
        &mut self.0.timeline
    }

    pub(crate) fn camera_mut(&mut self) -> &mut Camera {
        &mut self.0.camera
    }

    pub(crate) fn cursor_mut(&mut self) -> &mut Node {
        &mut self.0.cursor
    }

    /// Runs from the first step.
    pub(crate) fn rewind(&mut self) {
        self.0.rewind();
    }

    /// Goes straight to a step, and the camera with it.
    pub(crate) fn seek(&mut self, step: u64) {
        self.0.seek(step);
    }

    pub(crate) fn pause_at(&mut self, step: u64) {
        self.0.pause_at(step);
    }

    /// Pauses at one of the `count` parts that a step is shown in.
    pub(crate) fn pause_within(&mut self, step: u64, part: usize, count: usize) {
        self.0.pause_at(step);
        self.0.timeline.seek_part(step, part, count);
    }

    /// Does a tick's share of the work of showing a step of the selected solver's search.
    pub(crate) fn record_to(&mut self, step: u64) {
        self.0.record_to(step);
    }

    /// Works on the scores in the Algorithms pane. The mode must stay busy while `is_scoring`.
    pub(crate) fn keep_score(&mut self) {
        self.0.keep_score();
    }

    /// Comes close enough to tell one cell from the next.
    pub(crate) fn zoom_to_work_at(&mut self, node: Node) {
        self.0.zoom_to_work_at(node);
    }

    /// The same for a canvas that is not the usual one.
    pub(crate) fn zoom_to_play_at(&mut self, node: Node, canvas: Rect) {
        let place = place_of(self.maze().world(), node);
        if matches!(self.camera.zoom(canvas), Zoom::Compact | Zoom::Overview(_)) {
            self.0.camera.set_zoom(Zoom::Normal, place);
        }
        self.0.camera.reveal(canvas, place);
    }

    pub(crate) fn bring_cursor_on_screen(&mut self) {
        self.0.bring_cursor_on_screen(self.0.layout.canvas());
    }
}
