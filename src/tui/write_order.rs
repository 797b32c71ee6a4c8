//! What `w` is to write, and the work of writing it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use color_eyre::Result;
use color_eyre::eyre::{OptionExt, ensure, eyre};

use super::algorithm::Runnable;
use crate::disk::{self, Written};
use crate::generate::Generator;
use crate::progress::Progress;
use crate::render::picture::{self, Annotation, Detail, Paper, SearchPictures, Show, Trace, TraceFormat};
use crate::search::SearchOptions;
use crate::world::Maze;

#[derive(Clone)]
pub(super) struct WriteOrder {
    pub(super) path: PathBuf,
    pub(super) content: Content,
    pub(super) may_overwrite: bool,
}

#[derive(Clone)]
pub(super) enum Content {
    /// In the format named, or else the extension's.
    Maze(Option<&'static str>),
    /// The search as it stands.
    Picture(Show),
    /// The whole search.
    Animation(Show),
    Steps(TraceFormat),
    Carving,
    Page(Paper),
}

impl Content {
    /// Whether each search on show has a file of its own.
    pub(super) fn is_of_search(&self) -> bool {
        match self {
            Self::Picture(show) => show.detail != Detail::Maze,
            Self::Animation(_) | Self::Steps(_) => true,
            Self::Maze(_) | Self::Carving | Self::Page(_) => false,
        }
    }
}

/// All that a job needs of the app in order to write.
pub(super) struct Writer {
    pub(super) maze: Arc<Maze>,
    pub(super) content: Content,
    pub(super) options: SearchOptions,
    /// The step on show.
    pub(super) step: u64,
    pub(super) ascii: bool,
}

impl Writer {
    /// The answer is a note on what the file leaves out.
    pub(super) fn write(&self, path: &Path, algorithm: &dyn Runnable, progress: &Progress) -> Result<Option<String>> {
        disk::write(path, self.encode(path, algorithm, progress))
    }

    fn encode(&self, path: &Path, algorithm: &dyn Runnable, progress: &Progress) -> Result<Written> {
        const COLUMNS: usize = 100;
        let (maze, solver, options) = (&*self.maze, algorithm.solver(), &self.options);
        let show = match &self.content {
            Content::Maze(format) => return disk::encode(path, *format, maze, None, self.ascii),
            Content::Page(paper) => return Ok((picture::puzzle_page(maze, *paper)?, None)),
            Content::Carving => return carving(maze, progress),
            Content::Steps(format) => {
                let table = Trace::record(maze, solver, options, None)?.text(maze.world(), *format, false, COLUMNS)?;
                let note = format.caveat(&table);
                return Ok((table.into_bytes(), note));
            }
            Content::Picture(show) | Content::Animation(show) => show,
        };
        let mut show = show.clone();
        if show.has_every_estimate {
            Annotation::H.applies(maze, solver).map_err(|obstacle| eyre!(obstacle))?;
        }
        show.annotations.retain(|annotation| annotation.applies(maze, solver).is_ok());
        let recording = algorithm.record(maze, options, progress, Duration::default)?;
        let report = &recording.report;
        let outcome = algorithm.review().map_or_else(|| report.headline(), |review| review.headline.clone());
        let (caption, replay) = ((algorithm.label(), outcome), Some(recording.replay));
        let pictures = SearchPictures { maze, solver, options, report, caption, show: &show, replay };
        if let Content::Animation(_) = self.content {
            return pictures.animation(report.steps, progress);
        }
        disk::encode(path, None, maze, Some(&pictures.still(self.step.min(report.steps), progress)?), self.ascii)
    }
}

/// The generator that made a maze, unless that has been edited since.
pub(super) fn generator_of(maze: &Maze) -> Option<&'static Generator> {
    Generator::named(&maze.recipe()?.generator)
}

fn carving(maze: &Maze, progress: &Progress) -> Result<Written> {
    let (generator, recipe) = generator_of(maze).zip(maze.recipe()).ok_or_eyre("no generator made this maze")?;
    // A file may name any recipe.
    let recipe = &generator.shaped_recipe(&recipe.shape, recipe.size, recipe.seed, recipe.loops)?;
    let made = generator.build(recipe, progress)?;
    let (made, own) = (made.world(), maze.world());
    let is_same = made.kind() == own.kind() && (made.size(), made.node_count()) == (own.size(), own.node_count());
    ensure!(is_same, "this is not the maze that its seed gives");
    picture::animate_carving(maze, generator, recipe, progress)
}
