//! What a mode is. `docs/architecture.md` has a small one to copy.

use std::time::Duration;

use ratatui::buffer::Buffer;

use crate::render::{Place, Theme};
use crate::terminal::{Layers, Mouse};
use crate::tui::dialogs::Dialog;
use crate::tui::document::{Amendment, EditKind};
use crate::tui::keys::{Action, Keymap, table};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes::stats;
use crate::tui::request::Request;
use crate::tui::search_run::SearchRun;
use crate::tui::workspace::{Controls, Workspace};
use crate::world::{Edit, Node};

/// Steps a second. Any slower, and a tiny maze would seem stuck.
pub(crate) const SLOWEST: f64 = 3.0;
/// Stats, with the cursor's section too.
const INSPECTING_ROWS: u16 = 15;

/// A mode reads the whole [`Workspace`], moves only its playhead, cursor and camera, through [`Controls`], and returns
/// whatever else it wants done as an [`Outcome`].
pub(crate) trait Mode {
    /// Asked for several times a key, so it must be cheap.
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a>;

    /// Draws all but the two lines at the foot of the screen.
    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers;

    /// The first of those lines. With none, the timeline takes its place.
    fn status(&self, workspace: &Workspace) -> Option<Notice>;

    /// Called as it opens, and after each change under it. If it says that it cannot go on, watching takes over.
    fn begin(&mut self, cause: Cause, workspace: &mut Controls) -> bool {
        workspace.rewind();
        cause == Cause::Opened
    }

    /// Has the first say on what a key asks for.
    fn act(&mut self, _action: Action, _workspace: &mut Controls) -> Outcome {
        Outcome::Unhandled
    }

    /// Gets each press that misses the timeline and the list, and the rest of a drag whose press it took. A drag that
    /// it leaves unhandled pans.
    fn mouse(&mut self, _mouse: Mouse, _workspace: &mut Controls) -> Outcome {
        Outcome::Unhandled
    }

    /// Starts and polls the work that the step on show needs. It is called before each key, and before each frame
    /// with that frame's time.
    fn update(&mut self, _frame: Option<Duration>, _workspace: &mut Controls) {}
}

/// How a mode stands. Begin from [`State::watching`] or [`State::with_keys`], and change what differs.
pub(crate) struct State<'a> {
    pub(crate) keys: &'static Keymap,
    pub(crate) areas: Areas,
    /// The length of the timeline, once that is known.
    pub(crate) steps: Option<u64>,
    /// Steps a second, in place of those that suit a search of this maze.
    pub(crate) speed: Option<f64>,
    /// Whether each step is shown in parts, between which the playhead can stop.
    pub(crate) splits_steps: bool,
    /// Whether it needs more frames. An app that is not busy sleeps, and sends nothing.
    pub(crate) is_busy: bool,
    /// When it next needs a frame although it is not busy.
    pub(crate) alarm: Option<Duration>,
    /// Whether it has played to its end, and gives way to watching.
    pub(crate) is_over: bool,
    /// The node of the cursor or the player, which is kept in view.
    pub(crate) pointed: Option<Node>,
    /// A place between nodes to keep in view instead.
    pub(crate) pen: Option<Place>,
    /// The nodes of the last few steps, the latest first, for the camera to follow.
    pub(crate) latest: Vec<Node>,
    /// Whether it opens with the whole maze in view, however large.
    pub(crate) is_fitted: bool,
    /// Whether a moved endpoint or a changed rule is work to be saved, rather than a question put to the maze.
    pub(crate) is_editor: bool,
    /// The searches on show, which `w` can picture.
    pub(crate) searches: &'a [SearchRun],
}

impl State<'_> {
    /// The three panes and the keys of watching, in which `tab` gives a cursor. It is busy while the playhead runs.
    pub(crate) fn watching(workspace: &Workspace) -> Self {
        let (keys, rows) = match workspace.is_maze_focused() {
            true => (&table::CURSOR, INSPECTING_ROWS),
            false => (&table::SOLVERS, stats::USUAL_ROWS),
        };
        Self {
            areas: workspace.areas(rows),
            is_busy: workspace.timeline.is_moving(),
            pointed: workspace.pointed(),
            ..Self::with_keys(keys, workspace)
        }
    }

    /// The three panes with keys of the mode's own, and no timeline. It is at rest.
    pub(crate) fn with_keys(keys: &'static Keymap, workspace: &Workspace) -> Self {
        Self {
            keys,
            areas: Areas { timeline: Default::default(), ..workspace.areas(stats::USUAL_ROWS) },
            steps: None,
            speed: None,
            splits_steps: false,
            is_busy: false,
            alarm: None,
            is_over: false,
            pointed: None,
            pen: None,
            latest: Vec::new(),
            is_fitted: false,
            is_editor: false,
            searches: &[],
        }
    }

    pub(crate) fn is_watching(&self) -> bool {
        [&table::SOLVERS, &table::CURSOR].into_iter().any(|keys| std::ptr::eq(keys, self.keys))
    }
}

/// Why a mode begins.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cause {
    Opened,
    NewMaze,
    Edit,
    UndoOrRedo,
    Solver,
    Options,
}

/// What a mode made of a key or a click.
#[allow(clippy::large_enum_variant, reason = "there is one for each key, and none is stored")]
pub(crate) enum Outcome {
    /// It is not the mode's own, so it does what it does everywhere.
    Unhandled,
    Done,
    Tell(Notice),
    Edit(Vec<Edit>, EditKind),
    /// A change that takes as long as the map is large, and so may be made in the background.
    Amend(Amendment, Cause),
    Ask(Box<dyn Dialog>),
    Request(Request),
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
