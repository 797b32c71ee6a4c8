//! A maze that a program fails on, in words, in JSON and as a file.

use std::path::Path;

use color_eyre::Result;
use color_eyre::eyre::WrapErr;
use serde::Serialize;

use crate::cli::console::Console;
use crate::cli::marking::{MOST_ROWS, MarkingJson, both_paths, first_slip, headline};
use crate::cli::options::called;
use crate::judge::{Failure, Problem};
use crate::mark::{self, Marker, Terms};
use crate::render::shortened;
use crate::{disk, words};

/// How many of the first and of the last lines are shown. An answer comes last, and an error's message at either end.
const OF_STDOUT: [usize; 2] = [0, 12];
const OF_STDERR: [usize; 2] = [8, 12];
const OF_INPUT: [usize; 2] = [1000, 0];
/// The most characters of a line that go into a file.
const LONGEST_LINE: usize = 1000;

#[derive(Serialize)]
pub(super) struct RulingJson<'a> {
    /// Unless a failure gives it.
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(flatten)]
    failure: Option<FailureJson<'a>>,
    tried: usize,
    seed: Option<u64>,
}

#[derive(Serialize)]
struct FailureJson<'a> {
    #[serde(flatten)]
    marking: MarkingJson<'a>,
    name: &'a str,
    maze: String,
    nodes: usize,
    from: String,
    to: String,
    stdout: String,
    stderr: String,
}

impl<'a> RulingJson<'a> {
    pub(super) fn new(
        verdict: Option<&'static str>,
        failure: Option<&'a Failure>,
        tried: usize,
        seed: Option<u64>,
    ) -> Self {
        let failure = failure.map(|Failure { problem, marking, stdout, stderr }| {
            let [from, to] = problem.ends();
            FailureJson {
                marking: MarkingJson::new(marking, problem.maze.shortest_path().map(|best| best.cost)),
                name: &problem.name,
                maze: String::from_utf8_lossy(&problem.input).into_owned(),
                nodes: problem.maze.world().node_count(),
                from,
                to,
                stdout: excerpt(stdout, OF_STDOUT, LONGEST_LINE),
                stderr: excerpt(stderr, OF_STDERR, LONGEST_LINE),
            }
        });
        Self { verdict, failure, tried, seed }
    }
}

/// As the program was given it, unless the extension asks for another format.
pub(super) fn save(Failure { problem, .. }: &Failure, path: &Path, console: &Console) -> Result<()> {
    if path.extension().is_none_or(|extension| extension == "txt" || *extension == *problem.extension) {
        return disk::save(path, &problem.input).wrap_err_with(|| format!("cannot write {}", called(path)));
    }
    disk::export(path, None, &problem.maze, None, console.ascii)?.inspect(|note| console.note(note));
    Ok(())
}

/// As in `blocks 2x3, with no path`.
pub(super) fn describe(Problem { maze, name, .. }: &Problem) -> String {
    let world = maze.world();
    let size = world.size().map_or_else(|| words::counted(world.node_count() as u64, "node"), |size| size.to_string());
    format!("{} {size}{}", words::printable(name), if maze.shortest_path().is_some() { "" } else { ", with no path" })
}

pub(super) fn in_full(failure: &Failure, tried: String, saved_as: Option<String>, console: &Console) -> String {
    let (marking, marker) = (&failure.marking, Marker::new(&failure.problem.maze, Terms::default()));
    let figures = [
        ("Maze", Some(describe(&failure.problem))),
        ("First slip", first_slip(&marker, marking)),
        ("Read as", marking.reading.clone()),
        ("Tried", Some(tried)),
        ("Saved as", saved_as),
    ];
    console.summary(&headline(marking, console), figures)
        + &streams(failure, MOST_ROWS, 3 * console.columns(), &|title| console.bold(title))
        + &both_paths(&marker, marking, console)
}

/// The verdict and all that the program read and wrote, for a file.
pub(super) fn in_plain_text(failure: &Failure) -> String {
    let (headline, maze) = (failure.marking.headline(), describe(&failure.problem));
    format!("{headline}\nMaze: {maze}\n{}", streams(failure, OF_INPUT[0], LONGEST_LINE, &str::to_owned))
}

/// The maze as text that is safe to print.
pub(super) fn input(problem: &Problem) -> String {
    excerpt(&mark::decode(&problem.input), OF_INPUT, LONGEST_LINE)
}

fn streams(failure: &Failure, rows: usize, columns: usize, heading: &dyn Fn(&str) -> String) -> String {
    let input = mark::decode(&failure.problem.input);
    let all = [
        ("Input", &input, [rows, 0]),
        ("Output", &failure.stdout, OF_STDOUT),
        ("Standard error", &failure.stderr, OF_STDERR),
    ];
    let shown = all.into_iter().filter(|(_, text, _)| !text.trim().is_empty());
    shown.map(|(title, text, kept)| format!("\n{}\n{}", heading(title), excerpt(text, kept, columns))).collect()
}

/// So many of the first and of the last lines, as text that is safe to print.
fn excerpt(text: &str, [first, last]: [usize; 2], columns: usize) -> String {
    let lines: Vec<&str> = text.trim_end_matches('\n').lines().collect();
    let hidden = lines.len().saturating_sub(first + last);
    let (head, tail) = lines.split_at(first.min(lines.len()));
    let shown = |line: &&str| shortened(&words::printable(&line.replace('\t', "    ")), columns);
    let place = if first == 0 { "before these" } else { "more" };
    let count = (hidden > 0).then(|| format!("({} {place})", words::counted(hidden as u64, "line")));
    head.iter().map(shown).chain(count).chain(tail[hidden..].iter().map(shown)).map(|line| line + "\n").collect()
}
