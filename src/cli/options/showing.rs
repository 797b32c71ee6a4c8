//! The options that choose what the picture of a search shows.

use clap::{Args, ValueEnum};
use color_eyre::Result;
use color_eyre::eyre::{bail, ensure};

use super::writing::Writing;
use super::zones::final_zones;
use crate::cli::console::{Console, watched};
use crate::render::picture::{Annotation, Scene, animate_search};
use crate::replay::Replay;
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
    /// The path alone
    Path,
    /// The path, the explored nodes and the frontier
    Search,
    /// The search, with all of the following
    #[value(alias = "all")]
    Values,
    /// Each node's cost so far
    G,
    /// Its estimate of the cost to come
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
        let (annotations, total) = (self.annotations(maze, solver)?, report.steps);
        let steps = self.step.unwrap_or(total);
        ensure!(
            steps <= total,
            "{} ends after {}; give --step from 0 to {total}",
            solver.name,
            words::counted(total, "step")
        );
        let is_path_alone = !self.show.is_empty() && self.show.iter().all(|&shown| shown == Shown::Path);
        let needs_replay = steps < total || !annotations.is_empty() || writing.is_animation() && !is_path_alone;
        // The search is run again, since observing the first run would have spoilt its timing.
        let replay =
            needs_replay.then(|| watched("Tracing", |progress| Replay::up_to(maze, solver, options, steps, progress)));
        let replay = replay.transpose()?;
        let mut zones = Vec::new();
        if !needs_replay && !is_path_alone {
            zones = watched("Tracing", |progress| final_zones(maze, solver, options, progress))?;
        }

        let scene_after = |step: u64| {
            let path = (step == total).then_some(&report.path[..]);
            let scene = match replay.as_ref().map(|replay| replay.at(step)) {
                Some(moment) => Scene::of_search(maze.world(), moment, path).annotated(annotations.clone(), moment),
                None => Scene { zones: zones.clone(), path: report.path.clone(), ..Scene::default() },
            };
            let standing = match path {
                Some(_) => report.headline(),
                None => format!("step {} of {}", words::grouped(step), words::grouped(total)),
            };
            let zones = if is_path_alone { Vec::new() } else { scene.zones };
            Scene {
                caption: format!("{}: {standing}", solver.label),
                zones,
                needs_search: self.is_asked_for() && !is_path_alone || steps < total,
                ..scene
            }
        };
        if writing.is_animation() {
            writing.animate(|progress| Ok(animate_search(maze, steps, scene_after, progress)?), console)
        } else {
            writing.write(maze, Some(&scene_after(steps)), console)
        }
    }

    /// `values` stands for those that apply. One that is named and does not apply is an error.
    fn annotations(&self, maze: &Maze, solver: &Solver) -> Result<Vec<Annotation>> {
        let no_estimate = (!solver.uses_heuristic()).then(|| format!("{} has no estimate", solver.name));
        let no_grid = maze.world().size().is_none().then(|| "a road map has no columns and rows".to_owned());
        let rows = [
            (Shown::G, Annotation::G, None),
            (Shown::H, Annotation::H, no_estimate.clone()),
            (Shown::F, Annotation::F, no_estimate),
            (Shown::Order, Annotation::Order, None),
            (Shown::Coordinates, Annotation::Coordinates, no_grid),
        ];
        let mut annotations = Vec::new();
        for (shown, annotation, obstacle) in rows {
            match (self.show.contains(&shown), obstacle) {
                (true, Some(obstacle)) => bail!("{obstacle}; leave {} out of --show", annotation.name()),
                (is_named, None) if is_named || self.show.contains(&Shown::Values) => annotations.push(annotation),
                _ => {}
            }
        }
        Ok(annotations)
    }
}

fn step(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| "give a number of steps, from 0".to_owned())
}
