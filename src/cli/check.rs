//! `hedgerow check`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use color_eyre::Result;
use color_eyre::eyre::ensure;
use rayon::prelude::*;
use serde::Serialize;

use super::Exit;
use super::console::{Console, watched};
use super::marking::{MarkingJson, Places, both_paths, headline};
use super::options::{Reading, Subject, called};
use crate::format::Opened;
use crate::mark::{self, Marker, Marking, Verdict};
use crate::progress::Progress;
use crate::render::plain::Align::{Left, Right};
use crate::{disk, words};

const EXAMPLES: &str = "\
Examples:
  python3 solver.py < maze.txt | hedgerow check maze.txt -
  hedgerow check maze.txt answers/*.txt --format csv > marks.csv
  hedgerow check maze.txt --log expanded.txt --solver astar

Exit status: 0 all are right, 1 some are not, 2 a bad maze or usage.";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum SheetFormat {
    Table,
    Csv,
}

/// Mark the paths that other programs printed, or the order of their search
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Check {
    /// Print one JSON object a line for each answer
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Print a mark sheet [default: a table, if there are several answers]
    #[arg(long, value_name = "FORMAT", value_enum)]
    format: Option<SheetFormat>,
    #[command(flatten)]
    places: Places,
    #[command(flatten)]
    subject: Subject,
    /// What a program printed: places, moves, a drawing, or "no path"; - is standard input
    #[arg(value_name = "ANSWER", required = true, help_heading = None::<&str>)]
    answers: Vec<PathBuf>,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct SheetRow<'a> {
    file: &'a str,
    #[serde(flatten)]
    marking: MarkingJson<'a>,
}

impl Check {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let files = &self.answers;
        let streams =
            files.iter().map(PathBuf::as_path).chain([self.subject.file()]).filter(|file| disk::is_stream(file));
        ensure!(streams.count() <= 1, "standard input can be read only once; name a file in place of one -");
        let opened = self.subject.open(&self.reading, console)?;
        let marker = watched("Solving", |_| Marker::new(&opened.maze, self.places.axes()));
        let mark = |file: &PathBuf| match disk::load_source(file, &Progress::default()) {
            Ok(source) => marker.mark(&mark::decode(&source.bytes)),
            Err(error) => Marking::new(Verdict::Unreadable, error.to_string()),
        };
        let markings: Vec<Marking> = files.par_iter().map(mark).collect();
        let rows = || files.iter().map(PathBuf::as_path).zip(&markings);
        match (self.format, &markings[..]) {
            _ if self.json => rows().try_for_each(|(file, marking)| {
                let marking = MarkingJson::new(marking, marker.best.as_ref());
                console.print_json(&SheetRow { file: &file.to_string_lossy(), marking })
            })?,
            (None, [marking]) => console.print(&report(&opened, &marker, marking, console))?,
            (Some(SheetFormat::Csv), _) => {
                disk::print(&csv(rows().map(|(file, marking)| cells(file, marking, &marker)))?)?
            }
            _ => {
                let heading = ["File", "Verdict", "Step", "Cost", "Best", "Reason"];
                let cells = rows().map(|(file, marking)| cells(file, marking, &marker));
                let table = console.table(heading, [Left, Left, Right, Right, Right, Left], cells);
                let right = markings.iter().filter(|marking| marking.verdict == Verdict::Right).count();
                console.print(&format!("{}\n\n{table}\n{right} of {} right\n", opened.describe(), markings.len()))?;
            }
        }
        Ok(if markings.iter().all(|marking| marking.verdict == Verdict::Right) { Exit::Done } else { Exit::Unmet })
    }
}

fn report(opened: &Opened, marker: &Marker, marking: &Marking, console: &Console) -> String {
    let figures = [("Maze", Some(opened.describe())), ("Read as", marking.reading.clone())];
    let best = marker.best.as_ref().filter(|_| marking.verdict != Verdict::Unreadable);
    console.summary(&headline(marking, console), figures) + &both_paths(&opened.maze, marking, best, console)
}

fn cells(file: &Path, marking: &Marking, marker: &Marker) -> [String; 6] {
    let [cost, best] = [marking.cost, marker.best.as_ref().map(|best| best.cost)].map(|cost| cost.map(words::decimal));
    let step = marking.step.map(|step| step.to_string());
    [Some(called(file)), Some(marking.verdict.name().to_owned()), step, cost, best, Some(marking.reason.clone())]
        .map(Option::unwrap_or_default)
}

fn csv(rows: impl Iterator<Item = [String; 6]>) -> Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    csv.write_record(["file", "verdict", "step", "cost", "best", "reason"])?;
    for row in rows {
        csv.write_record(row.map(words::spreadsheet_text))?;
    }
    Ok(csv.into_inner().map_err(|error| error.into_error())?)
}
