//! `hedgerow solve`.

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::ensure;

use super::Exit;
use super::console::{Console, watched};
use super::json::Solution;
use super::options::{Reading, Searching, Subject, Writing};
use crate::format::Opened;
use crate::progress::{Cancelled, Progress};
use crate::render::picture::{Lettering, Scene};
use crate::replay::Zone;
use crate::search::{Observer, Opening, Phase, Report, SearchOptions, Solver, Status};
use crate::words;
use crate::world::{Maze, Node};

const EXAMPLES: &str = "\
Examples:
  hedgerow solve maze.txt
  hedgerow solve maze.txt --solver astar -o search.svg
  hedgerow solve roads.csv --from Mill --to Quay --json";

/// A maze of more lines than this is not printed unasked.
const MOST_ROWS: usize = 65;

/// Print the shortest path
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Solve {
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    subject: Subject,
    #[command(flatten)]
    searching: Searching,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

impl Solve {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let prints_picture = self.writing.is_asked_for() && !self.writing.is_to_file();
        ensure!(!(prints_picture && self.json), "--json takes standard output; give --output a file for the picture");
        let opened = self.subject.open(&self.reading, console)?;
        let (maze, estimating) = (&opened.maze, &self.searching.estimating);
        let solver = self.searching.solver_for(maze)?;
        let trial = estimating.trial(maze, solver)?;
        if self.writing.is_asked_for() {
            let zones = watched("Tracing", |progress| zones(maze, solver, &estimating.tuning(), progress))?;
            let caption = format!("{}: {}", solver.label, trial.headline());
            self.writing.write(maze, Some(&Scene { zones, path: trial.path.clone(), caption }), console)?;
        }
        if self.json {
            console.print_json(&Solution::new(&opened, solver, &trial))?;
        } else if !prints_picture {
            console.print(&self.report(&opened, solver, &trial, console))?;
        }
        Ok(trial.status.into())
    }

    fn report(&self, opened: &Opened, solver: &Solver, trial: &Report, console: &Console) -> String {
        let open = words::grouped(opened.maze.world().open_count() as u64);
        let rows = [
            ("Maze", Some(opened.describe())),
            ("Solver", Some(solver.name.to_owned())),
            ("Heuristic", self.searching.estimating.describe(&opened.maze)),
            ("Expanded", Some(format!("{} of {open}", words::grouped(trial.expanded)))),
            ("Peak frontier", Some(words::grouped(trial.peak_frontier as u64))),
            ("Search time", Some(words::duration(trial.time))),
        ];
        let lettering = Lettering { ascii: console.ascii, coloured: console.coloured };
        let drawing = (!self.writing.is_asked_for()).then(|| {
            let scene = Scene { path: trial.path.clone(), ..Scene::default() };
            lettering.draw_within(&opened.maze, &scene, console.columns(), MOST_ROWS)
        });
        console.summary(&trial.headline(), rows) + &drawing.flatten().map_or(String::new(), |text| format!("\n{text}"))
    }
}

/// Runs the search again to see where it goes, since watching the first run would have spoilt its timing.
fn zones(maze: &Maze, solver: &Solver, tuning: &SearchOptions, progress: &Progress) -> Result<Vec<Zone>, Cancelled> {
    const BATCH: u64 = 1 << 16;
    let mut zones = Zones(vec![Zone::Unexplored; maze.world().node_count()]);
    let (mut run, mut steps) = ((solver.start)(maze, tuning), 0);
    while run.advance(maze, BATCH, Some(&mut zones)) == Status::Running {
        steps += BATCH;
        progress.report(steps, maze.world().open_count() as u64)?;
    }
    Ok(zones.0)
}

struct Zones(Vec<Zone>);

impl Observer for Zones {
    fn expanded(&mut self, node: Node, _: Phase) {
        self.0[node as usize] = Zone::Explored;
    }

    fn opened(&mut self, opening: Opening) {
        let zone = &mut self.0[opening.node as usize];
        if *zone == Zone::Unexplored {
            *zone = Zone::Frontier;
        }
    }
}
