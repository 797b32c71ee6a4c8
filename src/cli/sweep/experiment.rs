//! Running every solver on every maze of a sweep.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use color_eyre::Result;
use color_eyre::eyre::eyre;
use serde::Serialize;

use crate::cli::json;
use crate::cli::options::{Estimating, MazeSpec};
use crate::collections::threads;
use crate::progress::Progress;
use crate::render::picture::{Plot, Series, Spread};
use crate::search::{Report, Solver};
use crate::words;
use crate::world::Size;

pub(super) struct Experiment<'a> {
    pub(super) spec: MazeSpec<'a>,
    /// Smallest first.
    pub(super) sizes: Vec<Size>,
    pub(super) first_seed: u64,
    pub(super) seeds: usize,
    pub(super) solvers: Vec<&'static Solver>,
    pub(super) estimating: &'a Estimating,
}

/// One solver on one maze: a row of the CSV file.
#[derive(Serialize)]
pub(super) struct SweepRun {
    generator: &'static str,
    /// The side of a square maze, otherwise `WxH`.
    size: String,
    width: u32,
    height: u32,
    loops: u8,
    seed: u64,
    solver: &'static str,
    outcome: &'static str,
    pub(super) shortest: bool,
    moves: Option<usize>,
    cost: Option<String>,
    expanded: u64,
    peak_frontier: usize,
    search_ms: String,
    /// Empty for a rectangle of squares.
    shape: String,
}

impl Experiment<'_> {
    /// By size, then seed, then solver, whatever the number of threads.
    pub(super) fn run(&self, progress: &Progress) -> Result<Vec<SweepRun>> {
        let seeds = (0..self.seeds as u64).map(|offset| self.first_seed.wrapping_add(offset));
        let mazes: Vec<(Size, u64)> =
            self.sizes.iter().flat_map(|&size| seeds.clone().map(move |seed| (size, seed))).collect();
        let (done, total) = (AtomicU64::new(0), mazes.iter().map(|maze| maze.0.cells() as u64).sum());
        let run = |&(size, seed): &(Size, u64)| {
            let runs = self.run_on(size, seed);
            let cells = size.cells() as u64;
            progress.report(done.fetch_add(cells, Relaxed) + cells, total)?;
            runs
        };
        // The first goes alone, so that a mistake in the options is reported at once and always in the same words.
        let mut runs = run(&mazes[0])?;
        let rest: Vec<Vec<SweepRun>> = threads::map(&mazes[1..], run).into_iter().collect::<Result<_>>()?;
        runs.extend(rest.into_iter().flatten());
        Ok(runs)
    }

    fn run_on(&self, size: Size, seed: u64) -> Result<Vec<SweepRun>> {
        let (spec, unwatched) = (self.spec.with_size(size), Progress::default());
        let maze = spec.make(seed, &unwatched).map_err(|error| eyre!("at {size}, seed {seed}, {error}"))?;
        let runs = self.solvers.iter().map(|&solver| {
            (solver.applies)(maze.world())
                .map_err(|need| eyre!("{} {need}; choose another --generator", solver.name))?;
            let began = Instant::now();
            let report = Report::run(&maze, solver, &self.estimating.options(), &unwatched, &|| began.elapsed())?;
            Ok(SweepRun {
                generator: spec.generator.name,
                size: if size.width() == size.height() { size.width().to_string() } else { size.to_string() },
                width: size.width(),
                height: size.height(),
                loops: spec.loops,
                seed,
                solver: solver.name,
                outcome: json::outcome(report.status),
                shortest: report.is_shortest(),
                moves: report.moves(),
                cost: report.cost.map(words::decimal),
                expanded: report.expanded,
                peak_frontier: report.peak_frontier,
                search_ms: format!("{:.3}", report.time.as_secs_f64() * 1e3),
                shape: spec.shape.to_string(),
            })
        });
        runs.collect()
    }

    pub(super) fn plot(&self, runs: &[SweepRun]) -> Plot {
        let are_square = self.sizes.iter().all(|size| size.width() == size.height());
        let series = self.solvers.iter().map(|solver| {
            let points = self.sizes.iter().map(|&size| {
                let x = if are_square { size.width().into() } else { size.cells() as f64 };
                Spread::of(x, runs_of(runs, size, solver).map(|run| run.expanded as f64))
            });
            Series { name: solver.name, points: points.collect() }
        });
        let loops = if self.spec.loops > 0 { format!(" with {}% loops", self.spec.loops) } else { String::new() };
        let mazes = words::counted(self.seeds as u64, format!("{} maze", self.spec.shape).trim_start());
        Plot {
            title: "Nodes expanded against size".to_owned(),
            subtitle: format!(
                "The mean, fewest and most of {mazes} at each size, by {}{loops}",
                self.spec.generator.name
            ),
            x_name: match (are_square, self.spec.shape.is_plain()) {
                (true, true) => "cells a side",
                (true, false) => "cells across",
                (false, true) => "cells",
                (false, false) => "columns times rows",
            },
            y_name: "nodes expanded",
            series: series.collect(),
        }
    }
}

pub(super) fn runs_of<'a>(
    runs: &'a [SweepRun],
    size: Size,
    solver: &'a Solver,
) -> impl Iterator<Item = &'a SweepRun> + Clone {
    runs.iter().filter(move |run| (run.width, run.height, run.solver) == (size.width(), size.height(), solver.name))
}
