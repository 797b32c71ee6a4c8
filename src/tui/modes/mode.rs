//! What a mode must do, and what it gets for free.

use std::time::Duration;

use ratatui::buffer::Buffer;

use crate::render::{Place, Theme, place_of};
use crate::terminal::{Layers, Mouse};
use crate::tui::dialogs::Dialog;
use crate::tui::document::{Amendment, EditKind};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes::stats;
use crate::tui::search_run::SearchRun;
use crate::tui::workspace::Workspace;
use crate::world::{Edit, Node};

const SEARCH_SECONDS: f64 = 5.0;
/// Steps a second. Any slower, and a tiny maze would seem stuck.
pub(super) const SLOWEST: f64 = 3.0;
/// Stats, with the cursor's section too.
const INSPECTING_ROWS: u16 = 15;

/// What a mode made of a key or a click.
pub(crate) enum Outcome {
    /// It is not the mode's own, so it does what it does everywhere.
    Unhandled,
    Done,
    Tell(Notice),
    Edit(Vec<Edit>, EditKind),
    /// A change that takes as long as the map is large, and so may be made in the background.
    Amend(Amendment, Cause),
    Ask(Box<dyn Dialog>),
    /// On to a mode that takes up where this one is.
    Enter(Box<dyn Mode>),
    /// Back to watching, with the timeline as the mode has left it.
    Leave,
}

impl Outcome {
    pub(crate) fn refused(why: impl Into<String>) -> Self {
        Self::Tell(Notice::refusal(why))
    }
}

/// What has changed under a mode.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    NewMaze,
    Edit,
    /// Or redo.
    Undo,
    Solver,
    Options,
}

/// Only drawing, the status line and the background work have no default. The rest behaves as watching does.
pub(crate) trait Mode {
    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers;

    /// With none, the status line is left to the timeline.
    fn status(&self, workspace: &Workspace) -> Option<Notice>;

    /// Starts and polls whatever work the step on show needs. Called before each key and on each tick.
    fn catch_up(&mut self, workspace: &mut Workspace);

    /// Whether it needs more ticks.
    fn is_busy(&self, workspace: &Workspace) -> bool;

    /// When it next needs a tick although it is not busy.
    fn alarm(&self) -> Option<Duration> {
        None
    }

    /// Sets the timeline and the camera as the mode begins.
    fn enter(&mut self, workspace: &mut Workspace) {
        workspace.rewind();
    }

    /// Begins again after a change, and says whether it can. If not, the app goes back to watching.
    fn restart(&mut self, _cause: Cause, _workspace: &mut Workspace) -> bool {
        false
    }

    /// Has the first say on every key but the app's own, such as `q` and `o`.
    fn act(&mut self, _action: Action, _workspace: &mut Workspace) -> Outcome {
        Outcome::Unhandled
    }

    /// Gets each press that misses the timeline and the list, and the rest of a drag whose press it took. A drag that
    /// it leaves unhandled pans.
    fn mouse(&mut self, _mouse: Mouse, _workspace: &mut Workspace) -> Outcome {
        Outcome::Unhandled
    }

    /// Called once a frame while it is busy, and after keys, when the playhead has moved and `catch_up` has run.
    fn tick(&mut self, _now: Duration, _workspace: &mut Workspace) {}

    /// Whether it has played to its end and gives way to watching.
    fn is_over(&self, _workspace: &Workspace) -> bool {
        false
    }

    /// Which rows of the key table apply.
    fn context(&self, workspace: &Workspace) -> Context {
        if workspace.is_maze_focused() { Context::Cursor } else { Context::Solvers }
    }

    /// The actions whose hints should come first just now, since the line is short.
    fn pressing(&self, workspace: &Workspace) -> &'static [Action] {
        use Action::*;
        match self.context(workspace) {
            Context::Cursor if workspace.layout.side.is_empty() => &[NewMaze, Focus],
            Context::Solvers if workspace.timeline.is_at_end() => {
                &[NewMaze, Solver(true), Race, Play, Edit, Open, Write]
            }
            _ => &[],
        }
    }

    fn areas(&self, workspace: &Workspace) -> Areas {
        workspace.areas(if workspace.is_maze_focused() { INSPECTING_ROWS } else { stats::USUAL_ROWS })
    }

    /// Whether it begins with the whole maze in view, however large.
    fn opens_fitted(&self) -> bool {
        false
    }

    /// Whether moving an endpoint or changing a rule is work to be saved, rather than a question put to the maze.
    fn is_editor(&self) -> bool {
        false
    }

    /// The length of the timeline, once that is known.
    fn steps(&self, _workspace: &Workspace) -> Option<u64> {
        None
    }

    /// Whether it shows each step in parts, between which the playhead can stop.
    fn splits_steps(&self) -> bool {
        false
    }

    /// Steps a second. It follows the maze's size, so that a better solver is seen to be quicker, within limits.
    fn natural_speed(&self, steps: f64, workspace: &Workspace) -> f64 {
        (workspace.maze().world().open_count() as f64 / SEARCH_SECONDS).clamp(steps / 8.0, steps / 2.5).max(SLOWEST)
    }

    /// The node that the cursor is on, when there is a cursor.
    fn pointed(&self, workspace: &Workspace) -> Option<Node> {
        (self.context(workspace) == Context::Cursor).then_some(workspace.cursor)
    }

    /// The place of the cursor, the pen or the player, which is kept in view.
    fn focus(&self, workspace: &Workspace) -> Option<Place> {
        self.pointed(workspace).map(|node| place_of(workspace.maze().world(), node))
    }

    fn reveal_focus(&self, workspace: &mut Workspace) {
        if let Some(place) = self.focus(workspace) {
            workspace.camera.reveal(self.areas(workspace).canvas, place);
        }
    }

    /// The nodes of the last few steps, the latest first, for the camera to follow.
    fn latest(&self, _workspace: &Workspace) -> Vec<Node> {
        Vec::new()
    }

    /// The searches on show, which `w` can picture.
    fn searches<'a>(&'a self, _workspace: &'a Workspace) -> &'a [SearchRun] {
        &[]
    }
}
