//! The modes of the app. Each is a component that has its own keys, and draws itself.

mod carve;
mod edit;
mod explore;
mod heat_map;
mod lesson;
mod levels;
mod mode;
mod play;
mod quiz;
mod race;
mod spanning_tree;
mod watch;

pub(super) use self::carve::Carve;
use self::edit::Editor;
pub(super) use self::edit::labelling;
use self::explore::Explore;
use self::heat_map::HeatMap;
use self::lesson::Lesson;
pub(super) use self::levels::{Level, Levels};
pub(super) use self::mode::{Cause, Mode, Outcome, SLOWEST, State};
use self::play::Play;
use self::quiz::Quiz;
pub(super) use self::race::Race;
use self::spanning_tree::SpanningTree;
use self::watch::Watch;
use super::keys::Action;
use super::workspace::Workspace;

/// Makes a mode, or says why the maze does not suit it.
type Opener = fn(&Workspace) -> Result<Box<dyn Mode>, &'static str>;

/// The modes that a key opens.
pub(super) const MODES: &[(Action, Opener)] = &[
    (Action::HeatMap, HeatMap::open),
    (Action::Rebuild, Carve::open),
    (Action::Tree, SpanningTree::open),
    (Action::Lesson, Lesson::open),
    (Action::Quiz, Quiz::open),
    (Action::Play, Play::open),
    (Action::Edit, Editor::open),
];

/// The mode that the app begins in, and that the others go back to.
pub(super) fn home(workspace: &Workspace) -> Box<dyn Mode> {
    match workspace.search.algorithm.solver().explorer {
        Some(explorer) => Box::new(Explore::new(explorer, workspace)),
        None => Box::new(Watch::default()),
    }
}
