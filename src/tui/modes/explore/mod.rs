//! Watching an explorer walk through a maze that it cannot see, and changing the maze under it.

mod stats;
mod walls;

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::mode::{Mode, Outcome, State};
use crate::render::{Role, RouteLine, Theme, Tone, View, WalkOverlay, wall_at};
use crate::replay::{Disturbance, Route, WalkReplay};
use crate::search::walk::{Decision, Explorer, SensorReading, UNREACHED};
use crate::terminal::{Layers, Mouse, MouseAction};
use crate::tui::job::Job;
use crate::tui::keys::Action;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::panes::maze::MazePane;
use crate::tui::panes::stats::StatsPane;
use crate::tui::search_run::{tone_of, within_memory};
use crate::tui::workspace::{Controls, Workspace};
use crate::words;
use crate::world::{Kind, Node};

/// A longer plan is shown only this far ahead, so that a frame stays quick.
const LONGEST_PLAN: usize = 5_000;
/// For how many steps a repair stays marked.
const REPAIR_STEPS: u64 = 3;

pub(super) struct Explore {
    explorer: &'static Explorer,
    /// The walls that the user has dropped and lifted. They belong to this walk, and leave the document as it is.
    disturbances: Vec<Disturbance>,
    /// The walk with all of those, until it is recorded. It gives none for a maze that is too large.
    job: Option<Job<Option<WalkReplay>>>,
    walk: Option<WalkReplay>,
    /// At the step on show.
    plan: Route,
    /// The cells of the last repair, and its step.
    repair: Option<(Vec<Node>, u64)>,
    /// Whether the next arrow names a wall.
    is_choosing_wall: bool,
}

impl Explore {
    pub(super) fn new(explorer: &'static Explorer, workspace: &Workspace) -> Self {
        let (disturbances, plan) = (Vec::new(), Route::default());
        let mut explore =
            Self { explorer, disturbances, job: None, walk: None, plan, repair: None, is_choosing_wall: false };
        explore.record(workspace);
        explore
    }

    fn record(&mut self, workspace: &Workspace) {
        let (explorer, maze, disturbances) =
            (self.explorer, workspace.document.maze.clone(), self.disturbances.clone());
        let options = within_memory(&workspace.preferences.options);
        self.job =
            Some(Job::new(move |progress| WalkReplay::record(explorer, &maze, &options, &disturbances, progress)));
    }

    /// Changes the maze after the step on show. What was changed later than that is forgotten.
    fn disturb(
        &mut self,
        change: impl FnOnce(&WalkReplay) -> Result<SensorReading, &'static str>,
        workspace: &mut Controls,
    ) -> Outcome {
        let Some(walk) = self.walk.as_ref().filter(|_| self.job.is_none()) else {
            return Outcome::refused("The walk is not ready yet");
        };
        if walk.current().is_some_and(|step| step.decision == Decision::Arrived) {
            return Outcome::refused("It has arrived. Go back a few steps to change a wall.");
        }
        let (after, reading) = match change(walk) {
            Ok(reading) => (walk.step(), reading),
            Err(why) => return Outcome::refused(why),
        };
        self.disturbances.retain(|earlier| earlier.after < after);
        self.disturbances.push(Disturbance { after, reading });
        self.record(workspace);
        // The next step is the one in which the maze changes and the explorer looks again.
        workspace.seek(after + 1);
        self.update(None, workspace);
        Outcome::Done
    }

    fn ending(&self, walk: &WalkReplay, workspace: &Workspace) -> Option<Notice> {
        let step = walk.current().filter(|_| walk.step() == walk.steps())?;
        let (moves, changes) = (words::counted(step.moves.into(), "move"), self.disturbances.len() as u64);
        Some(match step.decision {
            Decision::NoWay => {
                Notice::new(Tone::Bad, format!("After {moves}, what it has seen proves that there is no way"))
            }
            Decision::Arrived if changes > 0 => Notice::new(
                Tone::Good,
                format!("It arrived after {moves}, and {} to the maze", words::counted(changes, "change")),
            ),
            Decision::Go(_) if changes > 0 => Notice::refusal(format!("Gave up at its limit, after {moves}")),
            _ => verdict(workspace)?,
        })
    }
}

fn verdict(workspace: &Workspace) -> Option<Notice> {
    workspace.search.report().map(|report| Notice::new(tone_of(report), report.headline()))
}

impl Mode for Explore {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        let (usual, walk) = (State::watching(workspace), self.walk.as_ref());
        let steps = self.job.is_none().then(|| walk.map_or(0, WalkReplay::steps));
        State {
            steps,
            // Slow enough to follow on a small maze, and over within a minute on a large one.
            speed: steps.map(|steps| (steps as f64 / 45.0).max(8.0)),
            is_busy: usual.is_busy
                || self.job.is_some()
                || workspace.is_scoring()
                || workspace.search.is_behind(workspace.step()),
            latest: vec![walk.and_then(WalkReplay::current).map_or(workspace.maze().start(), |step| step.at)],
            // A picture shows the document's maze, so it cannot be of a walk through another.
            searches: if self.disturbances.is_empty() { std::slice::from_ref(&workspace.search) } else { &[] },
            ..usual
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        let (was_choosing, maze) = (std::mem::take(&mut self.is_choosing_wall), workspace.document.maze.clone());
        match (action, workspace.pointed()) {
            (Action::Move(side), Some(cell)) if was_choosing => {
                return self.disturb(|walk| walls::toggled_wall(walk, cell, side), workspace);
            }
            (Action::Leave | Action::Drop, _) if was_choosing => {}
            (Action::Drop, None) => return self.disturb(|walk| walls::in_the_way(walk, &maze), workspace),
            (Action::Drop, Some(_)) if maze.world().kind() == Kind::Walls => self.is_choosing_wall = true,
            (Action::Drop, Some(tile)) => {
                return self.disturb(|walk| walls::toggled_tile(walk, &maze, tile), workspace);
            }
            (Action::Stride(forwards), _) => {
                workspace.pause_at(self.walk.as_ref().map_or(0, |walk| walk.boundary(forwards)))
            }
            _ => return Outcome::Unhandled,
        }
        Outcome::Done
    }

    fn mouse(&mut self, Mouse { action, at }: Mouse, workspace: &mut Controls) -> Outcome {
        let (canvas, maze) = (self.state(workspace).areas.canvas, workspace.document.maze.clone());
        if action != MouseAction::Press || !canvas.contains(at) {
            return Outcome::Unhandled;
        }
        let tile = workspace.node_at(canvas, at).filter(|_| maze.world().kind() == Kind::Tiles);
        match (wall_at(maze.world(), &workspace.camera.viewport(canvas), at), tile) {
            (Some((cell, side)), _) => self.disturb(|walk| walls::toggled_wall(walk, cell, side), workspace),
            // The first click puts the cursor there, so that dragging the view changes nothing.
            (_, Some(tile)) if workspace.pointed() == Some(tile) && tile != maze.start() && !maze.is_goal(tile) => {
                self.disturb(|walk| walls::toggled_tile(walk, &maze, tile), workspace)
            }
            _ => Outcome::Unhandled,
        }
    }

    fn update(&mut self, frame: Option<Duration>, workspace: &mut Controls) {
        let recorded = self.job.as_mut().and_then(|job| job.take(workspace.host.patience));
        let is_new = recorded.is_some();
        if let Some(walk) = recorded {
            (self.walk, self.job, self.repair) = (walk, None, None);
        }
        let wanted = workspace.timeline.wanted_step();
        workspace.record_to(wanted);
        if frame.is_some() {
            workspace.keep_score();
        }
        let Some(walk) = self.walk.as_mut().filter(|walk| is_new || walk.step() != wanted.min(walk.steps())) else {
            return;
        };
        walk.seek(wanted);
        self.plan = Route::new(walk.plan(LONGEST_PLAN));
        if self.repair.as_ref().map(|repair| repair.1) != walk.last_repair() {
            self.repair = walk.last_repair().map(|step| (walk.touched(step), step));
        }
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let mut view = workspace.view();
        if let Some(walk) = &self.walk {
            let is_fresh = |step: u64| walk.step() < step + REPAIR_STEPS && walk.route().is_none();
            let repaired = self.repair.as_ref().filter(|repair| is_fresh(repair.1)).map_or(&[][..], |repair| &repair.0);
            let route = walk.route().map(|route| RouteLine::whole(route, Role::Path));
            view = View {
                world: walk.world(),
                density: None,
                overlay: Box::new(WalkOverlay { walk, repaired }),
                player: walk.current().filter(|step| step.decision != Decision::Arrived).map(|step| step.at),
                traces: vec![route.unwrap_or_else(|| RouteLine::whole(&self.plan, Role::Track))],
                ..view
            };
        }
        let touched = self.repair.as_ref().map(|repair| repair.0.len());
        let stats = |pane: &mut StatsPane| stats::fill(pane, self.walk.as_ref(), touched, workspace);
        panes::draw_three(
            workspace,
            self.state(workspace).areas,
            MazePane::watching(view, workspace),
            stats,
            theme,
            buffer,
        )
    }

    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        let walk = match (&self.job, &self.walk) {
            _ if self.is_choosing_wall => {
                return Some(Notice::plain("Which wall of this cell? An arrow drops or lifts it."));
            }
            (Some(job), _) => return Some(Notice::plain(job.describe("Walking"))),
            (None, None) => return verdict(workspace).or(Some(Notice::plain("Solving…"))),
            (None, Some(walk)) => walk,
        };
        let Some(step) = walk.current() else { return Some(Notice::plain(workspace.search.algorithm.summary())) };
        let touched = self.repair.as_ref().filter(|repair| repair.1 == walk.step()).map_or(0, |repair| repair.0.len());
        let write = |distance: u64| {
            if distance == UNREACHED { "no way".to_owned() } else { words::brief(walk.known().real_cost(distance)) }
        };
        self.ending(walk, workspace).or_else(|| Some(Notice::plain((self.explorer.explain)(step, touched, &write))))
    }
}
