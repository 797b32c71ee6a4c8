//! Times a GIF beside the PNG of the same search, and the first steps of a trace beside the whole search.
//!
//! `cargo bench --bench outputs` fails if a GIF takes more than both ten times its PNG and five seconds.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

/// What each maze is called, the options that make it, and those that solve it.
const MAZES: [(&str, &str, &str); 9] = [
    ("walls 20x20", "--size 20x20", ""),
    ("walls 40x40, with values", "--size 40x40", "--solver astar --show values"),
    ("walls 256x256", "--size 256x256", ""),
    ("walls 2000x2000", "--size 2000x2000", ""),
    ("hexagons 200x170", "--cells hex --size 200x170", ""),
    ("terrain 256x256", "--generator terrain --size 256x256", ""),
    ("numbers 100x100", "--generator numbers --size 100x100", ""),
    ("town 130x130", "--generator town --size 130x130", "--solver dijkstra"),
    ("town 500x500", "--generator town --size 500x500", "--solver dijkstra"),
];

/// The seconds that a command takes, which must succeed.
fn seconds(folder: &Path, line: &str) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
    let began = Instant::now();
    let output = command.current_dir(folder).args(line.split_whitespace()).output().expect("the program starts");
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    began.elapsed().as_secs_f64()
}

/// Prints a row, and says whether it is within the limit.
fn compare(folder: &Path, name: &str, solving: &str) -> bool {
    let [png, gif] = ["png", "gif"].map(|format| seconds(folder, &format!("solve {solving} -o search.{format}")));
    println!("| {name:<28} | {png:>5.2} s | {gif:>5.2} s |");
    gif <= (10.0 * png).max(5.0)
}

fn main() -> ExitCode {
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let (folder, mut is_within) = (scratch.path(), true);
    println!("| {:<28} | {:>7} | {:>7} |\n| {:-<28} | ------: | ------: |", "Search", "PNG", "GIF", "");
    for nodes in [150, 400] {
        let road = |a: u32, b: u32| format!("n{b},n{a},{}\n", (a - b).pow(2) + 50);
        let roads: String = (0..nodes).flat_map(|a| (0..a).map(move |b| road(a, b))).collect();
        std::fs::write(folder.join("complete.csv"), format!("from,to,km\n{roads}")).expect("room for a file");
        is_within &= compare(folder, &format!("complete graph of {nodes} nodes"), "complete.csv");
    }
    for (name, making, solving) in MAZES {
        seconds(folder, &format!("generate --seed 1 {making} -o maze.maze"));
        is_within &= compare(folder, name, &format!("maze.maze {solving}"));
    }

    println!(
        "\n| {:<28} | {:>7} | {:>7} |\n| {:-<28} | ------: | ------: |",
        "Solver, 3000x3000", "3 steps", "solve", ""
    );
    seconds(folder, "generate --seed 1 --size 3000x3000 -o maze.maze");
    for solver in ["bfs", "astar", "dfs"] {
        let run = |command| seconds(folder, &format!("{command} maze.maze --solver {solver}"));
        println!("| {solver:<28} | {:>5.2} s | {:>5.2} s |", run("trace --steps 3"), run("solve"));
    }
    if is_within { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
