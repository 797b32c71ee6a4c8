//! How `check` and `judge` show what they have found.

use clap::{Args, ValueEnum};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::console::Console;
use super::json::Number;
use crate::mark::{Axes, Marker, Marking, Verdict};
use crate::render::picture::{Lettering, Scene};
use crate::render::wrapped;
use crate::search::Path;
use crate::world::{Maze, Node};

/// A maze of more lines than this is not drawn.
pub(super) const MOST_ROWS: usize = 65;
const GUTTER: usize = 4;

#[derive(Clone, Copy, ValueEnum)]
enum PairOrder {
    /// The column, then the row
    Xy,
    /// The row, then the column
    Rc,
}

#[derive(Args)]
#[command(next_help_heading = None::<&str>)]
pub(super) struct Places {
    /// The order of the numbers in a pair [default: whichever gets further]
    #[arg(long, value_name = "ORDER", value_enum)]
    places: Option<PairOrder>,
}

impl Places {
    pub(super) fn axes(&self) -> Option<Axes> {
        self.places.map(|order| match order {
            PairOrder::Xy => Axes::ColumnFirst,
            PairOrder::Rc => Axes::RowFirst,
        })
    }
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
    pub(super) fn new(marking: &'a Marking, best: Option<&Path>) -> Self {
        Self {
            verdict: marking.verdict.name(),
            step: marking.step,
            cost: marking.cost.map(Number),
            best: best.map(|best| Number(best.cost)),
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
    let best = best.filter(|_| marking.verdict != Verdict::Right || yours.is_none());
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
