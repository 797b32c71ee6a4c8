//! `hedgerow check`.

use std::path::{Path, PathBuf};

use clap::{Args, ValueEnum};
use color_eyre::Result;
use color_eyre::eyre::{ensure, eyre};
use serde::Serialize;

use super::console::{Console, watched};
use super::exit::Exit;
use super::marking::sheet_key::{self, KeyRow};
use super::marking::{self, MOST_ROWS, MarkingJson, Standard, both_paths, first_slip, headline};
use super::options::{Reading, RouteFlags, Searching, called};
use super::values;
use crate::collections::threads;
use crate::format::ReadOptions;
use crate::mark::{self, Accept, LogRule, MarkedLog, Marker, Marking, Terms, Verdict};
use crate::progress::Progress;
use crate::render::picture::{Lettering, Scene};
use crate::render::plain::Align::{Left, Right};
use crate::replay::Replay;
use crate::search::{SearchOptions, Solver, Status};
use crate::world::Maze;
use crate::{disk, words};

const EXAMPLES: &str = "\
Examples:
  python3 solver.py < maze.txt | hedgerow check maze.txt -
  hedgerow check maze.txt answers/*.txt --format csv > marks.csv
  hedgerow check sheet/ answers/
  hedgerow check maze.txt --log expanded.txt --solver astar

Exit status: 0 all are right, 1 some are not, 2 a bad maze or usage.";
const SOLVER_HELP: &str = "The search that a log is of [default: bfs where every move costs the same, otherwise astar]";

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum SheetFormat {
    Table,
    Csv,
}

/// Mark the path that a program printed, or the order of its search
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("solver", |it| it.value_parser(values::logged_solver()).help(SOLVER_HELP)))]
#[command(mut_arg("sight", |sight| sight.hide(true)))]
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
    standard: Standard,
    /// The maze, or a folder that sheet wrote; - is standard input
    file: PathBuf,
    /// What a program printed: places, moves, a drawing, or "no path"; a folder of these; - is standard input
    #[arg(value_name = "ANSWER", required_unless_present = "log")]
    answers: Vec<PathBuf>,
    #[command(flatten)]
    route: RouteFlags,
    #[command(flatten)]
    searching: Searching,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct SheetRow<'a> {
    file: &'a str,
    /// Which of a sheet's mazes it is for.
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<u64>,
    #[serde(flatten)]
    marking: MarkingJson<'a>,
}

struct MarkedFile {
    marking: Marking,
    /// The cost of a shortest path.
    best: Option<f64>,
    /// Which of a sheet's mazes it is for.
    maze: Option<u64>,
    note: Option<String>,
    /// Empty unless it was asked for and fits.
    drawing: String,
}

impl MarkedFile {
    fn unreadable(reason: String) -> Self {
        let marking = Marking::new(Verdict::Unreadable, reason);
        Self { marking, best: None, maze: None, note: None, drawing: String::new() }
    }
}

impl Check {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let files = self.files()?;
        let streams = files.iter().chain([&self.file]).filter(|file| disk::is_stream(file));
        ensure!(streams.count() <= 1, "standard input can be read only once; name a file in place of one -");
        ensure!(
            self.log.is_empty() || self.standard.accept == Accept::Shortest,
            "--accept is for paths, and not for --log"
        );
        // A course also chooses the endpoints.
        let options = SearchOptions { course: None, ..self.searching.flags.options() };
        if self.log.is_empty()
            && (options != SearchOptions::default() || self.searching.asked_for(&self.reading)?.is_some())
        {
            console.note("a path is held to the shortest, whatever found it; the solver and its options are for --log");
        }
        if let Some(key) = sheet_key::read(&self.file)? {
            let results = self.mark_sheet(&key, &files, console)?;
            let title = format!("{}, with {}", called(&self.file), words::counted(key.len() as u64, "maze"));
            return self.print_sheet(&title, &files, &results, console);
        }

        let (opened, bytes) = marking::open(&self.file, self.reading.coords.as_deref(), &self.options()?)?;
        opened.notes.iter().for_each(|note| console.note(note));
        let rule = self.rule(&opened.maze)?;
        if rule.is_some_and(|rule| rule.solver().uses_heuristic()) && self.searching.asked_for(&self.reading)?.is_some()
        {
            self.searching.flags.note_blind_search(&opened.maze, console);
        }
        let input = input_text(&bytes);
        let marker = watched("Solving", |_| Marker::new(&opened.maze, self.terms(&input)));
        let is_alone = files.len() == 1 && !self.json && self.format.is_none();
        let marked = |file: &PathBuf| mark_file(file, &marker, rule.as_ref(), is_alone.then_some(console));
        let results = watched("Marking", |_| threads::map(&files, marked));
        let ([MarkedFile { marking, drawing, note, .. }], true) = (&results[..], is_alone) else {
            return self.print_sheet(&opened.describe(), &files, &results, console);
        };
        note.iter().for_each(|note| console.note(note));
        let figures = [
            ("Maze", Some(opened.describe())),
            ("Solver", rule.map(|rule| rule.solver().name.to_owned())),
            ("First slip", first_slip(&marker, marking)),
            ("Read as", marking.reading.clone()),
        ];
        console.print(&(console.summary(&headline(marking, console), figures) + drawing))?;
        Ok(if marking.verdict == Verdict::Right { Exit::Done } else { Exit::Unmet })
    }

    /// A folder stands for the files in it. An empty one is kept, to be reported.
    fn files(&self) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for path in self.log.iter().chain(&self.answers) {
            let inside = if path.is_dir() { marking::entries(path)? } else { Vec::new() };
            files.extend(if inside.is_empty() { vec![path.clone()] } else { inside });
        }
        Ok(files)
    }

    fn options(&self) -> Result<ReadOptions> {
        Ok(ReadOptions { textbook_ends: self.searching.flags.has_course(), ..self.reading.options(&self.route)? })
    }

    fn terms<'a>(&self, input: &'a str) -> Terms<'a> {
        Terms { habits: self.standard.habits(), accept: self.standard.accept, input }
    }

    /// What a log is held to; none for paths.
    fn rule(&self, maze: &Maze) -> Result<Option<LogRule>> {
        if self.log.is_empty() {
            return Ok(None);
        }
        let (solver, options) = (self.searching.asked_for(&self.reading)?, self.searching.flags.options());
        options.check(maze.world()).map_err(|problem| eyre!(problem))?;
        LogRule::new(solver.unwrap_or_else(|| Solver::default_for(maze)), options).map(Some).map_err(|it| eyre!(it))
    }

    /// Marks each answer on its own one of a sheet's mazes.
    fn mark_sheet(&self, key: &[KeyRow], files: &[PathBuf], console: &Console) -> Result<Vec<MarkedFile>> {
        let options = self.options()?;
        let marked = |file: &PathBuf| {
            let row = match sheet_key::row_for(key, file) {
                Ok(row) => row,
                Err(reason) => return Ok(MarkedFile::unreadable(reason)),
            };
            let (opened, bytes) = marking::open(
                &row.file,
                None,
                &ReadOptions { format: options.format.or(row.format), ..options.clone() },
            )?;
            let input = input_text(&bytes);
            let marker = Marker::new(&opened.maze, self.terms(&input));
            Ok(MarkedFile {
                maze: Some(row.number),
                ..mark_file(file, &marker, self.rule(&opened.maze)?.as_ref(), None)
            })
        };
        let results: Vec<MarkedFile> =
            watched("Marking", |_| threads::map(files, marked)).into_iter().collect::<Result<_>>()?;
        let is_unanswered = |row: &&KeyRow| results.iter().all(|result| result.maze != Some(row.number));
        let name = |row: &KeyRow| {
            if row.student.is_empty() { row.number.to_string() } else { format!("{} ({})", row.number, row.student) }
        };
        let unanswered: Vec<String> = key.iter().filter(is_unanswered).map(name).collect();
        if !unanswered.is_empty() {
            console.note(&format!("there is no answer for maze {}", words::either(unanswered)));
        }
        Ok(results)
    }

    fn print_sheet(&self, title: &str, files: &[PathBuf], results: &[MarkedFile], console: &Console) -> Result<Exit> {
        results.iter().flat_map(|result| &result.note).for_each(|note| console.note(note));
        let (rows, has_mazes) = (files.iter().zip(results), results.iter().any(|result| result.maze.is_some()));
        let right = results.iter().filter(|result| result.marking.verdict == Verdict::Right).count();
        if self.json {
            for (file, MarkedFile { marking, best, maze, .. }) in rows {
                let marking = MarkingJson::new(marking, *best);
                console.print_json(&SheetRow { file: &file.to_string_lossy(), maze: *maze, marking })?;
            }
        } else if self.format == Some(SheetFormat::Csv) {
            let heading = ["file", "maze", "verdict", "step", "cost", "best", "reason"].map(str::to_owned);
            let rows = [heading].into_iter().chain(rows.map(cells));
            disk::print(&marking::csv(rows.map(|row| if has_mazes { row.into() } else { without_maze(row).into() }))?)?;
        } else {
            let heading = ["File", "Maze", "Verdict", "Step", "Cost", "Best", "Reason"];
            let aligns = [Left, Right, Left, Right, Right, Right, Left];
            let table = match has_mazes {
                true => console.table(heading, aligns, rows.map(cells)),
                false => console.table(without_maze(heading), without_maze(aligns), rows.map(cells).map(without_maze)),
            };
            console.print(&format!("{title}\n\n{table}\n{right} of {} right\n", files.len()))?;
        }
        Ok(if right == files.len() { Exit::Done } else { Exit::Unmet })
    }
}

/// The maze's file as text, if an answer has room to echo it.
fn input_text(bytes: &[u8]) -> String {
    if bytes.len() as u64 <= mark::limit(false) { mark::decode(bytes) } else { String::new() }
}

/// A file that cannot be read spoils only its own row. With a console, it is drawn for that.
fn mark_file(file: &Path, marker: &Marker, rule: Option<&LogRule>, console: Option<&Console>) -> MarkedFile {
    let text =
        disk::load_within(file, mark::limit(rule.is_some()), &Progress::default()).map(|it| mark::decode(&it.bytes));
    let (marking, note, drawing) = match (text, rule) {
        (Err(error), _) => (Marking::new(Verdict::Unreadable, error.to_string()), None, None),
        (Ok(text), None) => {
            let marking = marker.mark(&text);
            let drawing = console.map(|console| both_paths(marker, &marking, console));
            (marking, None, drawing)
        }
        (Ok(text), Some(rule)) => {
            let log = rule.mark(marker, &text);
            let drawing = console.and_then(|console| before_slip(marker.maze, rule, &log, console));
            (log.marking, log.note.map(|note| format!("{}: {note}", called(file))), drawing)
        }
    };
    let best = marker.best.as_ref().map(|best| best.cost);
    MarkedFile { marking, best, maze: None, note, drawing: drawing.unwrap_or_default() }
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

fn cells((file, MarkedFile { marking, best, maze, .. }): (&PathBuf, &MarkedFile)) -> [String; 7] {
    let [cost, best] = [marking.cost, *best].map(|cost| cost.map(words::decimal));
    let [maze, step] = [*maze, marking.step.map(|step| step as u64)].map(|number| number.map(|it| it.to_string()));
    let [verdict, reason] = [marking.verdict.name(), &marking.reason].map(|text| Some(text.to_owned()));
    [Some(called(file)), maze, verdict, step, cost, best, reason].map(Option::unwrap_or_default)
}

fn without_maze<T>([file, _, verdict, step, cost, best, reason]: [T; 7]) -> [T; 6] {
    [file, verdict, step, cost, best, reason]
}
