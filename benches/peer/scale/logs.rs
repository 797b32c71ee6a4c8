//! How long `check --log` takes over a log of about a million steps.

use std::fmt::Write;
use std::path::Path;
use std::process::Command;

use hedgerow::{AStar, Bfs, Node, Observer, Phase, Size, Status};

use crate::program::{self, HEDGEROW};
use crate::report::{fastest, timed};

/// Each solver with a maze in which it expands a million nodes or more.
const CASES: [(&str, &str, u32); 2] = [("bfs", "kruskal", 1200), ("astar", "terrain", 1400)];

/// Writes each expansion as a Python program would print it.
struct Log(Size, String);

impl Observer for Log {
    fn expanded(&mut self, node: Node, _: Phase) {
        let (x, y) = self.0.position(node);
        _ = writeln!(self.1, "({y}, {x})");
    }
}

pub fn run(folder: &Path) {
    println!("| Solver | Maze    |     Steps | Whole command |");
    println!("| ------ | ------- | --------: | ------------: |");
    for (solver, generator, side) in CASES {
        let maze = program::builder(generator, side).build().expect("a maze");
        let (world, mut log) = (maze.world(), Log(maze.world().size().expect("a grid"), String::new()));
        if solver == "bfs" {
            let mut search = Bfs::new(world, maze.start(), maze.goals());
            while search.step(world, &mut log) == Status::Running {}
        } else {
            let mut search = AStar::new(world, maze.start(), maze.goals());
            while search.step(world, &mut log) == Status::Running {}
        }
        let [maze_file, log_file] = ["logged.maze", "expanded.txt"].map(|name| folder.join(name));
        program::save(&maze, "native", &maze_file);
        std::fs::write(&log_file, &log.1).expect("room for a file");
        let mut check = Command::new(HEDGEROW);
        check.args(["check", "--json", "--solver", solver]).arg(&maze_file).arg("--log").arg(&log_file);
        let checked = fastest(|| timed(|| program::output(&mut check)));
        assert!(checked.answer.contains(r#""verdict":"right""#), "{}", checked.answer);
        println!("| {solver:<6} | {generator:<7} | {:>9} | {:>10.0} ms |", log.1.lines().count(), checked.milliseconds);
    }
}
