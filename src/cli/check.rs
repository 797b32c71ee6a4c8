//! `hedgerow check`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use color_eyre::Result;
use color_eyre::eyre::{ensure, eyre};
use rayon::prelude::*;
use serde::Serialize;

use super::console::{Console, watched};
use super::exit::Exit;
use super::marking::{MOST_ROWS, MarkingJson, Places, both_paths, first_slip, headline};
use super::options::{Reading, Searching, Subject, called};
use crate::mark::{self, LogRule, MarkedLog, Marker, Marking, Verdict};
use crate::progress::Progress;
use crate::render::picture::{Lettering, Scene};
use crate::render::plain::Align::{Left, Right};
use crate::replay::Replay;
use crate::search::{SearchOptions, Status};
use crate::world::Maze;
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

/// Mark the path that a program printed, or the order of its search
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Check {
    /// Print one JSON object a line for each answer
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// Print a mark sheet [default: a table, if there are several answers]
    #[arg(long, value_name = "FORMAT", value_enum)]
    format: Option<SheetFormat>,
    /// Mark a search by its expansions, one place a line; any ANSWER is then a log too
    #[arg(long, value_name = "FILE")]
    log: Vec<PathBuf>,
    #[command(flatten)]
    places: Places,
    #[command(flatten)]
    subject: Subject,
    /// What a program printed: places, moves, a drawing, or "no path"; - is standard input
    #[arg(value_name = "ANSWER", required_unless_present = "log", help_heading = None::<&str>)]
    answers: Vec<PathBuf>,
    #[command(flatten)]
    searching: Searching,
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
        let files: Vec<&Path> = self.log.iter().chain(&self.answers).map(PathBuf::as_path).collect();
        let streams = files.iter().copied().chain([self.subject.file()]).filter(|file| disk::is_stream(file));
        ensure!(streams.count() <= 1, "standard input can be read only once; name a file in place of one -");
        let (opened, solver) = self.searching.open(&self.subject, &self.reading, console)?;
        let rule = (!self.log.is_empty()).then(|| LogRule::new(solver, self.searching.flags.options()));
        let rule = rule.transpose().map_err(|refusal| eyre!(refusal))?;
        // A course also chooses the endpoints.
        let options = SearchOptions { course: None, ..self.searching.flags.options() };
        if rule.is_none() && (options != SearchOptions::default() || self.searching.asked_for(&self.reading)?.is_some())
        {
            console.note("a path is held to the shortest, whatever found it; the solver and its options are for --log");
        }
        let marker = watched("Solving", |_| Marker::new(&opened.maze, self.places.axes()));
        let is_alone = files.len() == 1 && !self.json && self.format.is_none();
        let marked = |file: &&Path| mark_file(file, &marker, rule.as_ref(), is_alone.then_some(console));
        let results: Vec<MarkedFile> = watched("Marking", |_| files.par_iter().map(marked).collect());
        results.iter().filter_map(|result| result.note.as_deref()).for_each(|note| console.note(note));

        let rows = || files.iter().zip(&results).map(|(file, result)| (file, &result.marking));
        let cells = || rows().map(|(file, marking)| cells(file, marking, &marker));
        let right = rows().filter(|(_, marking)| marking.verdict == Verdict::Right).count();
        if self.json {
            for (file, marking) in rows() {
                let marking = MarkingJson::new(marking, marker.best.as_ref());
                console.print_json(&SheetRow { file: &file.to_string_lossy(), marking })?;
            }
        } else if self.format == Some(SheetFormat::Csv) {
            disk::print(&csv(cells())?)?;
        } else if let ([MarkedFile { marking, drawing, .. }], true) = (&results[..], is_alone) {
            let figures = [
                ("Maze", Some(opened.describe())),
                ("Solver", rule.map(|rule| rule.solver().name.to_owned())),
                ("First slip", first_slip(&marker, marking)),
                ("Read as", marking.reading.clone()),
            ];
            console.print(&(console.summary(&headline(marking, console), figures) + drawing))?;
        } else {
            let heading = ["File", "Verdict", "Step", "Cost", "Best", "Reason"];
            let table = console.table(heading, [Left, Left, Right, Right, Right, Left], cells());
            console.print(&format!("{}\n\n{table}\n{right} of {} right\n", opened.describe(), files.len()))?;
        }
        Ok(if right == files.len() { Exit::Done } else { Exit::Unmet })
    }
}

struct MarkedFile {
    marking: Marking,
    note: Option<String>,
    /// Empty unless it was asked for and fits.
    drawing: String,
}

/// A file that cannot be read spoils only its own row. With a console, it is drawn for that.
fn mark_file(file: &Path, marker: &Marker, rule: Option<&LogRule>, console: Option<&Console>) -> MarkedFile {
    let text = match disk::load_source(file, &Progress::default()) {
        Ok(source) => mark::decode(&source.bytes),
        Err(error) => {
            return MarkedFile {
                marking: Marking::new(Verdict::Unreadable, error.to_string()),
                note: None,
                drawing: String::new(),
            };
        }
    };
    let Some(rule) = rule else {
        let marking = marker.mark(&text);
        let drawing = console.map(|console| both_paths(marker, &marking, console)).unwrap_or_default();
        return MarkedFile { marking, note: None, drawing };
    };
    let log = rule.mark(marker, &text);
    let drawing = console.and_then(|console| before_slip(marker.maze, rule, &log, console)).unwrap_or_default();
    MarkedFile { marking: log.marking, note: log.note.map(|note| format!("{}: {note}", called(file))), drawing }
}

/// The search as it stood when it went wrong, if the maze is a grid that fits.
fn before_slip(maze: &Maze, rule: &LogRule, log: &MarkedLog, console: &Console) -> Option<String> {
    let lettering = Lettering { ascii: console.ascii, coloured: console.coloured };
    let steps = log.slip.as_ref().filter(|_| maze.world().size().is_some())?.kept;
    lettering.draw_within(maze, &Scene::default(), console.columns(), MOST_ROWS)?;
    let replay = Replay::of_events(maze, rule.solver(), |observer| {
        rule.retell(log, maze, steps, observer);
        Status::Running
    });
    let scene = Scene::of_search(maze.world(), replay.at(steps as u64), None);
    Some(format!("\n{}", lettering.page(maze, &Scene { caption: format!("After step {steps}"), ..scene })))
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
