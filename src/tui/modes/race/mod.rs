//! Racing: several solvers on one maze, in step.

mod layout;

use std::sync::Arc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use self::layout::{RaceLayout, Results};
use super::mode::{Cause, Mode, Outcome};
use crate::render::Theme;
use crate::terminal::{Layers, Mouse, MouseAction};
use crate::tui::algorithm::Runnable;
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::request::FEWEST_LANES;
use crate::tui::search_run::{STEP_BUDGET, SearchRun};
use crate::tui::workspace::Workspace;
use crate::world::Node;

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
    fn context(&self, _workspace: &Workspace) -> Context {
        Context::Race
    }

    fn areas(&self, workspace: &Workspace) -> Areas {
        let canvas = self.layout(workspace).lanes[0];
        Areas { canvas, timeline: workspace.layout.status, ..Areas::default() }
    }

    fn opens_fitted(&self) -> bool {
        true
    }

    /// How long the slowest takes, once all are judged.
    fn steps(&self, _workspace: &Workspace) -> Option<u64> {
        self.lanes.iter().try_fold(0, |most, lane| Some(lane.report()?.steps.max(most)))
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Outcome {
        match action {
            Action::Table => self.wants_results = Some(self.layout(workspace).results == Results::Hidden),
            Action::Move(way) | Action::Dash(way) => {
                let (area, (dx, dy)) = (self.areas(workspace).canvas, way.offset());
                let share = if action == Action::Dash(way) { 1 } else { 4 };
                workspace.camera.pan(area, (dx * i64::from(area.width) / share, dy * i64::from(area.height) / share));
            }
            _ => return Outcome::Unhandled,
        }
        Outcome::Done
    }

    /// A press anywhere only begins a pan.
    fn mouse(&mut self, mouse: Mouse, _workspace: &mut Workspace) -> Outcome {
        if mouse.action == MouseAction::Press { Outcome::Done } else { Outcome::Unhandled }
    }

    fn restart(&mut self, _cause: Cause, workspace: &mut Workspace) -> bool {
        let entrants = self.lanes.iter().map(|lane| lane.algorithm.clone()).collect();
        workspace.rewind();
        Self::new(entrants, workspace).map(|race| self.lanes = race.lanes).is_some()
    }

    fn catch_up(&mut self, workspace: &mut Workspace) {
        let budget = STEP_BUDGET / self.lanes.len() as u64;
        for lane in &mut self.lanes {
            lane.catch_up(workspace.maze(), workspace.timeline.wanted_step(), budget, workspace.host.patience);
            // One at a time, so that no solver's time suffers from another's.
            if lane.report().is_none() {
                break;
            }
        }
    }

    fn is_busy(&self, workspace: &Workspace) -> bool {
        workspace.timeline.is_moving() || self.lanes.iter().any(|lane| lane.is_behind(workspace.step()))
    }

    fn latest(&self, workspace: &Workspace) -> Vec<Node> {
        let running = self.lanes.iter().find(|lane| lane.result(workspace.step()).is_none());
        running.unwrap_or(&self.lanes[0]).latest(workspace.maze(), &workspace.timeline)
    }

    fn searches<'a>(&'a self, _workspace: &'a Workspace) -> &'a [SearchRun] {
        &self.lanes
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let (layout, step) = (self.layout(workspace), workspace.step());
        for (lane, &area) in self.lanes.iter().zip(&layout.lanes) {
            let viewport = workspace.camera.viewport(area);
            workspace.view_of(lane, area, 1.0).draw(&viewport, theme, buffer);
            let title = Rect { y: area.y + viewport.headroom() - 1, height: 1, ..area };
            panes::race::title(lane, step, area.width, theme).render(title.intersection(buffer.area), buffer);
        }
        match layout.results {
            Results::Hidden => {}
            Results::Below(area) => panes::race::draw_table(&self.lanes, step, area, theme, buffer),
            Results::Beside(area) => panes::race::draw_cards(&self.lanes, step, area, theme, buffer),
        }
        Layers { overlay: Rect::ZERO, bulk: layout.lanes.into_iter().reduce(Rect::union).unwrap_or_default() }
    }

    /// Once the lanes have caught up, the timeline takes the status line's place.
    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        let behind = self.lanes.iter().find(|lane| lane.is_behind(workspace.step()))?;
        Some(behind.status(workspace.maze(), workspace.step()))
    }
}
