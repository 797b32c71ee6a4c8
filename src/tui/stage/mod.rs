//! The maze on show and all that is going on in it.

mod actions;
mod aim;
mod mouse;
mod playback;
mod scene;

use std::time::Duration;

pub(super) use aim::{nearest_node, node_towards};
pub(super) use playback::Pace;

use super::document::{Document, Stroke};
use super::edit::Editor;
use super::host::Host;
use super::job::Job;
use super::keys::Context;
use super::layout::Layout;
use super::notice::Notice;
use super::play::Game;
use super::race::Race;
use super::recovery;
use super::search::Search;
use super::tree::Tree;
use crate::render::Camera;
use crate::replay::{Construction, Route};
use crate::search::{SearchOptions, Solver};
use crate::world::{Diagonal, Edit, Maze, Node, Survey};

pub(super) enum Mode {
    Watch,
    Build(Job<Box<Construction>>),
    Tree(Job<Tree>),
    Race(Race),
    Play(Box<Game>),
    Edit(Editor),
}

/// What the user has chosen, which outlasts any one maze.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    /// Without one, or where it does not apply, the maze's default runs.
    pub(super) solver: Option<&'static Solver>,
    pub(super) tuning: SearchOptions,
    pub(super) pace: Pace,
    pub(super) is_maze_focused: bool,
}

pub(super) struct Stage {
    pub(super) document: Document,
    pub(super) choices: Choices,
    pub(super) mode: Mode,
    pub(super) search: Search,
    pub(super) camera: Camera,
    pub(super) cursor: Node,
    pub(super) paused: bool,
    pub(super) layout: Layout,
    pub(super) survey: Option<Job<Survey>>,
    /// In steps of whatever the mode shows. It may run past a total that is not known yet.
    playhead: f64,
    /// The share of the path that has been traced back.
    traced: f64,
    /// How the search came to the cursor.
    way_to_cursor: Route,
    drag: Option<mouse::Drag>,
    /// How long the camera stays put before it follows the action again.
    camera_rest: Duration,
    host: Host,
}

impl Stage {
    pub(super) fn new(document: Document, choices: Choices, layout: Layout, host: Host) -> Self {
        Self {
            search: choices.search(&document, &host),
            camera: Camera::new(document.extent),
            cursor: document.maze.start(),
            document,
            choices,
            mode: Mode::Watch,
            paused: false,
            layout,
            survey: None,
            playhead: 0.0,
            traced: 0.0,
            way_to_cursor: Route::default(),
            drag: None,
            camera_rest: Duration::ZERO,
            host,
        }
    }

    /// Puts another maze on show, in play, the editor or a race if that is where the user is. Returns the old one,
    /// whose unsaved edits the user has agreed to let go.
    pub(super) fn replace(&mut self, document: Document) -> Document {
        let next = Self::new(document, self.choices, self.layout, self.host.clone());
        let mut old = std::mem::replace(self, next);
        recovery::settle(&mut old.document);
        match &old.mode {
            Mode::Play(game) => self.play(game.has_fog()),
            Mode::Edit(_) => self.edit(),
            Mode::Race(race) => self.race(&race.lanes.iter().map(|lane| lane.solver).collect::<Vec<_>>()),
            _ => {}
        }
        old.document
    }

    pub(super) fn maze(&self) -> &Maze {
        &self.document.maze
    }

    pub(super) fn resize(&mut self, layout: Layout) {
        self.layout = layout;
        if !self.camera.follows || !self.is_watching() {
            self.reveal_handle();
        }
    }

    pub(super) fn is_watching(&self) -> bool {
        matches!(self.mode, Mode::Watch | Mode::Build(_) | Mode::Tree(_))
    }

    pub(super) fn context(&self) -> Context {
        match self.mode {
            Mode::Race(_) => Context::Race,
            Mode::Play(_) => Context::Play,
            Mode::Edit(_) => Context::Edit,
            _ if self.choices.is_maze_focused || self.layout.side.is_empty() => Context::Cursor,
            _ => Context::Solvers,
        }
    }

    /// Changes mode, and runs the new one from its first step.
    pub(super) fn enter(&mut self, mode: Mode) {
        if matches!(self.mode, Mode::Race(_)) != matches!(mode, Mode::Race(_)) {
            self.camera =
                if matches!(mode, Mode::Race(_)) { Camera::fitted } else { Camera::new }(self.document.extent);
        }
        self.mode = mode;
        self.rewind();
    }

    /// Races those of the solvers that apply.
    pub(super) fn race(&mut self, solvers: &[&'static Solver]) {
        let able = solvers.iter().filter(|solver| (solver.applies)(self.maze()).is_ok());
        let lanes: Vec<_> =
            able.map(|s| Search::new(&self.document.maze, s, self.choices.tuning, &self.host)).collect();
        let is_race = lanes.len() >= super::race::FEWEST_LANES;
        self.enter(if is_race { Mode::Race(Race { lanes, table: None }) } else { Mode::Watch });
    }

    pub(super) fn play(&mut self, fog: bool) {
        self.enter(Mode::Play(Box::new(Game::new(self.document.maze.clone(), fog))));
        self.zoom_to_work_at(self.maze().start());
    }

    pub(super) fn edit(&mut self) {
        self.enter(Mode::Edit(Editor::new(self.maze().world(), self.cursor)));
        self.seek(u64::MAX);
        self.zoom_to_work_at(self.cursor);
    }

    fn change(&mut self, edits: Vec<Edit>, stroke: Stroke) {
        self.document.edit(edits, stroke);
        self.restart();
    }

    /// A game goes on unless its rules have changed.
    pub(super) fn tune(&mut self, tuning: SearchOptions, diagonal: Option<Diagonal>) {
        self.choices.tuning = tuning;
        match (diagonal, &self.mode) {
            (Some(rule), Mode::Edit(_)) => self.change(vec![Edit::Diagonal(rule)], Stroke::New),
            (Some(rule), _) => self.change(vec![Edit::Diagonal(rule)], Stroke::Tentative),
            (None, Mode::Play(_)) => self.search = self.choices.search(&self.document, &self.host),
            (None, _) => self.restart(),
        }
    }

    /// Starts afresh after the maze, the solver or its tuning has changed.
    pub(super) fn restart(&mut self) {
        self.search = self.choices.search(&self.document, &self.host);
        self.cursor = self.cursor.min(self.maze().world().node_count() as Node - 1);
        (self.survey, self.way_to_cursor) = (None, Route::default());
        match &self.mode {
            Mode::Edit(_) => self.seek(u64::MAX),
            Mode::Play(game) => self.play(game.has_fog()),
            Mode::Race(race) => self.race(&race.lanes.iter().map(|lane| lane.solver).collect::<Vec<_>>()),
            _ => self.enter(Mode::Watch),
        }
    }

    /// What the user should know about their choice of solver on this maze.
    pub(super) fn caveat(&self) -> Option<Notice> {
        let (running, tuning) = (self.search.solver, self.choices.tuning);
        let (chosen, is_tuned) = (self.choices.solver.unwrap_or(running), tuning != SearchOptions::default());
        Some(Notice::refusal(match (chosen.applies)(self.maze()) {
            Err(need) => format!("{} {need}, so {} runs instead", chosen.label, running.label),
            _ if is_tuned && !running.uses_heuristic => format!("{} uses no heuristic. A* does.", running.label),
            _ if is_tuned && tuning.can_overestimate(self.maze()) => {
                "This heuristic can overestimate here, so the path may not be the shortest".into()
            }
            _ => return None,
        }))
    }
}

impl Choices {
    fn search(&self, document: &Document, host: &Host) -> Search {
        let able = self.solver.filter(|solver| (solver.applies)(&document.maze).is_ok());
        Search::new(&document.maze, able.unwrap_or_else(|| Solver::default_for(&document.maze)), self.tuning, host)
    }
}
