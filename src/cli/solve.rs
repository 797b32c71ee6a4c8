//! `hedgerow solve`.

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::ensure;

use super::Exit;
use super::console::Console;
use super::json::Solution;
use super::legs;
use super::options::{Reading, Searching, Showing, Subject, Writing};
use crate::format::Opened;
use crate::render::picture::{Lettering, Scene};
use crate::search::{Report, Solver};
use crate::words;

const EXAMPLES: &str = "\
Examples:
  hedgerow solve maze.txt
  hedgerow solve maze.txt --solver astar -o search.svg
  hedgerow solve maze.txt --solver astar --step 12 --show values -o slide.pdf
  hedgerow solve maze.txt -o search.gif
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
    #[command(flatten)]
    showing: Showing,
}

impl Solve {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let prints_picture = self.wants_picture() && !self.writing.is_to_file();
        ensure!(!(prints_picture && self.json), "--json takes standard output; give --output a file for the picture");
        let opened = self.subject.open(&self.reading, console)?;
        let (maze, estimating) = (&opened.maze, &self.searching.estimating);
        let solver = self.searching.solver_for(maze)?;
        let trial = estimating.trial(maze, solver)?;
        if self.wants_picture() {
            self.showing.write(maze, solver, &estimating.tuning(), &trial, &self.writing, console)?;
        }
        if self.json {
            console.print_json(&Solution::new(&opened, solver, &trial))?;
        } else if !prints_picture {
            console.print(&self.report(&opened, solver, &trial, console))?;
        }
        Ok(trial.status.into())
    }

    fn wants_picture(&self) -> bool {
        self.writing.is_asked_for() || self.showing.is_asked_for()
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
        let drawing = (!self.wants_picture()).then(|| {
            let scene = Scene { path: trial.path.clone(), ..Scene::default() };
            lettering.draw_within(&opened.maze, &scene, console.columns(), MOST_ROWS)
        });
        console.summary(&trial.headline(), rows)
            + &legs::report(opened.maze.world(), &trial.path, console)
            + &drawing.flatten().map_or(String::new(), |text| format!("\n{text}"))
    }
}
