//! How the time to read and to write each format grows.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use hedgerow::{Diagonal, Graph, Maze, Node, Space, World, read_maze, write_maze};

use super::{SHORT_SIDES, SIDES, growth};
use crate::program::{self, HEDGEROW};
use crate::report::{fastest, timed};

/// Each format that can be written, with a generator whose mazes it holds.
const WRITTEN: [(&str, &str); 10] = [
    ("native", "kruskal"),
    ("lines", "kruskal"),
    ("wall-list", "kruskal"),
    ("blocks", "caves"),
    ("costs", "terrain"),
    ("movingai", "caves"),
    ("image", "caves"),
    ("jumps", "numbers"),
    ("native", "town"),
    ("edges", "town"),
];

pub fn run(folder: &Path) {
    println!("| Format    | Maze    | Side |   Reading | Growth |   Writing | Growth |");
    println!("| --------- | ------- | ---: | --------: | -----: | --------: | -----: |");
    for (format, generator) in WRITTEN {
        let sides = if generator == "town" { SHORT_SIDES } else { SIDES };
        let [small, large] = sides.map(|side| {
            let mut maze = build(generator, side);
            maze.set_diagonal(if format == "movingai" { Diagonal::Clear } else { Diagonal::Never });
            let written = fastest(|| timed(|| write_maze(&maze, format).expect("a format that fits")));
            (reading(&written.answer, format), written.milliseconds)
        });
        let (reading, writing) = (growth([small.0, large.0]), growth([small.1, large.1]));
        println!("| {format:<9} | {generator:<7} | {:>4} | {reading} | {writing} |", sides[1]);
    }
    let towns = SHORT_SIDES.map(|side| build("town", side));
    let towns =
        towns.each_ref().map(|town| if let World::Graph(roads) = town.world() { roads } else { unreachable!() });
    let dimacs = towns.map(|town| reading(dimacs(town).as_bytes(), "dimacs"));
    for (format, times) in [("dimacs", dimacs), ("adjacency", towns.map(|town| reading_adjacency(town, folder)))] {
        println!("| {format:<9} | town    | {:>4} | {} | {:9} | {:6} |", SHORT_SIDES[1], growth(times), "", "");
    }
}

fn build(generator: &str, side: u32) -> Maze {
    program::builder(generator, side).build().expect("a maze")
}

fn reading(bytes: &[u8], format: &str) -> f64 {
    fastest(|| timed(|| read_maze(bytes, Some(format)).expect("a file that opens").maze)).milliseconds
}

fn dimacs(town: &Graph) -> String {
    let mut arcs = String::new();
    for from in 0..town.node_count() as Node {
        town.moves(from, |to, cost| _ = writeln!(arcs, "a {} {} {cost:.0}", from + 1, to + 1));
    }
    format!("p sp {} {}\n{arcs}", town.node_count(), arcs.lines().count())
}

/// Only the program opens a pair of files, so this times it on a search of no moves.
fn reading_adjacency(town: &Graph, folder: &Path) -> f64 {
    let (mut places, mut lists) = (String::new(), String::new());
    for from in 0..town.node_count() as Node {
        _ = writeln!(places, "{} {}", from % 1000, from / 1000);
        town.moves(from, |to, _| _ = write!(lists, "{to} "));
        lists.push('\n');
    }
    let file = folder.join("adjacency_list.txt");
    fs::write(&file, lists).and_then(|()| fs::write(folder.join("intersections.txt"), places)).expect("room for files");
    let solve = || program::output(Command::new(HEDGEROW).args(["solve", "--from", "0", "--to", "0"]).arg(&file));
    fastest(|| timed(solve)).milliseconds
}
