//! The lesson: an algorithm run line by line, beside its pseudocode and its data structures.

mod kruskal;
mod kruskal_run;
mod partial_step;
mod pseudocode;
mod search;
mod subject;
pub(super) mod wording;

use ratatui::buffer::Buffer;

use self::kruskal::KruskalLesson;
use self::search::SearchLesson;
use self::subject::LessonSubject;
use super::mode::{Cause, Mode, Outcome};
use crate::render::{Theme, Tone};
use crate::replay::Construction;
use crate::terminal::{Layers, Mouse, MouseAction};
use crate::tui::keys::{Action, Context};
use crate::tui::layout::Areas;
use crate::tui::notice::Notice;
use crate::tui::panes::maze::MazePane;
use crate::tui::search_run::SearchRun;
use crate::tui::workspace::Workspace;
use crate::world::Node;

/// Steps a second, which is a line or two.
const READING_SPEED: f64 = 0.25;

pub(super) struct Lesson {
    subject: Box<dyn LessonSubject>,
    first_step: u64,
}

impl Lesson {
    pub(super) fn open(_workspace: &mut Workspace) -> Result<Box<dyn Mode>, &'static str> {
        Ok(Self::of_search(0))
    }

    pub(super) fn of_search(first_step: u64) -> Box<dyn Mode> {
        Box::new(Self { subject: Box::new(SearchLesson), first_step })
    }

    pub(super) fn of_kruskal_on_walls(construction: Box<Construction>, first_step: u64) -> Box<dyn Mode> {
        Box::new(Self { subject: Box::new(KruskalLesson::of_walls(construction)), first_step })
    }

    pub(super) fn of_kruskal_on_roads(workspace: &Workspace) -> Box<dyn Mode> {
        Box::new(Self { subject: Box::new(KruskalLesson::of_roads(workspace.document.maze.clone())), first_step: 0 })
    }

    /// The line on show, and how many its step runs.
    fn line(&self, workspace: &Workspace) -> (usize, usize) {
        let count = self.subject.lines_in(workspace.step(), workspace);
        (workspace.timeline.part_of(count), count)
    }

    fn step_line(&self, forwards: bool, workspace: &mut Workspace) {
        let (step, (line, count)) = (workspace.step(), self.line(workspace));
        match forwards {
            true if line + 1 < count => workspace.pause_within(step, line + 1, count),
            true => workspace.pause_within(step + 1, 0, self.subject.lines_in(step + 1, workspace)),
            false if line > 0 => workspace.pause_within(step, line - 1, count),
            false => workspace.pause_at(step.saturating_sub(1)),
        }
    }
}

impl Mode for Lesson {
    fn enter(&mut self, workspace: &mut Workspace) {
        workspace.pause_at(self.first_step);
        workspace.camera.follows = true;
    }

    fn restart(&mut self, cause: Cause, workspace: &mut Workspace) -> bool {
        workspace.pause_at(0);
        self.subject.survives(cause)
    }

    fn context(&self, _workspace: &Workspace) -> Context {
        Context::Lesson
    }

    fn areas(&self, workspace: &Workspace) -> Areas {
        workspace.layout.classroom()
    }

    fn steps(&self, workspace: &Workspace) -> Option<u64> {
        self.subject.steps(workspace)
    }

    fn splits_steps(&self) -> bool {
        true
    }

    fn natural_speed(&self, _steps: f64, _workspace: &Workspace) -> f64 {
        READING_SPEED
    }

    fn act(&mut self, action: Action, workspace: &mut Workspace) -> Outcome {
        let (step, (line, count)) = (workspace.step(), self.line(workspace));
        match action {
            Action::Line(forwards) => self.step_line(forwards, workspace),
            // From the middle of a step, the next whole step is that one.
            Action::Step(true) if line + 1 < count => workspace.pause_at(step),
            Action::Lesson | Action::Leave if self.searches(workspace).is_empty() => {
                workspace.rewind();
                return Outcome::Leave;
            }
            Action::Lesson | Action::Leave => {
                workspace.pause_at(step);
                return Outcome::Leave;
            }
            _ => return Outcome::Unhandled,
        }
        Outcome::Done
    }

    /// There is no cursor, so a press only begins a pan.
    fn mouse(&mut self, mouse: Mouse, _workspace: &mut Workspace) -> Outcome {
        if mouse.action == MouseAction::Press { Outcome::Done } else { Outcome::Unhandled }
    }

    fn catch_up(&mut self, workspace: &mut Workspace) {
        self.subject.catch_up(self.line(workspace).0, workspace);
    }

    fn is_busy(&self, workspace: &Workspace) -> bool {
        workspace.timeline.is_moving() || self.subject.is_behind(workspace)
    }

    fn latest(&self, workspace: &Workspace) -> Vec<Node> {
        self.subject.latest(workspace)
    }

    fn searches<'a>(&'a self, workspace: &'a Workspace) -> &'a [SearchRun] {
        self.subject.searches(workspace)
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let (areas, (line, _)) = (self.areas(workspace), self.line(workspace));
        self.subject.pane(line, workspace).draw(areas.stats, theme, buffer);
        let view = self.subject.view(line, areas.canvas, workspace);
        MazePane::tagged(view, "lesson", Tone::Accent).draw(workspace, areas, theme, buffer)
    }

    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        Some(self.subject.explain(self.line(workspace).0, workspace))
    }
}
