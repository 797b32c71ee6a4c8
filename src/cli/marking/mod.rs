//! What `check` and `judge` share: the options that say what is right, and how they show what they have found.

pub(super) mod sheet_key;

use std::fs;
use std::path::{Path, PathBuf};

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::WrapErr;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::console::{Console, watched};
use super::json::Number;
use super::options::{called, loading};
use super::values;
use crate::format::{self, Opened, ReadOptions};
use crate::mark::{Accept, Habits, Marker, Marking, Style, Verdict};
use crate::render::picture::{Lettering, Scene};
use crate::render::wrapped;
use crate::world::{Maze, Node};
use crate::{disk, words};

/// A maze of more lines than this is not drawn.
pub(super) const MOST_ROWS: usize = 65;
const GUTTER: usize = 4;

#[derive(Args)]
#[command(next_help_heading = None::<&str>)]
pub(super) struct Standard {
    /// Which answers are right
    #[arg(long, value_name = "WHAT", value_parser = values::accept(), default_value = "shortest")]
    pub(super) accept: Accept,
    /// How a path is written [default: as its labels and its ends show]
    #[arg(long, value_name = "STYLE", value_parser = values::style())]
    places: Option<Style>,
}

impl Standard {
    pub(super) fn habits(&self) -> Habits {
        match self.places {
            // Pairs may still count from 1, and moves or a drawing stand in their place.
            Some(Style::Pairs { axes, .. }) => Habits { axes: Some(axes), ..Habits::default() },
            style => Habits { style, ..Habits::default() },
        }
    }
}

/// A maze, and the bytes of its file.
pub(super) fn open(file: &Path, coords: Option<&Path>, options: &ReadOptions) -> Result<(Opened, Vec<u8>)> {
    let input = loading(file, |progress| disk::load(file, coords, progress))?;
    Ok((watched("Reading", |_| format::read(&input, options))?, input.main.bytes))
}

/// What a folder holds that is not hidden, in the order of the names.
pub(super) fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let listing = fs::read_dir(folder).wrap_err_with(|| format!("cannot list {}", called(folder)))?;
    let shown = listing.flatten().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<PathBuf> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

/// A mark sheet for a spreadsheet, in which no field is a formula.
pub(super) fn csv(rows: impl Iterator<Item = Vec<String>>) -> Result<Vec<u8>> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for row in rows {
        csv.write_record(row.into_iter().map(words::spreadsheet_text))?;
    }
    Ok(csv.into_inner().map_err(|error| error.into_error())?)
}

/// The fields of the JSON that say how an answer was marked.
#[derive(Serialize)]
pub(super) struct MarkingJson<'a> {
    verdict: &'static str,
    step: Option<usize>,
    cost: Option<Number>,
    best: Option<Number>,
    reason: &'a str,
    reading: Option<&'a str>,
}

impl<'a> MarkingJson<'a> {
    pub(super) fn new(marking: &'a Marking, best: Option<f64>) -> Self {
        Self {
            verdict: marking.verdict.name(),
            step: marking.step,
            cost: marking.cost.map(Number),
            best: best.map(Number),
            reason: &marking.reason,
            reading: marking.reading.as_deref(),
        }
    }
}

/// The verdict and its reason, in lines that fit.
pub(super) fn headline(marking: &Marking, console: &Console) -> String {
    wrapped(&marking.headline(), console.columns().max(60)).join("\n")
}

/// Where a longer path first leaves every shortest one.
pub(super) fn first_slip(marker: &Marker, marking: &Marking) -> Option<String> {
    let slip =
        Some(marking).filter(|marking| marking.verdict == Verdict::Longer).and_then(|marking| marker.slip(marking))?;
    marker.explain_slip(marking, &slip)
}

/// The user's path and a shortest one, side by side if they fit, after a blank line; nothing if the maze is too large.
pub(super) fn both_paths(marker: &Marker, marking: &Marking, console: &Console) -> String {
    let (maze, best) = (marker.maze, marker.best.as_ref().filter(|_| marking.verdict != Verdict::Unreadable));
    let yours = if marking.verdict == Verdict::Illegal { "Yours, while it is legal" } else { "Yours" };
    let yours = Some((yours, &marking.path[..])).filter(|(_, path)| !path.is_empty());
    let best = best.filter(|_| !matches!(marking.verdict, Verdict::Right | Verdict::Miscounted) || yours.is_none());
    let paths = yours.into_iter().chain(best.map(|best| ("A shortest path", &best.nodes[..])));
    let drawings: Vec<String> = paths.filter_map(|(title, path)| titled(maze, title, path, console)).collect();
    match &drawings[..] {
        [left, right] if width(left) + GUTTER + width(right) <= console.columns() => {
            format!("\n{}", beside(left, right))
        }
        _ => drawings.iter().flat_map(|drawing| ["\n", drawing]).collect(),
    }
}

fn titled(maze: &Maze, title: &str, path: &[Node], console: &Console) -> Option<String> {
    let lettering = Lettering { ascii: console.ascii, coloured: console.coloured };
    let scene = Scene { path: path.to_vec(), ..Scene::default() };
    Some(format!("{}\n{}", console.bold(title), lettering.draw_within(maze, &scene, console.columns(), MOST_ROWS)?))
}

/// That of the widest line, whose colours take no room.
fn width(text: &str) -> usize {
    text.lines().map(|line| anstream::adapter::strip_str(line).map(str::width).sum()).max().unwrap_or(0)
}

fn beside(left: &str, right: &str) -> String {
    let (column, rows) = (width(left) + GUTTER, left.lines().count().max(right.lines().count()));
    let [left, right] = [left, right].map(|text| text.lines().chain(std::iter::repeat("")));
    let join = |(left, right): (&str, &str)| format!("{left}{}{right}", " ".repeat(column - width(left)));
    left.zip(right).take(rows).map(|pair| format!("{}\n", join(pair).trim_end())).collect()
}
