//! `hedgerow scenario`.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::{WrapErr, bail, ensure, eyre};

use super::console::{Console, watched};
use super::exit::Exit;
use super::json::{Checked, Number};
use super::options::{Reading, RouteFlags, Searching, Threads, called, loading};
use crate::collections::IndirectSort;
use crate::collections::threads;
use crate::format::{self, Query};
use crate::progress::{Cancelled, Progress};
use crate::render::plain::Align::{Left, Right};
use crate::search::{Preparation, Searcher, Solver, Status};
use crate::world::{Diagonal, Maze, Node};
use crate::{disk, words};

const EXAMPLES: &str = "\
Examples:
  hedgerow scenario level.map.scen
  hedgerow scenario level.map.scen --solver jps --threads 1 --json";

const MOST_LISTED: usize = 20;

/// Run a Moving AI scenario and check its lengths
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Scenario {
    /// The scenario; - is standard input
    #[arg(value_name = "FILE.scen")]
    file: PathBuf,
    /// The map [default: the one that the scenario names, beside it]
    #[arg(long, value_name = "FILE")]
    map: Option<PathBuf>,
    /// Print the totals as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    searching: Searching,
    #[command(flatten)]
    reading: Reading,
}

/// The result of one query.
#[derive(Clone, Copy)]
struct QueryResult {
    status: Status,
    cost: Option<f64>,
    expanded: u64,
}

/// What the queries have come to.
#[derive(Default)]
struct Totals<'a> {
    queries: usize,
    mismatches: Vec<(&'a Query, QueryResult)>,
    expanded: u64,
    time: Duration,
    preparation_time: Option<Duration>,
    solver: &'static str,
    heuristic: Option<String>,
}

impl Scenario {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let scenario =
            format::read_scenario(&loading(&self.file, |progress| disk::load_source(&self.file, progress))?)?;
        scenario.notes.iter().for_each(|note| console.note(note));
        let mut queries: Vec<&Query> = scenario.queries.iter().collect();
        queries.sort_indirect_by_key(|query| query.map);
        let mut totals = Totals::default();
        for queries in queries.chunk_by(|a, b| a.map == b.map) {
            self.threads.run(|| self.run_map(&scenario.maps[queries[0].map], queries, &mut totals, console))?;
        }
        totals.mismatches.sort_indirect_by_key(|(query, _)| query.line);
        if self.json {
            console.print_json(&Checked {
                queries: totals.queries,
                mismatches: totals.mismatches.len(),
                expanded: totals.expanded,
                search_ms: Number::milliseconds(totals.time),
            })?;
        } else {
            console.print(&totals.report(self.threads.run(threads::count), console))?;
        }
        Ok(if totals.mismatches.is_empty() { Exit::Done } else { Exit::Unmet })
    }

    fn run_map<'a>(&self, name: &str, queries: &[&'a Query], totals: &mut Totals<'a>, console: &Console) -> Result<()> {
        let path = self.map.clone().unwrap_or_else(|| self.file.with_file_name(name));
        let scenario = called(&self.file);
        ensure!(
            self.map.is_some() || path.exists(),
            "{scenario} needs the map {}; put it there, or name it with --map",
            called(&path)
        );
        let maze = self.open_map(&path, console)?;
        // Water is floor to the queries that start on it, and a wall to the others.
        let has_others = !queries.iter().all(|query| starts_on(query, &maze)) && !disk::is_stream(&path);
        let source = has_others.then(|| disk::load_source(&path, &Progress::default())).transpose()?;
        let Some(water) = source.and_then(|source| source.water_map()) else {
            return self.run_queries(queries, &maze, &path, totals);
        };
        let (afloat, ashore): (Vec<&Query>, Vec<&Query>) = queries.iter().partition(|query| starts_on(query, &water));
        self.run_queries(&ashore, &maze, &path, totals)?;
        self.run_queries(&afloat, &water, &path, totals)
    }

    fn run_queries<'a>(&self, queries: &[&'a Query], maze: &Maze, map: &Path, totals: &mut Totals<'a>) -> Result<()> {
        let scenario = called(&self.file);
        let ends = queries
            .iter()
            .map(|query| endpoints(query, maze, map).wrap_err_with(|| format!("{scenario}, line {}", query.line)));
        let ends: Vec<(Node, Node)> = ends.collect::<Result<_>>()?;
        let solver = self.searching.solver_for(maze, &self.reading)?;
        self.searching.flags.options().check(maze.world()).map_err(|problem| eyre!(problem))?;

        let began = Instant::now();
        let options = self.searching.flags.options();
        let preparation = watched("Preparing", |progress| solver.prepare(maze.world(), &options, progress))?;
        if !preparation.is_empty() {
            *totals.preparation_time.get_or_insert_default() += began.elapsed();
        }
        let began = Instant::now();
        let answers = watched("Searching", |progress| self.answer(maze, solver, &preparation, &ends, progress))?;
        totals.time += began.elapsed();
        totals.queries += queries.len();
        totals.expanded += answers.iter().map(|answer| answer.expanded).sum::<u64>();
        let answered = queries.iter().copied().zip(answers);
        totals.mismatches.extend(answered.filter(|(query, answer)| !agree(query, answer)));
        totals.solver = solver.name;
        totals.heuristic = self.searching.flags.describe_heuristic(maze, solver);
        Ok(())
    }

    /// Published lengths are for eight moves without cutting corners, whatever format the map is in.
    fn open_map(&self, path: &Path, console: &Console) -> Result<Maze> {
        let mut maze = self.reading.open(path, &RouteFlags::default(), console)?.maze;
        let noun = maze.world().kind().noun();
        ensure!(maze.set_diagonal(Diagonal::Clear), "{} is a {noun}; a scenario needs a tile map", called(path));
        Ok(maze)
    }

    /// Queries differ widely in work, so a thread takes one at a time.
    fn answer(
        &self,
        maze: &Maze,
        solver: &'static Solver,
        preparation: &Preparation,
        ends: &[(Node, Node)],
        progress: &Progress,
    ) -> Result<Vec<QueryResult>, Cancelled> {
        let world = maze.world();
        let searcher = || Searcher::prepared(world, solver, self.searching.flags.options(), preparation);
        let answers = threads::map_with(ends.iter().zip(0..), searcher, |searcher, (&(start, goal), index)| {
            progress.report(index, ends.len() as u64)?;
            searcher.restart(world, start, &[goal]);
            let status = searcher.finish(world);
            Ok(QueryResult { status, cost: searcher.cost(world), expanded: searcher.expanded() })
        });
        answers.into_iter().collect()
    }
}

fn starts_on(query: &Query, maze: &Maze) -> bool {
    let start = maze.world().size().and_then(|size| size.node(query.start.0, query.start.1));
    start.is_some_and(|start| maze.world().is_open(start))
}

fn endpoints(query: &Query, maze: &Maze, map: &Path) -> Result<(Node, Node)> {
    let world = maze.world();
    let (width, height) = query.map_size;
    let size = world.size().expect("a tile map is a grid");
    let is_same_size = (size.width(), size.height()) == query.map_size;
    ensure!(is_same_size, "the query is for a {width}x{height} map, but {} is {size}; check the map", called(map));
    let node = |role: &str, (x, y): (u32, u32)| match size.node(x, y) {
        None => bail!("the {role} {x},{y} is off the {size} map"),
        // A length of 0 claims no path, which is true of a wall.
        Some(node) if !world.is_open(node) && query.length > 0.0 => {
            bail!("the {role} {x},{y} is in a wall of {}; check the map", called(map))
        }
        Some(node) => Ok(node),
    };
    Ok((node("start", query.start)?, node("goal", query.goal)?))
}

/// None where the scenario says that there is no path.
fn published(query: &Query) -> Option<f64> {
    (query.length > 0.0 || query.start == query.goal).then_some(query.length)
}

/// Older scenarios round to two decimals, and newer ones to six digits.
fn agree(query: &Query, answer: &QueryResult) -> bool {
    match (published(query), answer.cost) {
        (Some(length), Some(cost)) => (cost - length).abs() <= 0.0051 + 1e-5 * length,
        (None, _) => answer.status == Status::NoPath,
        (Some(_), None) => false,
    }
}

impl Totals<'_> {
    fn report(&self, threads: usize, console: &Console) -> String {
        let matches = self.queries - self.mismatches.len();
        let queries = words::grouped(self.queries as u64);
        let headline = format!("{} of {queries} lengths match the scenario", words::grouped(matches as u64));
        let time = format!("{} on {}", words::duration(self.time), words::counted(threads as u64, "thread"));
        let figures = [
            ("Solver", Some(self.solver.to_owned())),
            ("Heuristic", self.heuristic.clone()),
            ("Expanded", Some(words::grouped(self.expanded))),
            ("Preparation", self.preparation_time.map(words::duration)),
            ("Search time", Some(time)),
        ];
        let mut text = console.summary(&headline, figures);
        if !self.mismatches.is_empty() {
            let rows = self.mismatches.iter().take(MOST_LISTED).map(|(query, answer)| row(query, answer));
            text += "\n";
            text +=
                &console.table(["Line", "From", "To", "Published", "Found"], [Right, Left, Left, Right, Right], rows);
        }
        if self.mismatches.len() > MOST_LISTED {
            text += &format!("and {} more\n", words::grouped((self.mismatches.len() - MOST_LISTED) as u64));
        }
        text
    }
}

fn row(query: &Query, answer: &QueryResult) -> [String; 5] {
    let place = |(x, y): (u32, u32)| format!("{x},{y}");
    let length = |length: Option<f64>| length.map_or("no path".to_owned(), |length| format!("{length:.3}"));
    let found = if answer.status == Status::GaveUp { "gave up".to_owned() } else { length(answer.cost) };
    [query.line.to_string(), place(query.start), place(query.goal), length(published(query)), found]
}
