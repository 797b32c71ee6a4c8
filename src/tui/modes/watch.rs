//! Watching the selected solver, and inspecting its search with the cursor.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::lesson::Lesson;
use super::mode::{Mode, Outcome, State};
use crate::render::{Role, RouteLine, Theme};
use crate::replay::{Moment, Route};
use crate::search::Structure;
use crate::terminal::Layers;
use crate::tui::job::Job;
use crate::tui::keys::Action;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::panes::maze::MazePane;
use crate::tui::panes::search_stats::{self, Inspection};
use crate::tui::panes::stats::StatsPane;
use crate::tui::search_run::STEP_BUDGET;
use crate::tui::workspace::{Controls, Workspace};
use crate::words;
use crate::world::Survey;

/// A longer way to the cursor is shown only this far back, so that a frame stays quick.
const LONGEST_WAY: usize = 20_000;
const LONGEST_BRANCH: usize = 1000;

#[derive(Default)]
pub(super) struct Watch {
    /// How the search came to the cursor or, with no cursor, the branch that a depth-first search is on.
    way_to_cursor: Route,
    survey: Option<Job<Survey>>,
}

impl Watch {
    /// Prepares what Stats and the Maze pane say about the cursor.
    fn inspect(&mut self, workspace: &Workspace) {
        let (world, step) = (workspace.maze().world(), workspace.step());
        let (search, moment) = (&workspace.search, workspace.search.moment(step));
        let has_stack = matches!(search.algorithm.solver().structure, Structure::Stack | Structure::Rounds);
        let tip = moment.and_then(Moment::current).filter(|_| has_stack && search.result(step).is_none());
        let end = workspace.pointed().map(|node| (node, LONGEST_WAY)).or(tip.map(|node| (node, LONGEST_BRANCH)));
        let mut way = moment.zip(end).map_or(Vec::new(), |(moment, (node, most))| moment.way_back(world, node, most));
        way.reverse();
        if way != self.way_to_cursor.nodes() {
            self.way_to_cursor = Route::new(way);
        }
        if workspace.is_maze_focused() && step == 0 && self.survey.is_none() {
            let maze = workspace.document.maze.clone();
            self.survey = Some(Job::new(move |progress| Survey::of(maze.world(), progress)));
        }
        self.survey.as_mut().and_then(|job| job.poll(workspace.host.patience));
    }

    fn inspection(&self, workspace: &Workspace) -> Inspection<'_> {
        let (node, nodes) = (workspace.pointed(), self.way_to_cursor.nodes().len());
        let moves = nodes.checked_sub(1).map(|moves| words::counted(moves as u64, "move"));
        let route = moves.map(|moves| if nodes < LONGEST_WAY { moves } else { format!(">{moves}") });
        let survey = self.survey.as_ref().filter(|_| workspace.step() == 0 && node.is_some());
        Inspection { node, route, survey: survey.map(Job::get) }
    }
}

impl Mode for Watch {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        let (search, usual) = (&workspace.search, State::watching(workspace));
        let is_surveying = self.survey.as_ref().is_some_and(Job::is_pending);
        State {
            steps: search.steps(),
            is_busy: usual.is_busy || is_surveying || workspace.is_scoring() || search.is_behind(workspace.step()),
            latest: search.latest(workspace.maze(), &workspace.timeline),
            searches: std::slice::from_ref(search),
            ..usual
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        match action {
            Action::Drop => {
                return Outcome::refused("D drops a wall before Flood fill or D* Lite. To change the maze, e edits.");
            }
            Action::Lesson if !workspace.timeline.is_at_end() => {
                return Outcome::Enter(Lesson::of_search(workspace.step()));
            }
            Action::Stride(forwards) => {
                let step = workspace.step();
                workspace.record_to(step.saturating_add(STEP_BUDGET));
                workspace.pause_at(workspace.search.replay().map_or(step, |replay| replay.boundary(step, forwards)));
            }
            _ => return Outcome::Unhandled,
        }
        Outcome::Done
    }

    fn update(&mut self, frame: Option<Duration>, workspace: &mut Controls) {
        workspace.record_to(workspace.timeline.wanted_step());
        if let Some(step) = workspace.search.review().and_then(|review| review.take_wrong_step()) {
            workspace.pause_at(step);
        }
        if frame.is_some() {
            self.inspect(workspace);
            workspace.keep_score();
        }
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let areas = self.state(workspace).areas;
        let mut view = workspace.view_of(&workspace.search, areas.canvas, workspace.timeline.traced());
        view.traces.insert(0, RouteLine::whole(&self.way_to_cursor, Role::Track));
        let stats = |pane: &mut StatsPane| search_stats::fill(pane, workspace, self.inspection(workspace));
        panes::draw_three(workspace, areas, MazePane::watching(view, workspace), stats, theme, buffer)
    }

    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        let (search, maze, step) = (&workspace.search, workspace.maze(), workspace.step());
        Some(search.review_status(maze, step).unwrap_or_else(|| search.status(maze, step)))
    }
}
