//! `hedgerow trace`.

use clap::Args;
use color_eyre::Result;
use serde::Serialize;

use super::console::{Console, watched};
use super::exit::Exit;
use super::json::{Number, Place, Solution};
use super::options::{Reading, Searching, Subject};
use super::summary::Solved;
use super::values;
use crate::render::picture::{self, TraceFormat};
use crate::{disk, words};

const EXAMPLES: &str = "\
Examples:
  hedgerow trace roads.csv --estimates h.csv --course aima
  hedgerow trace maze.txt --solver bfs --order NSEW --format latex";

/// Print the table of a search's steps, as a textbook does
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Trace {
    /// Print the fields of solve, and the steps, as one JSON object
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to write the table [default: table]
    #[arg(long, value_name = "FORMAT", value_parser = values::named(TraceFormat::ALL, TraceFormat::name))]
    format: Option<TraceFormat>,
    /// List the whole frontier and explored set, however long
    #[arg(long)]
    full: bool,
    /// Run and print only the first N steps
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=picture::Trace::MOST_STEPS))]
    steps: Option<u64>,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    searching: Searching,
    #[command(flatten)]
    reading: Reading,
}

#[derive(Serialize)]
struct TraceJson<'a> {
    #[serde(flatten)]
    solution: Option<Solution<'a>>,
    steps: Vec<StepJson>,
}

#[derive(Serialize)]
struct StepJson {
    node: Place,
    g: Number,
    h: Number,
    #[serde(skip_serializing_if = "Option::is_none")]
    bound: Option<Number>,
    frontier: Vec<Place>,
}

impl Trace {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let (opened, solver) = self.searching.open(&self.subject, &self.reading, console)?;
        let (world, flags) = (opened.maze.world(), &self.searching.flags);
        let trace = watched("Tracing", |_| picture::Trace::record(&opened.maze, solver, &flags.options(), self.steps))?;
        match trace.total {
            Some(total) if total == trace.rows => {}
            Some(total) => console.note(&format!("the search goes on to step {}", words::grouped(total))),
            None => console.note("the search goes on for thousands of steps; solve gives its result"),
        }
        let solved = trace.total.map(|_| Solved::run(&opened, solver, flags)).transpose()?;
        let exit = solved.as_ref().map_or(Exit::Done, |solved| solved.report.status.into());
        if self.json {
            let mut steps = Vec::new();
            trace.each_row(false, &mut |row| {
                steps.push(StepJson {
                    node: Place::of(world, row.taken.node),
                    g: Number(row.taken.g),
                    h: Number(row.taken.h),
                    bound: row.bound.map(Number),
                    frontier: row.frontier.iter().map(|opening| Place::of(world, opening.node)).collect(),
                });
            })?;
            console.print_json(&TraceJson { solution: solved.as_ref().map(Solved::json), steps })?;
            return Ok(exit);
        }
        let format = self.format.unwrap_or(TraceFormat::Table);
        let text = trace.text(world, format, self.full, console.columns())?;
        if format == TraceFormat::Table {
            let (heading, body) = text.split_once('\n').unwrap_or_default();
            let summary = solved.map_or(String::new(), |solved| format!("\n{}", solved.handout(console)));
            console.print(&format!("{}\n{body}{summary}", console.bold(heading)))?;
            return Ok(exit);
        }
        format.caveat(&text).inspect(|note| console.note(note));
        // It is bound for a file, so its names keep their letters whatever the terminal can show.
        disk::print(text.as_bytes())?;
        Ok(exit)
    }
}
