//! The distance to every node from the start, or from the cursor, in one gradient.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::mode::{Cause, Mode, Outcome, State};
use crate::render::{Overlay, Role, Theme, Tone, View};
use crate::search::DistanceField;
use crate::terminal::Key::{self, Char};
use crate::terminal::Layers;
use crate::tui::job::Job;
use crate::tui::keys::table::{APP, DASHES, ENDPOINTS, LEAVE, MAZES, MOVES, OPTIONS, VIEW};
use crate::tui::keys::{Action, KeyGroup, Keymap, bind};
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::panes::maze::MazePane;
use crate::tui::panes::stats::{Stat, StatsPane, scale_end};
use crate::tui::workspace::{Controls, Workspace};
use crate::world::{Edge, Maze, Node};

#[rustfmt::skip]
pub(crate) static KEYS: Keymap = Keymap {
    groups: &[
        &KeyGroup("Measure from", &[
            bind("arrows", "cursor", "the cursor; hjkl too", MOVES),
            bind("shift+arrow", "", "a page away; HJKL", DASHES),
            bind("home", "start", "the start", &[(Key::Home, Action::First)]),
            bind("end", "farthest", "the farthest place", &[(Key::End, Action::Last)]),
            ENDPOINTS,
            bind("d", "", "close the heat map", &[(Char('d'), Action::HeatMap)]),
        ]),
        &OPTIONS, &VIEW, &MAZES, &LEAVE, &APP,
    ],
    hints: &["arrows", "home", "end", "r", "g", "o", "z x", "esc", "?"],
};

#[derive(Default)]
pub(super) struct HeatMap {
    /// It stays on show while the next is worked out.
    shown: Option<HeatField>,
    job: Option<Job<HeatField>>,
}

struct HeatField {
    source: Node,
    field: DistanceField,
    reached: u64,
    farthest: (Node, f64),
    to_goal: Option<f64>,
}

impl HeatField {
    fn new(maze: &Maze, source: Node) -> Self {
        let field = DistanceField::away_from(maze.world(), &[source]);
        let reached = (0..maze.world().node_count() as Node).filter_map(|node| Some((node, field.distance(node)?)));
        let farthest = reached.clone().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((source, 0.0));
        let to_goal = maze.goals().iter().filter_map(|&goal| field.distance(goal)).min_by(f64::total_cmp);
        Self { source, reached: reached.count() as u64, farthest, to_goal, field }
    }

    fn shade(&self, node: Node) -> Role {
        self.field.distance(node).map_or(Role::Plain, |distance| Role::heat(distance / self.farthest.1))
    }

    fn fill(&self, pane: &mut StatsPane, workspace: &Workspace) {
        let world = workspace.maze().world();
        let farthest = scale_end(self.farthest.1, Some(world).filter(|world| world.is_in_metres()));
        pane.scale("", ["0".to_owned(), farthest], &Role::heat);
        pane.stats([
            Stat::new("From", world.describe(self.source)),
            Stat::maybe("To the goal", self.to_goal.map(|cost| world.cost_in_words(cost))).signed(Role::Goal),
            Stat::new("Farthest", world.cost_in_words(self.farthest.1)).signed(Role::Choice),
            Stat::new("  at", world.describe(self.farthest.0)),
            Stat::count("Reached", self.reached),
        ]);
        let unreached = world.open_count() as u64 - self.reached;
        pane.stats((unreached > 0).then(|| Stat::count("Out of reach", unreached)));
    }
}

impl Overlay for &HeatField {
    fn role(&self, node: Node) -> Role {
        if node == self.farthest.0 { Role::Choice } else { self.shade(node) }
    }

    fn highlights(&self) -> Vec<Node> {
        vec![self.farthest.0]
    }

    fn road(&self, _index: usize, edge: &Edge) -> Role {
        self.shade(edge.from).min(self.shade(edge.to)).max(Role::Faint)
    }
}

impl HeatMap {
    pub(super) fn open(_workspace: &Workspace) -> Result<Box<dyn Mode>, &'static str> {
        Ok(Box::new(Self::default()))
    }

    fn is_current(&self, workspace: &Workspace) -> bool {
        self.shown.as_ref().is_some_and(|shown| shown.source == workspace.cursor)
    }
}

impl Mode for HeatMap {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        State {
            is_busy: self.job.is_some() || !self.is_current(workspace),
            pointed: Some(workspace.cursor),
            is_fitted: true,
            ..State::with_keys(&KEYS, workspace)
        }
    }

    /// As it opens, the search keeps its step, for coming back to.
    fn begin(&mut self, cause: Cause, workspace: &mut Controls) -> bool {
        *self = Self::default();
        if cause == Cause::Opened {
            *workspace.cursor_mut() = workspace.pointed().unwrap_or(workspace.maze().start());
        } else {
            workspace.rewind();
        }
        cause != Cause::Solver
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        *workspace.cursor_mut() = match action {
            Action::HeatMap | Action::Leave => return Outcome::Leave,
            Action::First => workspace.maze().start(),
            Action::Last => self.shown.as_ref().map_or(workspace.cursor, |shown| shown.farthest.0),
            _ => return Outcome::Unhandled,
        };
        Outcome::Done
    }

    /// One field at a time, and none between the keys of a burst, so that a held arrow builds no backlog.
    fn update(&mut self, frame: Option<Duration>, workspace: &mut Controls) {
        if frame.is_some() && self.job.is_none() && !self.is_current(workspace) {
            let (maze, source) = (workspace.document.maze.clone(), workspace.cursor);
            self.job = Some(Job::new(move |_| Ok(HeatField::new(&maze, source))));
        }
        if let Some(distances) = self.job.as_mut().and_then(|job| job.take(workspace.host.patience)) {
            (self.shown, self.job) = (Some(distances), None);
        }
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let view = View { cursor: Some(workspace.cursor), ..workspace.view() };
        let mut maze = MazePane::tagged(view, "heat map", Tone::Accent);
        if let Some(shown) = &self.shown {
            maze.view.overlay = Box::new(shown);
        }
        let stats = |pane: &mut StatsPane| self.shown.iter().for_each(|shown| shown.fill(pane, workspace));
        panes::draw_three(workspace, self.state(workspace).areas, maze, stats, theme, buffer)
    }

    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        let (maze, cursor) = (workspace.maze(), workspace.cursor);
        let from = if cursor == maze.start() { "the start" } else { "the cursor" };
        Some(Notice::plain(match &self.shown {
            None => "Measuring…".to_owned(),
            _ if !maze.world().is_open(cursor) => "The cursor is on a blocked tile, which leads nowhere.".to_owned(),
            _ => format!("The distance from {from}. Arrows move the cursor, and ◇ is farthest."),
        }))
    }
}
