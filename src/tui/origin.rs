//! Where a maze comes from, and the work of fetching it.

use std::path::PathBuf;
use std::sync::Arc;

use super::disk_file::DiskFile;
use super::document::Document;
use super::job::Job;
use super::recovery;
use crate::disk;
use crate::format::{self, Input, ReadOptions};
use crate::generate::Generator;
use crate::progress::{Cancelled, Progress};
use crate::replay::Construction;
use crate::samples::Sample;
use crate::words;
use crate::world::{Diagonal, EndpointError, Graph, Jumps, Kind, Maze, Names, Point, Recipe, Size, Tiles};
use crate::world::{Walls, World};

#[derive(Clone)]
pub(super) enum Origin {
    Generated {
        generator: &'static Generator,
        recipe: Recipe,
        options: ReadOptions,
        watched: bool,
    },
    File {
        path: PathBuf,
        coords: Option<PathBuf>,
        options: ReadOptions,
    },
    /// Bytes already in memory, such as a file that the user has been asked about.
    Bytes(Import),
    Recovered(PathBuf),
    Empty {
        kind: Kind,
        size: Size,
    },
}

/// A file in memory, and the ways to read it.
#[derive(Clone)]
pub(super) struct Import {
    pub(super) input: Arc<Input>,
    file: Option<DiskFile>,
    pub(super) options: ReadOptions,
    /// Why the user was asked; empty if the file opened by itself.
    pub(super) cause: String,
    /// What each answer means, and its options.
    pub(super) readings: Vec<(String, ReadOptions)>,
}

impl Import {
    fn new(input: Input, file: Option<DiskFile>, options: ReadOptions) -> Self {
        Self { input: Arc::new(input), file, options, cause: String::new(), readings: Vec::new() }
    }

    pub(super) fn read(mut self) -> Loaded {
        match format::read(&self.input, &self.options) {
            Ok(opened) => {
                let note = Some(format!("Read as {}", opened.describe()));
                let mut document = Box::new(Document::new(opened.maze, self.input.main.name.clone()));
                document.format = Some(opened.format.name);
                document.notes = opened.notes;
                self.file.clone().into_iter().for_each(|file| document.set_file(file));
                Loaded::Maze { document, construction: None, note }
            }
            Err(error) if error.readings().is_empty() => failed(error.cause()),
            Err(error) => {
                let reading = |reading: &format::Reading| (reading.meaning.clone(), self.options.with(&reading.flags));
                (self.cause, self.readings) = (error.cause(), error.readings().iter().map(reading).collect());
                Loaded::Ambiguous(Box::new(self))
            }
        }
    }
}

pub(super) enum Loaded {
    Maze {
        document: Box<Document>,
        construction: Option<Box<Construction>>,
        note: Option<String>,
    },
    /// The file can be read in several ways, or only in one that the user must agree to.
    Ambiguous(Box<Import>),
    Failed(String),
}

impl Origin {
    pub(super) fn sample(sample: &Sample) -> Self {
        let main = format::Source { name: sample.name.to_owned(), bytes: sample.bytes.to_vec() };
        Self::Bytes(Import::new(Input { main, companion: None }, None, ReadOptions::default()))
    }

    /// For the status line while it is on its way.
    pub(super) fn doing(&self) -> String {
        match self {
            Self::Generated { recipe, .. } => format!("Generating {} {}", recipe.generator, recipe.size),
            Self::File { path, .. } => format!("Reading {}", words::printable(&path.to_string_lossy())),
            _ => "Reading".to_owned(),
        }
    }

    pub(super) fn fetch(self) -> Job<Loaded> {
        Job::new(move |progress| self.load(progress))
    }

    fn load(self, progress: &Progress) -> Result<Loaded, Cancelled> {
        let loaded = |path: &PathBuf, coords: Option<PathBuf>, options: ReadOptions| {
            let file = (!disk::is_stream(path)).then(|| DiskFile::at(path.clone()));
            let input = disk::load(path, coords.as_deref(), progress);
            // Parsing has no measure of its own, and "100%" for all that time would be untrue.
            _ = progress.report(0, 0);
            input.map_or_else(failed, |input| Import::new(input, file, options).read())
        };
        Ok(match self {
            Self::Generated { generator, recipe, options, watched } => {
                let mut maze = generator.build(&recipe, progress)?;
                if let Err(error) = options.reroute(&mut maze) {
                    return Ok(failed(error));
                }
                let watched = watched && Construction::is_watchable(generator, recipe.size);
                let construction = watched.then(|| Construction::record(generator, &recipe, progress)).transpose()?;
                let document = Box::new(Document::new(maze, format!("{}-{}", recipe.generator, recipe.seed)));
                Loaded::Maze { document, construction: construction.map(Box::new), note: None }
            }
            Self::File { path, coords, options } => loaded(&path, coords, options),
            Self::Bytes(import) => import.read(),
            Self::Recovered(path) => match loaded(&path, None, ReadOptions::default()) {
                Loaded::Maze { document, .. } => {
                    let mut document = Document::new(Arc::unwrap_or_clone(document.maze), recovery::name_of(&path));
                    document.recovered_from = Some(path);
                    document.mark_unsaved();
                    let note =
                        Some("Recovered your edits. They are still unsaved: w writes them to a file.".to_owned());
                    Loaded::Maze { document: Box::new(document), construction: None, note }
                }
                other => other,
            },
            Self::Empty { kind, size } => empty(kind, size).map_or_else(failed, |maze| Loaded::Maze {
                document: Box::new(Document::new(maze, "untitled".into())),
                construction: None,
                note: None,
            }),
        })
    }
}

fn failed(error: impl ToString) -> Loaded {
    Loaded::Failed(error.to_string())
}

fn empty(kind: Kind, size: Size) -> Result<Maze, EndpointError> {
    let world = match kind {
        Kind::Walls | Kind::Shaped => World::Walls(Walls::open(size)),
        Kind::Tiles => World::Tiles(Tiles::new(size, vec![1; size.cells()], Diagonal::Never)),
        Kind::Jumps => World::Jumps(Jumps::new(size, vec![1; size.cells()])),
        Kind::Graph => {
            let corners = vec![Point { x: 0.0, y: size.height().into() }, Point { x: size.width().into(), y: 0.0 }];
            World::Graph(Graph::new(Names::Numbered { first: 0, count: 2 }, Some(corners), Vec::new()))
        }
    };
    let last = world.node_count() as u32 - 1;
    Maze::new(world, 0, vec![last])
}
