//! The lesson: an algorithm run line by line, beside its pseudocode and its data structures.

mod kruskal;
mod kruskal_run;
mod partial_step;
mod pseudocode;
mod search;
mod subject;
pub(super) mod wording;

use std::time::Duration;

use ratatui::buffer::Buffer;

use self::kruskal::KruskalLesson;
use self::search::SearchLesson;
use self::subject::LessonSubject;
use super::mode::{Cause, Mode, Outcome, State};
use crate::render::{Theme, Tone};
use crate::replay::Construction;
use crate::terminal::Key::{self, Char};
use crate::terminal::{Arrow, Layers, Mouse, MouseAction};
use crate::tui::keys::table::{APP, HISTORY, LEAVE, MAZES, OPTIONS, SOLVER, TIMELINE, VIEW, WRITE};
use crate::tui::keys::{Action, KeyGroup, Keymap, bind};
use crate::tui::notice::Notice;
use crate::tui::panes::maze::MazePane;
use crate::tui::workspace::{Controls, Workspace};

#[rustfmt::skip]
pub(crate) static KEYS: Keymap = Keymap {
    groups: &[
        &KeyGroup("Follow the code", &[
            bind("←→", "line", "a line back, on", &[
                (Key::Arrow(Arrow::Left), Action::Line(false)), (Key::Arrow(Arrow::Right), Action::Line(true)),
                (Char('h'), Action::Line(false)), (Char('l'), Action::Line(true)),
            ]),
            SOLVER,
            bind("n", "quiz", "quiz: which is next?", &[(Char('n'), Action::Quiz)]),
            bind("i", "", "close the lesson", &[(Char('i'), Action::Lesson)]),
        ]),
        &TIMELINE, &OPTIONS, &VIEW, &MAZES, &WRITE, &HISTORY, &LEAVE, &APP,
    ],
    hints: &["←→", ", .", "↑↓", "space", "n", "a", "r", "g", "o", "z x", "+ -", "esc", "?"],
};

/// Steps a second, which is a line or two.
const READING_SPEED: f64 = 0.25;

pub(super) struct Lesson {
    subject: Box<dyn LessonSubject>,
    first_step: u64,
}

impl Lesson {
    pub(super) fn open(_workspace: &Workspace) -> Result<Box<dyn Mode>, &'static str> {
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

    fn step_line(&self, forwards: bool, workspace: &mut Controls) {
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
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        State {
            areas: workspace.layout.classroom(),
            steps: self.subject.steps(workspace),
            speed: Some(READING_SPEED),
            splits_steps: true,
            is_busy: workspace.timeline.is_moving() || self.subject.is_behind(workspace),
            latest: self.subject.latest(workspace),
            searches: self.subject.searches(workspace),
            ..State::with_keys(&KEYS, workspace)
        }
    }

    fn begin(&mut self, cause: Cause, workspace: &mut Controls) -> bool {
        workspace.pause_at(std::mem::take(&mut self.first_step));
        workspace.camera_mut().follows |= cause == Cause::Opened;
        cause == Cause::Opened || self.subject.survives(cause)
    }

    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        let (step, (line, count)) = (workspace.step(), self.line(workspace));
        match action {
            Action::Line(forwards) => self.step_line(forwards, workspace),
            // From the middle of a step, the next whole step is that one.
            Action::Step(true) if line + 1 < count => workspace.pause_at(step),
            Action::Lesson | Action::Leave if self.subject.searches(workspace).is_empty() => {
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
    fn mouse(&mut self, mouse: Mouse, _workspace: &mut Controls) -> Outcome {
        if mouse.action == MouseAction::Press { Outcome::Done } else { Outcome::Unhandled }
    }

    fn update(&mut self, _frame: Option<Duration>, workspace: &mut Controls) {
        self.subject.catch_up(self.line(workspace).0, workspace);
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let (areas, (line, _)) = (self.state(workspace).areas, self.line(workspace));
        self.subject.pane(line, workspace).draw(areas.stats, theme, buffer);
        let view = self.subject.view(line, areas.canvas, workspace);
        MazePane::tagged(view, "lesson", Tone::Accent).draw(workspace, areas, theme, buffer)
    }

    fn status(&self, workspace: &Workspace) -> Option<Notice> {
        Some(self.subject.explain(self.line(workspace).0, workspace))
    }
}
