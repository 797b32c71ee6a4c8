//! The options that choose a solver and tune it.

use std::time::Instant;

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::bail;

use super::first_given;
use crate::cli::console::watched;
use crate::cli::values;
use crate::search::{Heuristic, Report, SOLVERS, SearchOptions, Solver};
use crate::world::Maze;

#[derive(Args)]
#[command(next_help_heading = "Searching")]
pub(in crate::cli) struct Searching {
    /// How to search [default: bfs where every move costs the same, otherwise astar]
    #[arg(long, value_name = "NAME", value_parser = values::solver())]
    solver: Option<&'static Solver>,
    #[command(flatten)]
    pub(in crate::cli) estimating: Estimating,
}

impl Searching {
    /// The solver that was named, or the first that takes a heuristic if only that was given.
    pub(in crate::cli) fn asked_for(&self) -> Result<Option<&'static Solver>> {
        let Some(option) = self.estimating.given() else { return Ok(self.solver) };
        let mut guided = SOLVERS.iter().copied().filter(|solver| solver.uses_heuristic());
        match self.solver {
            Some(solver) if !solver.uses_heuristic() => {
                let names: Vec<_> = guided.map(|solver| solver.name).collect();
                bail!("{} has no use for {option}; leave it out, or choose one of {}", solver.name, names.join(", "))
            }
            named => Ok(named.or_else(|| guided.next())),
        }
    }

    pub(in crate::cli) fn solver_for(&self, maze: &Maze) -> Result<&'static Solver> {
        let solver = self.asked_for()?.unwrap_or_else(|| Solver::default_for(maze));
        if let Err(need) = (solver.applies)(maze.world()) {
            let others = SOLVERS.iter().filter(|other| (other.applies)(maze.world()).is_ok());
            let names: Vec<_> = others.map(|other| other.name).collect();
            bail!(
                "{} {need}\nFor this {}, choose one of {}",
                solver.name,
                maze.world().kind().noun(),
                names.join(", ")
            );
        }
        Ok(solver)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Searching")]
pub(in crate::cli) struct Estimating {
    /// How to estimate the cost to the goal [default: auto, which never overestimates]
    #[arg(long, value_name = "NAME", value_parser = values::heuristic())]
    heuristic: Option<Heuristic>,
    /// Multiply the estimate; above 1 is quicker but may miss the shortest path [default: 1]
    #[arg(long, value_name = "W", value_parser = values::weight, allow_negative_numbers = true)]
    weight: Option<f64>,
}

impl Estimating {
    pub(in crate::cli) fn given(&self) -> Option<&'static str> {
        first_given([("--heuristic", self.heuristic.is_some()), ("--weight", self.weight.is_some())])
    }

    pub(in crate::cli) fn tuning(&self) -> SearchOptions {
        let usual = SearchOptions::default();
        SearchOptions {
            heuristic: self.heuristic.unwrap_or(usual.heuristic),
            weight: self.weight.unwrap_or(usual.weight),
            ..usual
        }
    }

    /// The heuristic and its weight in words, unless they are the usual ones.
    pub(in crate::cli) fn describe(&self, maze: &Maze) -> Option<String> {
        let tuning = self.tuning();
        let warning = if Solver::A_STAR.can_overestimate(maze, &tuning) { " (can overestimate)" } else { "" };
        self.given().map(|_| format!("{}, weight {}{warning}", tuning.heuristic.name(), tuning.weight))
    }

    /// Runs a solver against the clock.
    pub(in crate::cli) fn trial(&self, maze: &Maze, solver: &Solver) -> Result<Report> {
        let (tuning, began) = (self.tuning(), Instant::now());
        let doing = format!("Solving with {}", solver.name);
        Ok(watched(&doing, |progress| Report::run(maze, solver, &tuning, progress, &|| began.elapsed()))?)
    }
}
