//! Any step of a search as a `Scene`, for the commands and the app alike.

use color_eyre::Result;

use super::animation::animate_search;
use super::scene::{Annotation, Scene};
use super::zones::final_zones;
use crate::progress::{Cancelled, Progress};
use crate::replay::{Replay, Scale};
use crate::search::{Report, SearchOptions, Solver};
use crate::words;
use crate::world::Maze;

/// How much of a search is drawn.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Detail {
    /// None of it, as in a question.
    Maze,
    Path,
    /// The path, the explored nodes and the frontier.
    #[default]
    Search,
}

/// What the user wants a picture to show.
#[derive(Clone, Default)]
pub(crate) struct Show {
    pub(crate) detail: Detail,
    pub(crate) annotations: Vec<Annotation>,
    /// Whether h is written at the nodes that the search has not reached, too.
    pub(crate) has_every_estimate: bool,
    /// Whether the user has asked for more than a route on the original picture would show.
    pub(crate) needs_search: bool,
}

pub(crate) struct SearchPictures<'a> {
    pub(crate) maze: &'a Maze,
    pub(crate) solver: &'static Solver,
    pub(crate) options: &'a SearchOptions,
    pub(crate) report: &'a Report,
    /// What the search is called, and what came of it.
    pub(crate) caption: (&'a str, String),
    pub(crate) show: &'a Show,
    /// One that is at hand. Otherwise the solver is run again, since watching it would have spoilt its timing.
    pub(crate) replay: Option<Replay>,
}

impl SearchPictures<'_> {
    /// The scene after so many steps.
    pub(crate) fn still(mut self, step: u64, progress: &Progress) -> Result<Scene, Cancelled> {
        if self.replay.is_some() || step < self.report.steps || !self.show.annotations.is_empty() {
            self.record_to(step, progress)?;
        } else if self.show.detail == Detail::Search {
            let scale = Scale::of(&Replay::logging(0, self.maze, self.solver, self.options), self.report);
            let Scene { zones, shades, scale, .. } =
                final_zones(self.maze, (self.solver, self.options), scale, progress)?;
            return Ok(Scene { zones, shades, scale, ..self.scene(step) });
        }
        Ok(self.scene(step))
    }

    /// A GIF of the search up to a step, and what its frames have no room for.
    pub(crate) fn animation(mut self, last: u64, progress: &Progress) -> Result<(Vec<u8>, Option<String>)> {
        if self.show.detail == Detail::Search || last < self.report.steps || !self.show.annotations.is_empty() {
            self.record_to(last, progress)?;
        }
        animate_search(self.maze, last, &|step| self.scene(step), progress)
    }

    fn record_to(&mut self, step: u64, progress: &Progress) -> Result<(), Cancelled> {
        let replay = self.replay.get_or_insert_with(|| Replay::new(self.maze, self.solver, self.options));
        while let before = replay.recorded()
            && before < step
        {
            progress.report(before, step)?;
            replay.record_to(self.maze, step, 1 << 16);
            if replay.recorded() == before {
                break;
            }
        }
        Ok(())
    }

    fn scene(&self, step: u64) -> Scene {
        let (Self { maze, report, show, caption: (name, outcome), .. }, world) = (self, self.maze.world());
        let is_over = step == report.steps;
        let moment = self.replay.as_ref().map(|replay| replay.at(step));
        let mut scene = match moment {
            Some(moment) => Scene::of_search(world, moment, is_over.then_some(&report.path[..])),
            None => Scene { path: report.path.clone(), ..Scene::default() },
        };
        scene.caption = match is_over {
            true => format!("{name}: {outcome}"),
            false => format!("{name}: step {} of {}", words::grouped(step), words::grouped(report.steps)),
        };
        match show.detail {
            Detail::Maze => scene = Scene::default(),
            Detail::Path => scene.zones.clear(),
            Detail::Search => {
                self.replay.iter().for_each(|replay| scene.shade(Scale::of(replay, report), replay.at(step)));
            }
        }
        scene.annotations = show.annotations.clone();
        scene.needs_search = show.needs_search || !is_over;
        let estimator = || self.solver.estimator(maze, self.options);
        if scene.wants_values(world) {
            let estimate = show.has_every_estimate.then(estimator);
            let estimate = estimate.as_ref().map(|estimate| estimate as &dyn Fn(_) -> _);
            scene.gather_values(world, moment.filter(|_| show.detail != Detail::Maze), estimate);
        }
        scene
    }
}
