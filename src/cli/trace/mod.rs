//! `hedgerow trace`.

mod formats;
mod steps;

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::ensure;
use serde::Serialize;

use self::formats::{TraceCells, TraceFormat};
use self::steps::{TraceRow, each_row, priority};
use super::console::{Console, watched};
use super::exit::Exit;
use super::json::{Number, Place, Solution};
use super::options::{Reading, Searching, Subject};
use super::summary::Solved;
use crate::replay::Replay;
use crate::search::{Opening, Solver};
use crate::words;
use crate::world::{Node, World};

const EXAMPLES: &str = "\
Examples:
  hedgerow trace roads.csv --estimates h.csv --course aima
  hedgerow trace maze.txt --solver bfs --order NSEW --format latex";

const MOST_STEPS: u64 = 20_000;
/// The most successors that those steps may look at, and the most places that all their frontiers may hold.
const MOST_PLACES: usize = 5_000_000;
/// A longer list is cut.
const MOST_LISTED: usize = 8;

/// Print the table of a search's steps, as a textbook does
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Trace {
    /// Print the fields of solve, and the steps, as one JSON object
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to write the table [default: table]
    #[arg(long, value_name = "FORMAT", value_enum)]
    format: Option<TraceFormat>,
    /// List the whole frontier and explored set, however long
    #[arg(long)]
    full: bool,
    /// Print only the first N steps
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST_STEPS))]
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
    solution: Solution<'a>,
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
        let solved = Solved::run(&opened, solver, &self.searching.flags)?;
        let (world, total) = (opened.maze.world(), solved.report.steps);
        if self.steps.is_some_and(|steps| steps < total) {
            console.note(&format!("the search goes on to step {}", words::grouped(total)));
        }
        if self.json {
            let steps = self.rows(&solved, |row| step_json(world, row))?;
            console.print_json(&TraceJson { solution: solved.json(), steps })?;
            return Ok(solved.report.status.into());
        }

        let mut rows = self.rows(&solved, |row| self.cells(world, solver, row))?;
        let bound = (!solved.report.bounds.is_empty()).then_some("Bound");
        let fixed = ["Step", "Node", "g", "h", "f"].into_iter().chain(bound).map(str::to_owned).collect();
        rows.insert(0, TraceCells { fixed, lists: ["Frontier", "Explored"].map(|title| vec![title.to_owned()]) });
        let format = self.format.unwrap_or(TraceFormat::Table);
        let text = format.write(&rows, console.columns())?;
        if format == TraceFormat::Table {
            let (heading, body) = text.split_once('\n').unwrap_or_default();
            console.print(&format!("{}\n{body}\n{}", console.bold(heading), solved.summary(console)))?;
        } else {
            // It is bound for a file, so its names keep their letters whatever the terminal can show.
            crate::disk::print(text.as_bytes())?;
        }
        Ok(solved.report.status.into())
    }

    /// Runs the search again, watched, and makes something of each step.
    fn rows<T>(&self, solved: &Solved<'_>, make: impl Fn(&TraceRow<'_>) -> T) -> Result<Vec<T>> {
        let (maze, total) = (&solved.opened.maze, solved.report.steps);
        let count = self.steps.unwrap_or(total).min(total);
        let (total, most) = (words::grouped(total), words::grouped(MOST_STEPS));
        ensure!(
            count <= MOST_STEPS,
            "this search takes {total} steps, and a trace has at most {most}; ask for the first few with --steps N"
        );
        let mut replay = Replay::logging(MOST_PLACES, maze, solved.solver, &self.searching.flags.options());
        replay.record_to(maze, count, u64::MAX);
        let (mut rows, mut places) = (Vec::new(), 0);
        let is_whole = watched("Tracing", |_| {
            each_row(&replay, count, |row| {
                places += row.frontier.len() + if self.full { row.explored.len() } else { 0 };
                rows.push(make(&row));
                places <= MOST_PLACES
            })
        });
        let most = words::grouped(MOST_PLACES as u64);
        ensure!(is_whole, "this trace would list more than {most} places; ask for the first few steps with --steps N");
        Ok(rows)
    }

    fn cells(&self, world: &World, solver: &Solver, row: &TraceRow<'_>) -> TraceCells {
        // Brackets keep a place with a comma one item of its list.
        let place = |node: Node| match world.place(node) {
            name if name.contains(',') => format!("({name})"),
            name => name,
        };
        let waiting = |opening: &&Opening| match priority(solver, opening) {
            Some(priority) => format!("{} {}", place(opening.node), words::decimal(priority)),
            None => place(opening.node),
        };
        let shown = |len: usize| if self.full || len <= MOST_LISTED + 1 { len } else { MOST_LISTED };
        let rest = |count: usize, what: &str| (count > 0).then(|| format!("{} {what}", words::grouped(count as u64)));
        let (next, later) = row.frontier.split_at(shown(row.frontier.len()));
        let (earlier, latest) = row.explored.split_at(row.explored.len() - shown(row.explored.len()));

        let Opening { node, g, h, .. } = *row.taken;
        let figures = [g, h, g + h].into_iter().chain(row.bound).map(words::decimal);
        let taken = if world.size().is_some() { place(node) } else { world.place(node) };
        TraceCells {
            fixed: [row.number.to_string(), taken].into_iter().chain(figures).collect(),
            lists: [
                next.iter().map(waiting).chain(rest(later.len(), "more")).collect(),
                rest(earlier.len(), "earlier").into_iter().chain(latest.iter().copied().map(place)).collect(),
            ],
        }
    }
}

fn step_json(world: &World, row: &TraceRow<'_>) -> StepJson {
    StepJson {
        node: Place::of(world, row.taken.node),
        g: Number(row.taken.g),
        h: Number(row.taken.h),
        bound: row.bound.map(Number),
        frontier: row.frontier.iter().map(|opening| Place::of(world, opening.node)).collect(),
    }
}
