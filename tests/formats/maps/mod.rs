//! Road maps from other programs, and the files of coordinates and estimates beside them.

mod drawings;
mod graphs;
mod limits;
mod names;
mod osm;
mod pbf;
mod rules;
mod tables;
mod weights;
mod writers;

use hedgerow::{Graph, Opened, World, read_maze};
use serde_json::Value;

use crate::support::run;

/// A road map and its notes, or else the message.
fn open(text: impl AsRef<[u8]>) -> Result<(Graph, Vec<String>), String> {
    let Opened { maze, notes, .. } = read_maze(text.as_ref(), None).map_err(|error| error.to_string())?;
    let World::Graph(graph) = maze.world() else { panic!("it is not a road map") };
    Ok((graph.clone(), notes))
}

/// What the program prints, in a folder with these files.
fn run_among(files: &[(&str, &str)], command: &str) -> Result<String, String> {
    let scratch = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(scratch.path().join(name), text).unwrap());
    run(scratch.path(), &command.split(' ').collect::<Vec<_>>(), "")
}

fn solve(files: &[(&str, &str)], arguments: &str) -> Value {
    serde_json::from_str(&run_among(files, &format!("solve --json {arguments}")).unwrap()).unwrap()
}
