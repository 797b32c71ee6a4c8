//! What a lesson is about.

use ratatui::layout::Rect;

use crate::render::View;
use crate::tui::modes::mode::Cause;
use crate::tui::notice::Notice;
use crate::tui::panes::lesson::LessonPane;
use crate::tui::search_run::SearchRun;
use crate::tui::workspace::{Controls, Workspace};
use crate::world::Node;

/// An algorithm whose steps each run some lines of pseudocode. `line` counts the lines run in the step on show, from 0.
pub(crate) trait LessonSubject {
    fn steps(&self, workspace: &Workspace) -> Option<u64>;

    /// How many lines a step runs; at least one.
    fn lines_in(&self, step: u64, workspace: &Workspace) -> usize;

    fn catch_up(&mut self, line: usize, workspace: &mut Controls);

    fn is_behind(&self, workspace: &Workspace) -> bool;

    /// Whether the lesson goes on after a change.
    fn survives(&self, cause: Cause) -> bool;

    /// The search that it is about, if it is about one.
    fn searches<'a>(&self, _workspace: &'a Workspace) -> &'a [SearchRun] {
        &[]
    }

    /// The nodes of the step on show, for the camera to follow.
    fn latest(&self, workspace: &Workspace) -> Vec<Node>;

    fn view<'a>(&'a self, line: usize, canvas: Rect, workspace: &'a Workspace) -> View<'a>;

    fn pane(&self, line: usize, workspace: &Workspace) -> LessonPane;

    fn explain(&self, line: usize, workspace: &Workspace) -> Notice;
}
