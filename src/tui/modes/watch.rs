//! Watching the selected solver, and inspecting its search with the cursor.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::lesson::Lesson;
use super::mode::{Mode, Outcome, SLOWEST, State};
use crate::render::{Role, RouteLine, Theme, UnfoldingOverlay, View};
use crate::replay::{HierarchyReplay, Moment, Route, Stage};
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
/// How long a hierarchy takes to be built, searched and unfolded.
const STAGE_SECONDS: [f64; 3] = [5.0, 3.0, 3.0];

#[derive(Default)]
pub(super) struct Watch {
    /// How the search came to the cursor or, with no cursor, the branch that a depth-first search is on.
    way_to_cursor: Route,
    survey: Option<Job<Survey>>,
}

/// What is on show of a contraction hierarchy, whose timeline has more in it than the search.
fn stage(workspace: &Workspace) -> Option<(&HierarchyReplay, Stage)> {
    workspace.search.hierarchy().map(|hierarchy| (hierarchy, hierarchy.stage(workspace.step())))
}

fn search_step(workspace: &Workspace) -> u64 {
    workspace.search.hierarchy().map_or(workspace.step(), |hierarchy| hierarchy.search_step(workspace.step()))
}

/// Steps a second, for the stage that a step is in.
fn stage_speed(hierarchy: &HierarchyReplay, step: u64) -> f64 {
    let ends = hierarchy.boundaries();
    let stage = ends[1..3].partition_point(|&end| end <= step);
    ((ends[stage + 1] - ends[stage]) as f64 / STAGE_SECONDS[stage]).max(SLOWEST)
}

impl Watch {
    /// Prepares what Stats and the Maze pane say about the cursor.
    fn inspect(&mut self, workspace: &Workspace) {
        let (world, step) = (workspace.maze().world(), search_step(workspace));
        let (search, moment) = (&workspace.search, workspace.search.moment(step));
        let has_stack = matches!(search.algorithm.solver().structure, Structure::Stack | Structure::Rounds);
        let tip = moment.and_then(Moment::current).filter(|_| has_stack && search.result(step).is_none());
        // The branch stops short of its tip, whose sign it would cover.
        let tip = moment.zip(tip).and_then(|(moment, tip)| moment.visit(tip)?.parent);
        // A hierarchy's parents lie at the far ends of shortcuts.
        let moment = moment.filter(|_| search.hierarchy().is_none());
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
        let hierarchy = search.hierarchy();
        State {
            steps: hierarchy.map(|hierarchy| hierarchy.boundaries()[3]).or(search.steps()),
            speed: hierarchy.map(|hierarchy| stage_speed(hierarchy, workspace.step())),
            is_busy: usual.is_busy || is_surveying || workspace.is_scoring() || search.is_behind(workspace.step()),
            latest: search.latest_at(workspace.maze(), &workspace.timeline, search_step(workspace)),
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
                return Outcome::Enter(Lesson::of_search(search_step(workspace)));
            }
            Action::Stride(forwards) => {
                let step = workspace.step();
                workspace.record_to(step.saturating_add(STEP_BUDGET));
                let boundary = match workspace.search.hierarchy().map(HierarchyReplay::boundaries) {
                    Some(ends) if forwards => ends.into_iter().find(|&end| end > step),
                    Some(ends) => ends.into_iter().rfind(|&end| end < step),
                    None => workspace.search.replay().map(|replay| replay.boundary(step, forwards)),
                };
                workspace.pause_at(boundary.unwrap_or(step));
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
        let (areas, step, stage) = (self.state(workspace).areas, search_step(workspace), stage(workspace));
        // A route that has unfolded needs no tracing.
        let traced = if stage.is_some() { 1.0 } else { workspace.timeline.traced() };
        let mut view = workspace.view_at(&workspace.search, step, areas.canvas, traced);
        view.traces.insert(0, RouteLine::whole(&self.way_to_cursor, Role::Track));
        let view = match stage {
            Some((hierarchy, Stage::Contracting(step))) => {
                View { overlay: Box::new(hierarchy.contraction(step)), ..workspace.unmarked_view() }
            }
            Some((hierarchy, Stage::Unfolding(level))) => {
                let (route, summit) = (hierarchy.route(level), hierarchy.summit());
                View { overlay: Box::new(UnfoldingOverlay { search: view.overlay, route, summit }), ..workspace.view() }
            }
            _ => view,
        };
        let stats = |pane: &mut StatsPane| match stage {
            Some((hierarchy, Stage::Contracting(step))) => panes::hierarchy::fill(pane, hierarchy.contraction(step)),
            _ => search_stats::fill_at(pane, workspace, step, self.inspection(workspace)),
        };
        panes::draw_three(workspace, areas, MazePane::watching(view, workspace), stats, theme, buffer)
    }

    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        let (search, maze, step) = (&workspace.search, workspace.maze(), search_step(workspace));
        let told = stage(workspace).and_then(|(replay, stage)| panes::hierarchy::explain(replay, stage, maze.world()));
        told.map(Notice::plain).or_else(|| search.review_status(maze, step)).or_else(|| Some(search.status(maze, step)))
    }
}
