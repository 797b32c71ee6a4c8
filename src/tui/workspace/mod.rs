//! What all modes share: the document, the selected solver's search, the camera, the cursor and the timeline.

mod camera;
mod controls;
mod nearest;
mod view;

use std::sync::Arc;
use std::time::Duration;

pub(super) use self::controls::Controls;
pub(super) use self::nearest::{nearest_node, nearest_towards, node_towards};
use super::algorithm::{self, Runnable};
use super::document::Document;
use super::host::Host;
use super::layout::{Areas, ScreenLayout};
use super::notice::Notice;
use super::scoreboard::{self, Row, Scoreboard};
use super::search_run::{STEP_BUDGET, SearchRun};
use super::timeline::Timeline;
use crate::collections::IndirectSort;
use crate::render::Camera;
use crate::search::{SearchOptions, Setting, Solver};
use crate::world::{Maze, Node};

/// What the user has chosen, which outlasts any one maze.
#[derive(Clone)]
pub(super) struct Preferences {
    /// The rows of the Algorithms pane.
    pub(super) algorithms: Vec<Arc<dyn Runnable>>,
    /// Without one, or where it does not apply, the maze's default runs.
    pub(super) chosen: Option<Arc<dyn Runnable>>,
    pub(super) options: SearchOptions,
    pub(super) is_maze_focused: bool,
}

impl Preferences {
    fn search(&self, document: &Document, host: &Host) -> SearchRun {
        let able = self.chosen.clone().filter(|chosen| chosen.applies(&document.maze).is_ok());
        let algorithm = able.unwrap_or_else(|| algorithm::of(Solver::default_for(&document.maze)));
        SearchRun::new(&document.maze, algorithm, &self.options, host)
    }
}

pub(crate) struct Workspace {
    pub(super) document: Document,
    pub(super) preferences: Preferences,
    pub(super) search: SearchRun,
    scoreboard: Scoreboard,
    pub(super) camera: Camera,
    pub(super) cursor: Node,
    pub(super) timeline: Timeline,
    pub(super) layout: ScreenLayout,
    pub(super) host: Host,
    /// How long the camera stays put before it follows the search again.
    camera_rest: Duration,
}

impl Workspace {
    pub(super) fn new(
        document: Document,
        mut preferences: Preferences,
        timeline: Timeline,
        layout: ScreenLayout,
        host: Host,
    ) -> Self {
        preferences.algorithms.sort_indirect_by_key(|algorithm| scoreboard::group_of(&**algorithm));
        Self {
            search: preferences.search(&document, &host),
            scoreboard: Scoreboard::new(&document, &preferences.options),
            camera: Camera::new(document.extent),
            cursor: document.maze.start(),
            document,
            preferences,
            timeline,
            layout,
            host,
            camera_rest: Duration::ZERO,
        }
    }

    /// Begins again with another document, and returns the old one.
    pub(super) fn replace(&mut self, document: Document) -> Document {
        let next =
            Self::new(document, self.preferences.clone(), self.timeline.afresh(), self.layout, self.host.clone());
        std::mem::replace(self, next).document
    }

    pub(super) fn maze(&self) -> &Maze {
        &self.document.maze
    }

    pub(super) fn step(&self) -> u64 {
        self.timeline.step()
    }

    /// The usual three panes, with this many rows for Stats.
    pub(super) fn areas(&self, stats_rows: u16) -> Areas {
        self.layout.areas(self.rows().len(), stats_rows)
    }

    /// The rows of the Algorithms pane.
    pub(super) fn rows(&self) -> Vec<Row<'_>> {
        scoreboard::rows(&self.preferences.algorithms, self.maze())
    }

    /// None while the scores are those of another maze.
    pub(super) fn scores(&self) -> Option<&Scoreboard> {
        Some(&self.scoreboard).filter(|board| board.is_for(&self.document, &self.preferences.options))
    }

    pub(super) fn is_scoring(&self) -> bool {
        self.scores().is_some_and(Scoreboard::is_busy)
    }

    fn drop_stale_scores(&mut self) {
        if self.scores().is_none() {
            self.scoreboard = Scoreboard::new(&self.document, &self.preferences.options);
        }
    }

    /// Starts and polls the work on the scores. It lets the search on show go first.
    fn keep_score(&mut self) {
        self.drop_stale_scores();
        match self.search.report() {
            Some(report) => self.scoreboard.note(self.search.algorithm.name(), report),
            None if !self.scoreboard.is_busy() => return,
            None => {}
        }
        self.scoreboard.update(&self.document, &self.host);
    }

    pub(super) fn is_maze_focused(&self) -> bool {
        self.preferences.is_maze_focused || self.layout.side.is_empty()
    }

    /// The cursor, if the Maze pane has the focus.
    pub(super) fn pointed(&self) -> Option<Node> {
        self.is_maze_focused().then_some(self.cursor)
    }

    /// Runs from the first step.
    pub(super) fn rewind(&mut self) {
        self.seek(0);
        (self.timeline.paused, self.camera.follows) = (false, true);
    }

    /// Goes straight to a step, and the camera with it.
    pub(super) fn seek(&mut self, step: u64) {
        self.timeline.seek(step);
        self.camera_rest = Duration::ZERO;
    }

    pub(super) fn pause_at(&mut self, step: u64) {
        self.seek(step);
        self.timeline.paused = true;
    }

    /// A search of this maze with the user's options.
    pub(super) fn run(&self, algorithm: Arc<dyn Runnable>) -> SearchRun {
        SearchRun::new(&self.document.maze, algorithm, &self.preferences.options, &self.host)
    }

    /// Searches afresh, after the maze, the solver or its options have changed.
    pub(super) fn search_again(&mut self) {
        self.search = self.preferences.search(&self.document, &self.host);
        self.drop_stale_scores();
        self.cursor = self.cursor.min(self.maze().world().node_count() as Node - 1);
    }

    /// Does a tick's share of the work of showing a step of the search.
    pub(super) fn record_to(&mut self, step: u64) {
        self.search.catch_up(&self.document.maze, step, STEP_BUDGET, self.host.patience);
    }

    /// The place in the list of the solver that is running.
    fn selected(&self) -> usize {
        let running = self.search.algorithm.name();
        self.preferences.algorithms.iter().position(|algorithm| algorithm.name() == running).unwrap_or(0)
    }

    /// The next row, round the ends of the list, that applies to the maze.
    pub(super) fn next_algorithm(&self, forwards: bool) -> Option<Arc<dyn Runnable>> {
        let (list, own) = (&self.preferences.algorithms, self.selected());
        let stride = if forwards { 1 } else { list.len() - 1 };
        let mut others = (1..list.len()).map(|distance| &list[(own + distance * stride) % list.len()]);
        others.find(|algorithm| algorithm.applies(self.maze()).is_ok()).cloned()
    }

    /// What the user should know about their choice of solver on this maze.
    pub(super) fn caveat(&self) -> Option<Notice> {
        let (running, options) = (&self.search.algorithm, &self.preferences.options);
        let (chosen, solver) = (self.preferences.chosen.as_ref().unwrap_or(running), running.solver());
        // A table of estimates is judged with the search, and the verdict shown at its first step.
        let is_own_estimate = *options != SearchOptions::default() && !solver.uses_table(self.maze().world(), options);
        Some(Notice::refusal(match (chosen.applies(self.maze()), solver.unused(options)) {
            (Err(need), _) => format!("{} {need}, so {} runs instead", chosen.label(), running.label()),
            (_, Some(Setting::Heuristic | Setting::Weight)) => {
                format!("{} uses no heuristic. A* does.", running.label())
            }
            (_, Some(setting)) => format!("{} has no use for {}, and runs without it", running.label(), setting.flag()),
            _ if options.order.is_some_and(|order| !order.suits(self.maze().world())) => {
                "The order of successors is for another kind of maze, so the usual one is used. a changes it.".into()
            }
            _ if is_own_estimate && solver.can_overestimate(self.maze(), options) => {
                "This heuristic can overestimate here, so the path may not be the shortest".into()
            }
            _ => return None,
        }))
    }
}
