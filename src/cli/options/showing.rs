//! The options that choose what the picture of a search shows.

use clap::{Args, ValueEnum};
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure};

use super::writing::Writing;
use crate::cli::console::{Console, watched};
use crate::render::picture::{Annotation, Detail, SearchPictures, Show};
use crate::search::{Report, SearchOptions, Solver};
use crate::words;
use crate::world::Maze;

#[derive(Args)]
#[command(next_help_heading = "Writing")]
pub(in crate::cli) struct Showing {
    /// Picture the search after this many steps [default: at its end]
    #[arg(long, value_name = "N", value_parser = step, allow_negative_numbers = true)]
    step: Option<u64>,
    /// What the picture shows; several may be joined by commas [default: search]
    #[arg(long, value_name = "WHAT", value_delimiter = ',')]
    show: Vec<Shown>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Shown {
    /// The maze without its search; maze,h makes a question
    Maze,
    /// The path alone
    Path,
    /// The path, the explored nodes and the frontier
    Search,
    /// The search, with all of the following
    #[value(alias = "all")]
    Values,
    /// Each node's cost so far
    G,
    /// Its estimate of the cost to come, at every node
    H,
    /// Their sum
    F,
    /// The step that expanded it
    Order,
    /// The numbers of a grid's columns and rows
    #[value(alias = "coords")]
    Coordinates,
}

impl Showing {
    pub(in crate::cli) fn is_asked_for(&self) -> bool {
        self.step.is_some() || !self.show.is_empty()
    }

    /// Draws or animates the search that `report` tells of.
    pub(in crate::cli) fn write(
        &self,
        maze: &Maze,
        solver: &'static Solver,
        options: &SearchOptions,
        report: &Report,
        writing: &Writing,
        console: &Console,
    ) -> Result<()> {
        let (show, total) = (&self.show(maze, solver)?, report.steps);
        let steps = self.step.unwrap_or(total);
        ensure!(
            steps <= total,
            "{} ends after {}; give --step from 0 to {total}",
            solver.name,
            words::counted(total, "step")
        );
        let caption = (solver.label, report.headline());
        let pictures = SearchPictures { maze, solver, options, report, caption, show, replay: None };
        if writing.is_animation() {
            ensure!(show.detail != Detail::Maze, "the maze alone has nothing to animate; leave maze out of --show");
            writing.animate(|progress| pictures.animation(steps, progress), console)
        } else {
            writing.write(maze, Some(&watched("Tracing", |progress| pictures.still(steps, progress))?), console)
        }
    }

    /// `values` stands for those that apply. One that is named and does not apply is an error.
    fn show(&self, maze: &Maze, solver: &Solver) -> Result<Show> {
        let has = |shown| self.show.contains(&shown);
        let named = [Shown::G, Shown::H, Shown::F, Shown::Order, Shown::Coordinates].map(has);
        let mut annotations = Vec::new();
        for (annotation, is_named) in Annotation::ALL.into_iter().zip(named) {
            match annotation.applies(maze, solver) {
                Err(obstacle) if is_named => bail!("{obstacle}; leave {} out of --show", annotation.name()),
                Ok(()) if is_named || has(Shown::Values) => annotations.push(annotation),
                _ => {}
            }
        }
        let detail = if has(Shown::Maze) {
            let needs_no_search = |shown: &Shown| matches!(shown, Shown::Maze | Shown::H | Shown::Coordinates);
            ensure!(
                self.show.iter().all(needs_no_search) && self.step.is_none(),
                "--show maze leaves out the search, so it goes only with h and coordinates, and has no --step"
            );
            Detail::Maze
        } else if has(Shown::Path) && self.show.iter().all(|&shown| shown == Shown::Path) {
            Detail::Path
        } else {
            Detail::Search
        };
        let needs_search = self.is_asked_for() && detail != Detail::Path;
        Ok(Show { detail, annotations, has_every_estimate: has(Shown::H), needs_search })
    }
}

fn step(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| "give a number of steps, from 0".to_owned())
}
