//! Racing: several solvers on one maze, in step.

mod layout;

use std::sync::Arc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::layout::{RaceLayout, Results};
use super::mode::{Cause, Mode, Outcome, State};
use crate::render::Theme;
use crate::terminal::Key::{self, Char};
use crate::terminal::{Layers, Mouse, MouseAction};
use crate::tui::algorithm::Runnable;
use crate::tui::keys::table::{APP, DASHES, HISTORY, LEAVE, MAZES, MOVES, OPTIONS, STEP, TIMELINE, VIEW, WRITE};
use crate::tui::keys::{Action, KeyGroup, Keymap, bind};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::request::FEWEST_LANES;
use crate::tui::search_run::{STEP_BUDGET, SearchRun};
use crate::tui::workspace::{Controls, Workspace};

#[rustfmt::skip]
pub(crate) static KEYS: Keymap = Keymap {
    groups: &[
        &KeyGroup("Race", &[
            STEP,
            bind("tab", "table", "results, on and off", &[(Key::Tab, Action::Table)]),
            bind("↑↓ hjkl", "", "scroll", MOVES),
            bind("shift+arrow", "", "scroll a page", DASHES),
            bind("c", "solvers", "choose the solvers", &[(Char('c'), Action::Race)]),
        ]),
        &TIMELINE, &OPTIONS, &VIEW, &MAZES, &WRITE, &HISTORY, &LEAVE, &APP,
    ],
    hints: &["←→", "space", "tab", "c", "r", "enter", "g", "o", "z x", "+ -", "esc", "?"],
};

pub(crate) struct Race {
    lanes: Vec<SearchRun>,
    /// Whether the user has asked for the results or put them away. Otherwise they show if there is room.
    wants_results: Option<bool>,
}

impl Race {
    /// A race of those entrants that apply to the maze, if enough do.
    pub(crate) fn new(entrants: Vec<Arc<dyn Runnable>>, workspace: &Workspace) -> Option<Self> {
        let able = entrants.into_iter().filter(|entrant| entrant.applies(workspace.maze()).is_ok());
        let lanes: Vec<_> = able.map(|entrant| workspace.run(entrant)).collect();
        (lanes.len() >= FEWEST_LANES).then_some(Self { lanes, wants_results: None })
    }

    fn layout(&self, workspace: &Workspace) -> RaceLayout {
        RaceLayout::new(self.lanes.len() as u16, workspace.document.extent, &workspace.layout, self.wants_results)
    }
}

impl Mode for Race {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        let (lanes, step) = (&self.lanes, workspace.step());
        let running = lanes.iter().find(|lane| lane.result(step).is_none()).unwrap_or(&lanes[0]);
        State {
            areas: Areas {
                canvas: self.layout(workspace).lanes[0],
                timeline: workspace.layout.status,
                ..Areas::default()
            },
            // As long as the slowest takes, once all are judged.
            steps: lanes.iter().try_fold(0, |most, lane| Some(lane.report()?.steps.max(most))),
            is_busy: workspace.timeline.is_moving() || lanes.iter().any(|lane| lane.is_behind(step)),
            latest: running.latest(workspace.maze(), &workspace.timeline),
            is_fitted: true,
            searches: lanes,
            ..State::with_keys(&KEYS, workspace)
        }
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        match action {
            Action::Table => self.wants_results = Some(self.layout(workspace).results == Results::Hidden),
            Action::Move(way) | Action::Dash(way) => {
                let (area, (dx, dy)) = (self.state(workspace).areas.canvas, way.offset());
                let share = if action == Action::Dash(way) { 1 } else { 4 };
                workspace
                    .camera_mut()
                    .pan(area, (dx * i64::from(area.width) / share, dy * i64::from(area.height) / share));
            }
            _ => return Outcome::Unhandled,
        }
        Outcome::Done
    }

    /// A press anywhere only begins a pan.
    fn mouse(&mut self, mouse: Mouse, _workspace: &mut Controls) -> Outcome {
        if mouse.action == MouseAction::Press { Outcome::Done } else { Outcome::Unhandled }
    }

    fn begin(&mut self, _cause: Cause, workspace: &mut Controls) -> bool {
        let entrants = self.lanes.iter().map(|lane| lane.algorithm.clone()).collect();
        workspace.rewind();
        Self::new(entrants, workspace).map(|race| self.lanes = race.lanes).is_some()
    }

    fn update(&mut self, _frame: Option<Duration>, workspace: &mut Controls) {
        let budget = STEP_BUDGET / self.lanes.len() as u64;
        for lane in &mut self.lanes {
            lane.catch_up(workspace.maze(), workspace.timeline.wanted_step(), budget, workspace.host.patience);
            // One at a time, so that no solver's time suffers from another's.
            if lane.report().is_none() {
                break;
            }
        }
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let (layout, step, world) = (self.layout(workspace), workspace.step(), workspace.maze().world());
        for (lane, &area) in self.lanes.iter().zip(&layout.lanes) {
            let viewport = workspace.camera.viewport(area);
            let traced = workspace.timeline.traced_since(lane.steps().unwrap_or(0));
            workspace.view_of(lane, area, traced).draw(&viewport, theme, buffer);
            let title = Rect { y: area.y + viewport.headroom() - 1, height: 1, ..area };
            panes::race::title(lane, &self.lanes, step, area.width, theme)
                .render(title.intersection(buffer.area), buffer);
        }
        match layout.results {
            Results::Hidden => {}
            Results::Below(area) => panes::race::draw_table(&self.lanes, world, step, area, theme, buffer),
            Results::Beside(area) => panes::race::draw_cards(&self.lanes, world, step, area, theme, buffer),
        }
        Layers { overlay: Rect::ZERO, bulk: layout.lanes.into_iter().reduce(Rect::union).unwrap_or_default() }
    }

    /// Once the lanes have caught up, the timeline takes the status line's place.
    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        let behind = self.lanes.iter().find(|lane| lane.is_behind(workspace.step()))?;
        Some(behind.status(workspace.maze(), workspace.step()))
    }
}
