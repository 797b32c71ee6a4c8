//! `hedgerow sheet`.

mod selection;

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure, eyre};
use serde::Serialize;

use super::console::{Console, watched};
use super::exit::Exit;
use super::options::{Making, RouteFlags, Threads, UsualSizes, called, fresh_seed};
use super::values;
use crate::render::picture::{self, Paper, Puzzle};
use crate::{disk, words};
use selection::Selection;

const EXAMPLES: &str = "\
Examples:
  hedgerow sheet --count 30 -o set.pdf
  hedgerow sheet --size 12x12 --moves 30-40 --paper letter -o set.pdf
  hedgerow sheet --generator numbers --count 25 -o class/";

/// All the mazes are in memory at once.
const MOST_CELLS: usize = 1 << 26;
/// Sizes that fill an upright page, and whose costs and weights can be read.
const PAGEFUL: UsualSizes = UsualSizes { walls: (20, 26), tiles: (18, 23), jumps: (7, 7), graph: (4, 5) };

/// Make different mazes of like difficulty, with their answers
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("size", |size| size.help("Columns by rows, such as 40x20 [default: a pageful]")))]
#[command(mut_arg("seed", |seed| seed.help("The same seed always gives the same set [default: a new one]")))]
pub(super) struct SheetCommand {
    /// How many mazes
    #[arg(long, value_name = "N", default_value = "10", value_parser = count, allow_negative_numbers = true)]
    count: usize,
    /// How many moves each shortest path has [default: within 10% of the usual number]
    #[arg(long, value_name = "LOW-HIGH", value_parser = moves, allow_hyphen_values = true)]
    moves: Option<RangeInclusive<usize>>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    making: Making,
    #[command(flatten)]
    route: RouteFlags,
    /// FILE.pdf for pages to print, or FOLDER/ for a file a maze and key.csv
    #[arg(short, long, value_name = "PATH", help_heading = "Writing")]
    output: PathBuf,
    /// The format of the files in a folder [default: text that opens again]
    #[arg(long, value_name = "FORMAT", value_parser = values::writable_format(), help_heading = "Writing")]
    format: Option<&'static str>,
    /// The size of a PDF's pages [default: a4]
    #[arg(long, value_name = "SIZE", ignore_case = true, help_heading = "Writing")]
    paper: Option<PaperName>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum PaperName {
    A4,
    Letter,
}

/// A row of `key.csv`.
#[derive(Serialize)]
struct KeyRow {
    maze: usize,
    file: String,
    generator: String,
    size: String,
    loops: u8,
    seed: u64,
    start: String,
    goal: String,
    moves: usize,
    cost: String,
    path: String,
}

impl SheetCommand {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let is_folder = self.is_to_folder()?;
        let spec = self.making.spec(&self.route, |kind| PAGEFUL.of(kind))?;
        ensure!(
            self.count * spec.size.cells() <= MOST_CELLS,
            "a set may have {} cells in all; lower --count or --size",
            words::grouped(MOST_CELLS as u64)
        );
        let (seed, pool) = (self.making.seed.unwrap_or_else(fresh_seed), self.threads.pool()?);
        let selection = Selection { spec, seed, count: self.count, moves: self.moves.clone() };
        let puzzles = watched("Choosing mazes", |progress| pool.install(|| selection.choose(progress)))?;
        let note = if is_folder { self.write_folder(&puzzles, console) } else { self.write_pages(&puzzles) }?;
        note.inspect(|note| console.note(note));
        if !disk::is_stream(&self.output) {
            let (mazes, moves) = (words::counted(self.count as u64, "maze"), puzzles.iter().map(Puzzle::moves));
            let lengths = selection::describe(moves.clone().min().unwrap_or(0)..=moves.max().unwrap_or(0));
            console.print(&format!("Wrote {mazes} of {lengths} to {}\n", called(&self.output)))?;
        }
        if self.making.seed.is_none() {
            console.note(&format!("seed {seed}"));
        }
        Ok(Exit::Done)
    }

    /// Refuses an output that is neither a folder nor a PDF, and options that do not go with it.
    fn is_to_folder(&self) -> Result<bool> {
        let name = called(&self.output);
        if self.output.as_os_str().to_string_lossy().ends_with(std::path::is_separator) || self.output.is_dir() {
            ensure!(self.paper.is_none(), "--paper is for a PDF, and {name} is a folder; leave it out");
            ensure!(self.format != Some("gif"), "a sheet has nothing to animate; choose another --format");
            return Ok(true);
        }
        match (self.format, disk::extension(&self.output).as_deref()) {
            (Some("pdf"), _) | (None, Some("pdf")) => Ok(false),
            (Some(format), _) => bail!("--format {format} gives a file for each maze; give -o a folder, ending in /"),
            (None, _) => bail!("give -o a file ending in .pdf for pages to print, or a folder ending in /"),
        }
    }

    fn write_pages(&self, puzzles: &[Puzzle]) -> Result<Option<String>> {
        let paper = if self.paper == Some(PaperName::Letter) { Paper::Letter } else { Paper::A4 };
        disk::write(&self.output, Ok(watched("Drawing", |progress| picture::worksheet(puzzles, paper, progress))?))
    }

    fn write_folder(&self, puzzles: &[Puzzle], console: &Console) -> Result<Option<String>> {
        let folder: &Path = &self.output;
        fs::create_dir_all(folder).map_err(|error| eyre!("cannot make the folder {}: {error}", called(folder)))?;
        let (digits, extension) =
            (puzzles.len().to_string().len().max(2), self.format.map_or("txt", disk::extension_for));
        let (mut key, mut note) = (csv::Writer::from_writer(Vec::new()), None);
        watched("Writing", |progress| -> Result<()> {
            for (number, puzzle) in (1..).zip(puzzles) {
                progress.report(number as u64, puzzles.len() as u64)?;
                let file = format!("maze-{number:0digits$}.{extension}");
                note =
                    disk::export(&folder.join(&file), self.format, &puzzle.maze, None, console.ascii)?.or(note.take());
                key.serialize(key_row(number, file, puzzle))?;
            }
            Ok(())
        })?;
        disk::write(&folder.join("key.csv"), Ok((key.into_inner()?, note)))
    }
}

fn key_row(number: usize, file: String, puzzle: &Puzzle) -> KeyRow {
    let (maze, world) = (&puzzle.maze, puzzle.maze.world());
    let recipe = maze.recipe().expect("a generated maze has its recipe");
    let places: Vec<String> = puzzle.path.iter().map(|&node| world.place(node)).collect();
    KeyRow {
        maze: number,
        file,
        generator: recipe.generator.clone(),
        size: recipe.size.to_string(),
        loops: recipe.loops,
        seed: recipe.seed,
        start: world.place(maze.start()),
        goal: world.place(maze.goals()[0]),
        moves: puzzle.moves(),
        cost: words::decimal(puzzle.cost()),
        path: places.join(" "),
    }
}

fn count(text: &str) -> Result<usize, String> {
    values::within(text, "a whole number", 1..=1000)
}

fn moves(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (low, high) = text.split_once(['-', '–']).unwrap_or((text, text));
    match (low.trim().parse(), high.trim().parse()) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        (Ok(low), Ok(high)) => Err(format!("give the lower number first, as in {high}-{low}")),
        _ => Err("give the fewest and the most moves, such as 40-60, or one number".to_owned()),
    }
}
