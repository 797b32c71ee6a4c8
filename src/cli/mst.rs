//! `hedgerow mst`.

use std::path::PathBuf;

use clap::Args;
use color_eyre::Result;
use color_eyre::eyre::bail;

use super::console::{Console, watched};
use super::exit::Exit;
use super::json::{Number, Place, Tree};
use super::options::{Reading, RouteFlags, called};
use crate::render::plain::Align::{Left, Right};
use crate::words;
use crate::world::{World, spanning_forest};

const EXAMPLES: &str = "\
Examples:
  hedgerow mst roads.csv
  hedgerow mst graph.txt --as edges --json";

/// Print the minimum spanning tree, or forest, of a road map
#[derive(Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Mst {
    /// The road map; - is standard input
    file: PathBuf,
    /// Print the tree as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
}

impl Mst {
    pub(super) fn run(self, console: &Console) -> Result<Exit> {
        let opened = self.reading.open(&self.file, &RouteFlags::default(), console)?;
        let world = opened.maze.world();
        let World::Graph(graph) = world else {
            bail!("{} is a {}; mst needs a road map, such as a list of edges", called(&self.file), world.kind().noun())
        };
        let forest = watched("Spanning", |_| spanning_forest(graph));
        let edges = forest.edges.iter().map(|&index| graph.edges()[index]);
        if self.json {
            let edges = edges.map(|edge| (Place::of(world, edge.from), Place::of(world, edge.to), Number(edge.weight)));
            let (weight, components) = (Number(forest.weight), forest.components);
            console.print_json(&Tree { weight, components, edges: edges.collect() })?;
        } else {
            let (weight, count) = (words::decimal(forest.weight), words::counted(edges.len() as u64, "edge"));
            let headline = match forest.components as u64 {
                1 => format!("Minimum spanning tree weighs {weight}, with {count}"),
                trees => {
                    format!("Minimum spanning forest weighs {weight}, with {count} in {} trees", words::grouped(trees))
                }
            };
            let rows = edges.map(|edge| [world.place(edge.from), world.place(edge.to), words::decimal(edge.weight)]);
            let table = console.table(["From", "To", "Weight"], [Left, Left, Right], rows);
            console.print(&format!("{}\n\n{table}", console.bold(&headline)))?;
        }
        Ok(Exit::Done)
    }
}
