//! `hedgerow sheet`.

mod folder;
mod selection;

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure};

use super::console::{Console, watched};
use super::exit::Exit;
use super::options::{Making, RouteFlags, Threads, UsualSizes, called, fresh_seed};
use super::values;
use crate::render::picture::{self, Paper, Puzzle};
use crate::world::{Shape, Size};
use crate::{disk, words};
use folder::Folder;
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
    #[arg(value_parser = PossibleValuesParser::new(Paper::ALL.map(Paper::name)).map(paper))]
    paper: Option<Paper>,
}

impl SheetCommand {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let is_folder = self.is_to_folder()?;
        let pageful = pageful(self.making.shape()?)?;
        let spec = self.making.spec(&self.route, |kind| pageful.of(kind))?;
        ensure!(
            self.count * spec.size.cells() <= MOST_CELLS,
            "a set may have {} cells in all; lower --count or --size",
            words::grouped(MOST_CELLS as u64)
        );
        let seed = self.making.seed.unwrap_or_else(fresh_seed);
        let folder = is_folder.then_some(Folder { path: &self.output, format: self.format, ascii: console.ascii });
        let selection = Selection { spec, seed, count: self.count, moves: self.moves.clone(), folder };
        let puzzles = watched("Choosing mazes", |progress| self.threads.run(|| selection.choose(progress)))?;
        if let Some(folder) = folder {
            let route = self.route.options()?;
            let asks_for_ends = route.from.is_some() || route.to.is_some() || route.farthest_ends;
            folder.check_keeps(&puzzles[0].maze, asks_for_ends, route.diagonal.is_some())?;
            watched("Writing", |progress| folder.write(&puzzles, progress))?.iter().for_each(|note| console.note(note));
        } else {
            let paper = self.paper.unwrap_or(Paper::A4);
            let pages = watched("Drawing", |progress| picture::worksheet(&puzzles, paper, progress));
            disk::write(&self.output, pages.map(|bytes| (bytes, None)))?;
        }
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
}

/// Words lie along the page, and their strokes must be several cells wide to hold a maze.
fn pageful(shape: &Shape) -> Result<UsualSizes> {
    if shape.mask.as_ref().is_none_or(|mask| mask.name() != "text") {
        return Ok(PAGEFUL);
    }
    let width = u64::from(2 * shape.roomy(Size::new(5, 3)?).width()).clamp(50, 100);
    Ok(UsualSizes { walls: (width, width * 3 / 5), ..PAGEFUL })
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

fn paper(name: String) -> Paper {
    if name.eq_ignore_ascii_case(Paper::Letter.name()) { Paper::Letter } else { Paper::A4 }
}
