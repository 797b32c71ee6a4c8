//! `hedgerow sweep`.

mod experiment;

use std::path::{Path, PathBuf};

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure};

use super::console::{Console, watched};
use super::exit::Exit;
use super::options::{Estimating, Making, RouteFlags, Threads, called};
use super::values;
use crate::collections::IndirectSort;
use crate::disk::{self, Written};
use crate::render::picture::{Lettering, Plot, Series};
use crate::render::plain::Align::{Left, Right};
use crate::search::Solver;
use crate::words;
use crate::world::Size;
use experiment::{Experiment, SweepRun};

const EXAMPLES: &str = "\
Examples:
  hedgerow sweep --sizes 10,20,40 --seeds 20 --solvers bfs,astar
  hedgerow sweep --generator caves --solvers dijkstra,astar,jps -o plot.svg -o runs.csv";

const MOST_RUNS: usize = 1_000_000;
const EXTENSIONS: [&str; 5] = ["csv", "svg", "png", "pdf", "txt"];

/// Run solvers on many mazes, and plot their work against size
#[derive(Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("size", |size| size.hide(true).conflicts_with("sizes")))]
#[command(mut_arg("seed", |seed| seed.help("The first seed; the others follow it [default: 1]")))]
pub(super) struct Sweep {
    /// The sizes of the mazes, each a side or WxH [default: 10,20,40,80, or more if a mask needs it]
    #[arg(long, value_name = "LIST", value_delimiter = ',', value_parser = size)]
    sizes: Vec<Size>,
    /// How many mazes of each size
    #[arg(long, value_name = "N", default_value = "20", value_parser = seeds, allow_negative_numbers = true)]
    seeds: usize,
    /// The solvers to run on every maze
    #[arg(long, value_name = "LIST", value_delimiter = ',', default_value = "bfs,astar", value_parser = values::solver())]
    solvers: Vec<&'static Solver>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    making: Making,
    #[command(flatten)]
    route: RouteFlags,
    #[command(flatten)]
    estimating: Estimating,
    /// The plot as .svg, .png, .pdf or .txt, or a row for each run as .csv or on -; may be repeated
    #[arg(short, long, value_name = "FILE", help_heading = "Writing")]
    output: Vec<PathBuf>,
}

impl Sweep {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let extensions: Vec<_> = self.output.iter().map(|path| extension(path)).collect::<Result<_>>()?;
        let experiment = self.experiment()?;
        let runs = watched("Sweeping", |progress| self.threads.run(|| experiment.run(progress)))?;
        let plot = experiment.plot(&runs);
        for (path, extension) in self.output.iter().zip(extensions) {
            disk::write(path, encode(extension, &plot, &runs, console))?;
        }
        if !self.output.iter().any(|path| disk::is_stream(path)) {
            let lettering = Lettering { ascii: console.ascii, coloured: console.coloured };
            let chart = self.output.is_empty().then(|| plot.text(lettering, console.columns()) + "\n");
            let heading = format!("{}\n{}\n\n", console.bold(&plot.title), plot.subtitle);
            console.print(&(heading + &chart.unwrap_or_default() + &table(&experiment, &plot, &runs, console)))?;
        }
        Ok(Exit::Done)
    }

    fn experiment(&self) -> Result<Experiment<'_>> {
        let shape = self.making.shape()?;
        let mut sizes = self.making.size.map_or_else(|| self.sizes.clone(), |size| vec![size]);
        if sizes.is_empty() {
            let least = shape.roomy(Size::new(10, 10)?);
            let enlarged =
                |times: u64| Size::counted(times * u64::from(least.width()), times * u64::from(least.height()));
            sizes = [1, 2, 4, 8].into_iter().flat_map(enlarged).collect();
        }
        for size in &mut sizes {
            shape.check_size(*size)?;
            *size = shape.true_size(*size);
        }
        sizes.sort_indirect_by_key(|size| (size.cells(), size.width()));
        sizes.dedup();
        let mut solvers: Vec<&Solver> = Vec::new();
        for &solver in &self.solvers {
            solvers.extend(solvers.iter().all(|other| other.name != solver.name).then_some(solver));
        }
        ensure!(
            sizes.len() * self.seeds * solvers.len() <= MOST_RUNS,
            "a sweep may have {} runs; give fewer --sizes, --seeds or --solvers",
            words::grouped(MOST_RUNS as u64)
        );
        if let Some(option) = self.estimating.given() {
            let is_used = solvers.iter().any(|solver| solver.uses_heuristic());
            ensure!(is_used, "none of the solvers has a use for {option}; leave it out, or add astar to --solvers");
        }
        let spec = self.making.spec(&self.route, |_| sizes[0])?;
        let first_seed = self.making.seed.unwrap_or(1);
        Ok(Experiment { spec, sizes, first_seed, seeds: self.seeds, solvers, estimating: &self.estimating })
    }
}

/// Checked before the experiment, which may be long.
fn extension(path: &Path) -> Result<&'static str> {
    let extension = if disk::is_stream(path) { Some("csv".to_owned()) } else { disk::extension(path) };
    let Some(known) = EXTENSIONS.into_iter().find(|known| extension.as_deref() == Some(known)) else {
        bail!(
            "cannot write {}: end its name in .csv for the runs, or .svg, .png, .pdf or .txt for the plot",
            called(path)
        )
    };
    let has_folder = path.parent().is_none_or(|folder| folder.as_os_str().is_empty() || folder.is_dir());
    ensure!(has_folder, "cannot write {}: its folder does not exist", called(path));
    Ok(known)
}

fn encode(extension: &str, plot: &Plot, runs: &[SweepRun], console: &Console) -> Result<Written> {
    let bytes = match extension {
        "svg" => plot.drawing().svg()?,
        "png" => plot.drawing().png()?,
        "pdf" => plot.drawing().pdf()?,
        "txt" => {
            let chart = plot.text(Lettering { ascii: console.ascii, coloured: false }, 80);
            format!("{}\n{}\n\n{chart}", plot.title, plot.subtitle).into_bytes()
        }
        _ => {
            let mut table = csv::Writer::from_writer(Vec::new());
            runs.iter().try_for_each(|run| table.serialize(run))?;
            table.into_inner()?
        }
    };
    Ok((bytes, None))
}

/// The figures behind the plot, and how often each solver's path was a shortest one.
fn table(experiment: &Experiment, plot: &Plot, runs: &[SweepRun], console: &Console) -> String {
    let rows = experiment.sizes.iter().enumerate().flat_map(|(index, &size)| {
        experiment.solvers.iter().zip(&plot.series).map(move |(solver, Series { points, .. })| {
            let shortest = experiment::runs_of(runs, size, solver).filter(|run| run.shortest).count() as u64;
            let spread = points[index];
            let [mean, deviation, low, high] = [spread.mean, spread.deviation, spread.low, spread.high]
                .map(|figure| words::grouped(figure.round() as u64));
            let share = format!("{} of {}", words::grouped(shortest), words::grouped(experiment.seeds as u64));
            [size.to_string(), solver.name.to_owned(), mean, deviation, low, high, share]
        })
    });
    let heading = ["Size", "Solver", "Mean", "SD", "Fewest", "Most", "Shortest"];
    console.table(heading, [Left, Left, Right, Right, Right, Right, Right], rows)
}

fn size(text: &str) -> Result<Size, String> {
    let size = text.trim().parse().map_or_else(|_| text.trim().parse(), |side| Size::new(side, side));
    size.map_err(|error| error.to_string())
}

fn seeds(text: &str) -> Result<usize, String> {
    values::within(text, "a number of mazes", 1..=MOST_RUNS)
}
