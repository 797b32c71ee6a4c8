//! Watching a generator build the maze, which leads on to its search.

use std::time::Duration;

use ratatui::buffer::Buffer;

use super::lesson::Lesson;
use super::mode::{Mode, Outcome, SLOWEST, State};
use crate::generate::Generator;
use crate::render::{BuildOverlay, Theme, View};
use crate::replay::Construction;
use crate::terminal::Layers;
use crate::tui::job::Job;
use crate::tui::keys::Action;
use crate::tui::notice::Notice;
use crate::tui::panes;
use crate::tui::panes::maze::MazePane;
use crate::tui::panes::stats::{Stat, StatsPane};
use crate::tui::workspace::{Controls, Workspace};
use crate::world::Recipe;

const SECONDS: f64 = 2.0;

pub(crate) struct Carve(Job<Box<Construction>>);

impl Carve {
    pub(crate) fn new(construction: Box<Construction>) -> Self {
        Self(Job::done(construction))
    }

    pub(super) fn open(workspace: &Workspace) -> Result<Box<dyn Mode>, &'static str> {
        let recipe = workspace.maze().recipe().cloned();
        let (generator, recipe) = recipe
            .and_then(|Recipe { generator, size, seed, loops, shape }| {
                // A file's recipe may ask for what its generator cannot do.
                let generator = Generator::named(&generator)?;
                Some((generator, generator.shaped_recipe(&shape, size, seed, loops).ok()?))
            })
            .ok_or("Only a generated maze, unedited, has a building to watch. r makes one.")?;
        if !Construction::is_watchable(generator, recipe.size) {
            return Err("This maze is too large to watch being built. g makes a smaller one.");
        }
        Ok(Box::new(Self(Job::new(move |progress| Construction::record(generator, &recipe, progress).map(Box::new)))))
    }
}

impl Mode for Carve {
    fn state<'a>(&'a self, workspace: &'a Workspace) -> State<'a> {
        let (built, is_paused) = (self.0.get(), workspace.timeline.paused);
        let steps = built.map(|built| built.steps());
        State {
            steps,
            speed: steps.map(|steps| (steps as f64 / SECONDS).max(SLOWEST)),
            is_busy: !is_paused || self.0.is_pending(),
            is_over: !is_paused && workspace.timeline.is_at_end(),
            latest: built.filter(|_| is_paused).map(|built| built.heads()).unwrap_or_default(),
            ..State::watching(workspace)
        }
    }

    /// `enter` and `end` are for the search, and the step after the last is the search's first.
    fn act(&mut self, action: Action, workspace: &mut Controls) -> Outcome {
        match action {
            Action::Pause => {
                workspace.timeline_mut().paused ^= true;
                return Outcome::Done;
            }
            Action::Lesson if workspace.maze().recipe().is_some_and(|recipe| recipe.generator == "kruskal") => {
                let lesson = |built| Outcome::Enter(Lesson::of_kruskal_on_walls(built, workspace.step()));
                return self.0.take(workspace.host.patience).map_or(Outcome::Done, lesson);
            }
            Action::Again => workspace.rewind(),
            Action::Last => workspace.seek(u64::MAX),
            Action::Step(true) | Action::Stride(true) if workspace.timeline.is_at_end() => {
                workspace.rewind();
                workspace.timeline_mut().paused = true;
            }
            _ => return Outcome::Unhandled,
        }
        Outcome::Leave
    }

    fn update(&mut self, _frame: Option<Duration>, workspace: &mut Controls) {
        if let Some(built) = self.0.poll(workspace.host.patience) {
            built.seek(workspace.timeline.wanted_step());
        }
    }

    fn draw(&self, workspace: &Workspace, theme: Theme, buffer: &mut Buffer) -> Layers {
        let mut view = workspace.unmarked_view();
        if let Some(built) = self.0.get() {
            view = View { world: built.world(), density: None, overlay: Box::new(BuildOverlay::new(built)), ..view };
        }
        let figures = self.0.get().map(|built| built.figures()).unwrap_or_default();
        let stats = |pane: &mut StatsPane| pane.stats(figures.into_iter().map(|(label, n)| Stat::count(label, n)));
        panes::draw_three(
            workspace,
            self.state(workspace).areas,
            MazePane::watching(view, workspace),
            stats,
            theme,
            buffer,
        )
    }

    fn status(&self, _workspace: &Workspace) -> Option<Notice> {
        Some(Notice::plain(self.0.get().map_or_else(|| self.0.describe("Preparing"), |built| built.explain())))
    }
}
