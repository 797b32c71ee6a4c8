//! The options that several commands share, and what they mean.

use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure};
use rand::TryRng;
use rand::rngs::SysRng;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::console::{Console, watched};
use super::values;
use crate::format::{self, Format, Opened, ReadOptions};
use crate::generate::{GENERATORS, Generator};
use crate::progress::Progress;
use crate::render::picture::Scene;
use crate::search::{Heuristic, Report, SOLVERS, SearchOptions, Solver};
use crate::world::{Diagonal, Kind, Maze, Size};
use crate::{disk, words};

#[derive(Args)]
#[command(next_help_heading = "Reading a file")]
pub(super) struct Reading {
    /// Read the file in this format, whatever it looks like
    #[arg(long = "as", id = "as", value_name = "FORMAT", value_parser = values::readable_format())]
    format: Option<&'static Format>,
    /// The file that holds a road map's coordinates
    #[arg(long, value_name = "FILE")]
    pub(super) coords: Option<PathBuf>,
    /// The characters that are walls in a maze of blocks
    #[arg(long, value_name = "CHARS", value_parser = NonEmptyStringValueParser::new(), allow_hyphen_values = true)]
    wall: Option<String>,
}

impl Reading {
    /// One of these options that was given.
    pub(super) fn given(&self) -> Option<&'static str> {
        first_given([
            ("--as", self.format.is_some()),
            ("--coords", self.coords.is_some()),
            ("--wall", self.wall.is_some()),
        ])
    }

    pub(super) fn options(&self, route: &Route) -> ReadOptions {
        let Route { from, to, diagonal } = route.clone();
        ReadOptions { format: self.format, wall: self.wall.clone(), from, to, diagonal }
    }

    pub(super) fn open(&self, file: &Path, route: &Route) -> Result<Opened> {
        let input = loading(file, |progress| disk::load(file, self.coords.as_deref(), progress))?;
        Ok(watched("Reading", |_| format::read(&input, &self.options(route)))?)
    }
}

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Route")]
pub(super) struct Route {
    /// The start: X,Y from 0,0, a cell's number, or a node's id or name
    #[arg(long, value_name = "POS", allow_hyphen_values = true)]
    pub(super) from: Option<String>,
    /// The goal, written like the start
    #[arg(long, value_name = "POS", allow_hyphen_values = true)]
    pub(super) to: Option<String>,
    /// When a move on a tile map may be diagonal
    #[arg(long, value_name = "RULE", value_parser = values::diagonal())]
    pub(super) diagonal: Option<Diagonal>,
}

impl Route {
    fn suits(&self, kind: Kind) -> Result<()> {
        let is_possible = kind == Kind::Tiles || self.diagonal.is_none_or(|rule| rule == Diagonal::Never);
        ensure!(is_possible, "--diagonal is for tile maps, and this is a {}; leave it out", kind.noun());
        Ok(())
    }
}

// The file that a command searches, and the way through it.
#[derive(Args)]
pub(super) struct Subject {
    /// The maze; - is standard input
    file: PathBuf,
    #[command(flatten)]
    route: Route,
}

impl Subject {
    pub(super) fn open(&self, reading: &Reading) -> Result<Opened> {
        reading.open(&self.file, &self.route)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Making a maze")]
pub(super) struct Making {
    /// How to make the maze [default: kruskal]
    #[arg(long, value_name = "NAME", value_parser = values::generator())]
    generator: Option<&'static Generator>,
    /// Columns by rows, such as 40x20 [default: a screenful]
    #[arg(long, value_name = "WxH")]
    pub(super) size: Option<Size>,
    /// The same seed always gives the same maze [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// Open this share of the dead ends
    #[arg(long, value_name = "PERCENT", value_parser = values::percent, allow_negative_numbers = true)]
    loops: Option<u8>,
}

impl Making {
    /// One of these options that was given.
    pub(super) fn given(&self) -> Option<&'static str> {
        first_given([
            ("--generator", self.generator.is_some()),
            ("--size", self.size.is_some()),
            ("--seed", self.seed.is_some()),
            ("--loops", self.loops.is_some()),
        ])
    }

    /// The generator and its loops, if they go together and with the route.
    pub(super) fn plan(&self, route: &Route) -> Result<(&'static Generator, u8)> {
        let (generator, loops) = (self.generator.unwrap_or(GENERATORS[0]), self.loops.unwrap_or(0));
        let (name, noun) = (generator.name, generator.kind.noun());
        ensure!(loops == 0 || generator.takes_loops, "--loops does not apply to {name}, which makes a {noun}");
        route.suits(generator.kind)?;
        Ok((generator, loops))
    }
}

fn first_given<const N: usize>(options: [(&'static str, bool); N]) -> Option<&'static str> {
    options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
}

/// Standard input shows no progress: it would disturb whoever is typing, or the program that is filling the pipe.
pub(super) fn loading<T>(file: &Path, load: impl FnOnce(&Progress) -> T) -> T {
    if disk::is_stream(file) { load(&Progress::default()) } else { watched("Loading", load) }
}

/// What messages call a file.
pub(super) fn called(file: &Path) -> String {
    if disk::is_stream(file) { "standard input".to_owned() } else { words::printable(&file.to_string_lossy()) }
}

/// A seed that is short enough to read off the screen and type.
pub(super) fn fresh_seed() -> u64 {
    SysRng.try_next_u64().unwrap_or_else(|_| std::process::id().into()) % 1_000_000
}

#[derive(Args)]
#[command(next_help_heading = "Searching")]
pub(super) struct Searching {
    /// How to search [default: bfs where every move costs the same, otherwise astar]
    #[arg(long, value_name = "NAME", value_parser = values::solver())]
    solver: Option<&'static Solver>,
    #[command(flatten)]
    pub(super) estimating: Estimating,
}

impl Searching {
    /// The solver that was named, or the first that takes a heuristic if only that was given.
    pub(super) fn asked_for(&self) -> Result<Option<&'static Solver>> {
        let Some(option) = self.estimating.given() else { return Ok(self.solver) };
        let mut guided = SOLVERS.iter().copied().filter(|solver| solver.uses_heuristic);
        match self.solver {
            Some(solver) if !solver.uses_heuristic => {
                let names: Vec<_> = guided.map(|solver| solver.name).collect();
                bail!("{} has no use for {option}; leave it out, or choose one of {}", solver.name, names.join(", "))
            }
            named => Ok(named.or_else(|| guided.next())),
        }
    }

    pub(super) fn solver_for(&self, maze: &Maze) -> Result<&'static Solver> {
        let solver = self.asked_for()?.unwrap_or_else(|| Solver::default_for(maze));
        if let Err(need) = (solver.applies)(maze) {
            let others = SOLVERS.iter().filter(|other| (other.applies)(maze).is_ok());
            let names: Vec<_> = others.map(|other| other.name).collect();
            bail!(
                "{} {need}\nFor this {}, choose one of {}",
                solver.name,
                maze.world().kind().noun(),
                names.join(", ")
            );
        }
        Ok(solver)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Searching")]
pub(super) struct Estimating {
    /// How to estimate the cost to the goal [default: auto, which never overestimates]
    #[arg(long, value_name = "NAME", value_parser = values::heuristic())]
    heuristic: Option<Heuristic>,
    /// Multiply the estimate; above 1 is quicker but may miss the shortest path [default: 1]
    #[arg(long, value_name = "W", value_parser = values::weight, allow_negative_numbers = true)]
    weight: Option<f64>,
}

impl Estimating {
    fn given(&self) -> Option<&'static str> {
        first_given([("--heuristic", self.heuristic.is_some()), ("--weight", self.weight.is_some())])
    }

    pub(super) fn tuning(&self) -> SearchOptions {
        let usual = SearchOptions::default();
        SearchOptions {
            heuristic: self.heuristic.unwrap_or(usual.heuristic),
            weight: self.weight.unwrap_or(usual.weight),
        }
    }

    /// The heuristic and its weight in words, unless they are the usual ones.
    pub(super) fn describe(&self, maze: &Maze) -> Option<String> {
        let tuning = self.tuning();
        let warning = if tuning.can_overestimate(maze) { " (can overestimate)" } else { "" };
        self.given().map(|_| format!("{}, weight {}{warning}", tuning.heuristic.name(), tuning.weight))
    }

    /// Runs a solver against the clock.
    pub(super) fn trial(&self, maze: &Maze, solver: &Solver) -> Result<Report> {
        let (tuning, began) = (self.tuning(), Instant::now());
        let doing = format!("Solving with {}", solver.name);
        Ok(watched(&doing, |progress| Report::run(maze, solver, &tuning, progress, &|| began.elapsed()))?)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Writing")]
pub(super) struct Writing {
    /// The file to write; - is standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The format to write [default: what the extension says]
    #[arg(long, value_name = "FORMAT", value_parser = values::writable_format())]
    format: Option<&'static str>,
}

impl Writing {
    pub(super) fn is_asked_for(&self) -> bool {
        self.output.is_some() || self.format.is_some()
    }

    pub(super) fn is_to_file(&self) -> bool {
        self.output.as_deref().is_some_and(|path| !disk::is_stream(path))
    }

    pub(super) fn write(&self, maze: &Maze, scene: Option<&Scene>, console: &Console) -> Result<()> {
        let path = self.output.as_deref().unwrap_or(Path::new("-"));
        let export = || disk::export(path, self.format, maze, scene, console.ascii);
        // A progress bar would tear what is being printed.
        let note = if self.is_to_file() { watched("Writing", |_| export()) } else { export() }?;
        note.inspect(|note| console.note(note));
        Ok(())
    }
}

#[derive(Args)]
#[command(next_help_heading = None::<&str>)]
pub(super) struct Threads {
    /// How many threads to use; the result never depends on it [default: every core]
    #[arg(long, value_name = "N", value_parser = values::threads, allow_negative_numbers = true)]
    threads: Option<usize>,
}

impl Threads {
    pub(super) fn pool(&self) -> Result<ThreadPool> {
        Ok(ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build()?)
    }
}
