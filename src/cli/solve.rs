//! `hedgerow solve`.

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::ensure;

use super::console::Console;
use super::exit::Exit;
use super::legs;
use super::options::{Reading, Searching, Showing, Subject, Writing};
use super::summary::Solved;
use crate::render::picture::{Lettering, Scene};
use crate::world::World;

const EXAMPLES: &str = "\
Examples:
  hedgerow solve maze.txt
  hedgerow solve maze.txt --solver astar -o search.svg
  hedgerow solve maze.txt --solver astar --step 12 --show values -o slide.pdf
  hedgerow solve maze.txt -o search.gif
  hedgerow solve roads.csv --from Mill --to Quay --json";

/// A maze of more lines than this is not printed unasked.
const MOST_ROWS: usize = 65;

/// Print the shortest path, or draw or animate the search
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
        let (opened, solver) = self.searching.open(&self.subject, &self.reading, console)?;
        let solved = Solved::run(&opened, solver, &self.searching.flags)?;
        if self.wants_picture() {
            let options = self.searching.flags.options();
            self.showing.write(&opened.maze, solver, &options, &solved.report, &self.writing, console)?;
        }
        if self.json {
            console.print_json(&solved.json())?;
        } else if !prints_picture {
            console.print(&self.text(&solved, console))?;
        }
        Ok(solved.report.status.into())
    }

    fn wants_picture(&self) -> bool {
        self.writing.is_asked_for() || self.showing.is_asked_for()
    }

    fn text(&self, solved: &Solved<'_>, console: &Console) -> String {
        let Solved { opened, report, .. } = solved;
        let lettering = Lettering { ascii: console.ascii, coloured: console.coloured };
        // A route along named streets is told leg by leg, and not node by node as well.
        let has_legs = matches!(opened.maze.world(), World::Graph(graph) if graph.legs(&report.path).is_some());
        let drawing = (!self.wants_picture() && !has_legs).then(|| {
            let scene = Scene { path: report.path.clone(), ..Scene::default() };
            lettering.draw_within(&opened.maze, &scene, console.columns(), MOST_ROWS)
        });
        solved.summary(console)
            + &legs::report(opened.maze.world(), &report.path, console)
            + &drawing.flatten().map_or(String::new(), |text| format!("\n{text}"))
    }
}
