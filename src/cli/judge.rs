//! `hedgerow judge`.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use color_eyre::eyre::{ensure, eyre};
use color_eyre::{Report, Result};
use serde::Serialize;

use super::console::{Console, watched};
use super::exit::Exit;
use super::marking::{MarkingJson, Places, both_paths, first_slip, headline};
use super::options::{Threads, called, fresh_seed};
use super::values;
use crate::judge::{Failure, Hearing, InputFormat, Interrupts, Ruling, UserProgram};
use crate::mark::{Marker, Verdict};
use crate::render::shortened;
use crate::{disk, words};

const EXAMPLES: &str = "\
Examples:
  hedgerow judge --format blocks -- python3 solver.py
  hedgerow judge --format edges -o bug.maze -- ./dijkstra {} {from} {to}

The maze arrives on standard input. In the command, {} stands for a file that
holds it, and {from} and {to} for its endpoints. No shell is involved. A run is
stopped, with its process group, at the time limit or after 4 MiB of output.
This is no sandbox: the program can do whatever you can.

Exit status: 0 it was always right, 1 it was not, 2 bad usage.";

/// How many of the last lines of a program's output are shown.
const SHOWN_LINES: usize = 12;

/// Run your solver on hard mazes, and shrink the first that it fails
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Judge {
    /// What the program reads
    #[arg(long, value_name = "FORMAT", value_parser = values::input_format(), default_value = "blocks")]
    format: &'static InputFormat,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// Save the smallest failing maze, to open in the app
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// How many mazes to try
    #[arg(long, value_name = "N", value_parser = values::maze_count, default_value = "200")]
    #[arg(allow_negative_numbers = true)]
    count: usize,
    /// How long the program may take over one maze
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds, default_value = "3")]
    #[arg(allow_negative_numbers = true)]
    timeout: Duration,
    /// The same seed always gives the same mazes [default: a new one]
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    #[command(flatten)]
    places: Places,
    #[command(flatten)]
    threads: Threads,
    /// The program and its arguments, after --
    #[arg(value_name = "COMMAND", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

#[derive(Serialize)]
struct RulingJson<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(flatten)]
    failure: Option<FailureJson<'a>>,
    tried: usize,
    seed: u64,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    #[serde(flatten)]
    marking: MarkingJson<'a>,
    maze: &'a str,
    nodes: usize,
    from: String,
    to: String,
    stdout: String,
    stderr: String,
}

impl Judge {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        ensure!(
            !self.output.as_deref().is_some_and(disk::is_stream),
            "the report takes standard output; give --output a file"
        );
        let (seed, pool, interrupts) =
            (self.seed.unwrap_or_else(fresh_seed), self.threads.pool()?, Interrupts::catch()?);
        let program = UserProgram { command: self.command.clone() };
        let hearing = Hearing {
            program: &program,
            time_limit: self.timeout,
            format: self.format,
            ascii: console.ascii,
            axes: self.places.axes(),
            interrupts: &interrupts,
        };
        let ruling = watched("Judging", |progress| pool.install(|| hearing.try_suite(self.count, seed, progress)));
        let ruling = ruling.and_then(|mut ruling| {
            watched("Shrinking", |_| pool.install(|| hearing.shrink(&mut ruling))).map(|()| ruling)
        });
        interrupts.obey()?;
        let ruling = ruling.map_err(|error| self.cannot_run(&error))?;
        // The report is worth having even if the maze cannot be saved.
        let saved = ruling.failure.as_ref().map_or(Ok(()), |failure| self.save(failure, console));
        if self.json {
            print_json(&ruling, seed, console)?;
        } else {
            console.print(&self.report(&ruling, seed, saved.is_ok(), console))?;
        }
        saved.map(|()| if ruling.failure.is_none() { Exit::Done } else { Exit::Unmet })
    }

    fn cannot_run(&self, error: &io::Error) -> Report {
        let name = self.command[0].to_string_lossy();
        let cause = match error.kind() {
            io::ErrorKind::NotFound if name.contains(' ') => {
                "there is no such program; give its arguments without quotes".into()
            }
            io::ErrorKind::NotFound => {
                "there is no such program; for one in this folder, begin its name with ./".into()
            }
            io::ErrorKind::PermissionDenied => {
                "it is not executable; name its interpreter first, such as python3".into()
            }
            _ => error.to_string(),
        };
        eyre!("cannot run {}: {cause}", words::printable(&name))
    }

    /// As the program was given it, unless the extension asks for another format.
    fn save(&self, failure: &Failure, console: &Console) -> Result<()> {
        let Some(path) = &self.output else { return Ok(()) };
        if path.extension().is_none_or(|extension| extension == "txt" || extension == self.format.extension) {
            return disk::save(path, failure.input.as_bytes())
                .map_err(|error| eyre!("cannot write {}: {error}", called(path)));
        }
        disk::export(path, None, &failure.maze, None, console.ascii)?.inspect(|note| console.note(note));
        Ok(())
    }

    fn report(&self, ruling: &Ruling, seed: u64, is_saved: bool, console: &Console) -> String {
        let Some(failure) = &ruling.failure else {
            let mazes = words::counted(ruling.tried as u64, "maze");
            return console.summary(&format!("Right on {mazes}"), [("Seed", Some(seed.to_string()))]);
        };
        let (Failure { maze, marking, .. }, marker) = (failure, Marker::new(&failure.maze, None));
        let best = &marker.best;
        let world = maze.world();
        let size =
            world.size().map_or_else(|| words::counted(world.node_count() as u64, "node"), |size| size.to_string());
        let route = if best.is_some() { "" } else { ", with no path" };
        let figures = [
            ("Maze", Some(format!("{} {size}{route}", self.format.name))),
            ("First slip", first_slip(&marker, marking)),
            ("Read as", marking.reading.clone()),
            (
                "Tried",
                Some(format!("{} of {}, with --seed {seed}", ruling.tried, words::counted(self.count as u64, "maze"))),
            ),
            ("Saved as", self.output.as_deref().filter(|_| is_saved).map(called)),
        ];
        let section = |title: &str, text: &str| match text.trim().is_empty() {
            true => String::new(),
            false => format!("\n{}\n{text}", console.bold(title)),
        };
        let excerpt = |text| last_lines(text, |line| shortened(line, 3 * console.columns()));
        console.summary(&headline(marking, console), figures)
            + &section("Input", &failure.input)
            + &section("Output", &excerpt(&failure.stdout))
            + &section("Standard error", &excerpt(&failure.stderr))
            + &both_paths(&marker, marking, console)
    }
}

fn print_json(ruling: &Ruling, seed: u64, console: &Console) -> Result<()> {
    let excerpt = |text| last_lines(text, |line| shortened(line, 1000));
    let failure = ruling.failure.as_ref().map(|Failure { maze, input, marking, stdout, stderr, .. }| FailureJson {
        marking: MarkingJson::new(marking, maze.shortest_path().as_ref()),
        maze: input,
        nodes: maze.world().node_count(),
        from: maze.world().place(maze.start()),
        to: maze.world().place(maze.goals()[0]),
        stdout: excerpt(stdout),
        stderr: excerpt(stderr),
    });
    let verdict = failure.is_none().then_some(Verdict::Right.name());
    console.print_json(&RulingJson { verdict, failure, tried: ruling.tried, seed })
}

/// The end of what a program printed, as text that is safe to print.
fn last_lines(text: &str, cut: impl Fn(&str) -> String) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let (hidden, shown) = lines.split_at(lines.len().saturating_sub(SHOWN_LINES));
    let count = (!hidden.is_empty()).then(|| format!("({} before these)", words::counted(hidden.len() as u64, "line")));
    let shown = shown.iter().map(|line| cut(&words::printable(&line.replace('\t', "    "))));
    count.into_iter().chain(shown).map(|line| line + "\n").collect()
}
