//! What `solve` and `trace` say of a finished search.

use color_eyre::Result;

use super::console::Console;
use super::json::Solution;
use super::options::{SearchFlags, timed_report};
use crate::format::Opened;
use crate::search::{Report, ShortestPath, Solver, Soundness};
use crate::words;

/// How many of a long list of bounds are shown before the gap.
const BOUNDS_SHOWN: usize = 6;

pub(super) struct Solved<'a> {
    pub(super) opened: &'a Opened,
    pub(super) solver: &'static Solver,
    pub(super) report: Report,
    flags: &'a SearchFlags,
    soundness: Option<Soundness>,
}

impl<'a> Solved<'a> {
    pub(super) fn run(opened: &'a Opened, solver: &'static Solver, flags: &'a SearchFlags) -> Result<Self> {
        let (maze, options) = (&opened.maze, flags.options());
        let report = timed_report(&ShortestPath::new(), maze, solver, &options)?;
        Ok(Self { opened, solver, report, flags, soundness: Soundness::of(maze, options.weight) })
    }

    pub(super) fn json(&self) -> Solution<'_> {
        Solution::new(self.opened, self.solver, &self.report, self.soundness)
    }

    /// The headline over the figures.
    pub(super) fn summary(&self, console: &Console) -> String {
        self.figures(console, true)
    }

    /// The same without times, so that it is the same on every run.
    pub(super) fn handout(&self, console: &Console) -> String {
        self.figures(console, false)
    }

    fn figures(&self, console: &Console, is_timed: bool) -> String {
        let Self { opened, solver, ref report, flags, .. } = *self;
        let (maze, world) = (&opened.maze, opened.maze.world());
        let soundness = self.soundness.filter(|_| solver.uses_table(world, &flags.options()));
        let (expanded, open) = (report.expanded, world.open_count() as u64);
        let share = if expanded <= open { format!(" of {}", words::grouped(open)) } else { String::new() };
        let rows = [
            ("Maze", Some(opened.describe())),
            ("Solver", Some(solver.name.to_owned())),
            ("Rules", flags.describe_rules(maze, solver)),
            ("Heuristic", flags.describe_heuristic(maze, solver)),
            ("Admissible", soundness.map(|soundness| soundness.admissibility(world))),
            ("Consistent", soundness.map(|soundness| soundness.consistency(world))),
            ("Bounds", listed(&report.bounds)),
            ("Expanded", Some(words::grouped(expanded) + &share)),
            ("Peak frontier", Some(words::grouped(report.peak_frontier as u64))),
            ("Preparation", report.preparation_time.filter(|_| is_timed).map(words::duration)),
            ("Search time", is_timed.then(|| words::duration(report.time))),
        ];
        console.summary(&report.headline(), rows)
    }
}

fn listed(bounds: &[f64]) -> Option<String> {
    let list = |bounds: &[f64]| bounds.iter().copied().map(words::decimal).collect::<Vec<_>>().join(", ");
    match bounds.len() {
        0 => None,
        count if count <= 2 * BOUNDS_SHOWN => Some(list(bounds)),
        count => {
            let (first, last) = (list(&bounds[..BOUNDS_SHOWN]), list(&bounds[count - 2..]));
            Some(format!("{first} ... {last} ({})", words::counted(count as u64, "round")))
        }
    }
}
