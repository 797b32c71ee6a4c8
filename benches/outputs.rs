//! Times a GIF beside the PNG of the same search, the first steps of a trace beside the whole search, `flood-fill` at
//! three sizes, and the refusal of inputs that are past their limits.
//!
//! `cargo bench --bench outputs` fails if a GIF takes more than both ten times its PNG and five seconds, if ten times
//! the cells take `flood-fill` more than twenty times as long, or if a refusal takes more than 100 MB.

use std::path::Path;
use std::process::{Command, ExitCode, Output};
use std::time::Instant;

use nix::sys::resource::{UsageWho, getrusage};

/// What each maze is called, the options that make it, and those that solve it.
const MAZES: [(&str, &str, &str); 11] = [
    ("walls 20x20", "--size 20x20", ""),
    ("walls 40x40, with values", "--size 40x40", "--solver astar --show values"),
    ("walls 256x256", "--size 256x256", ""),
    ("walls 2000x2000", "--size 2000x2000", ""),
    ("hexagons 200x170", "--cells hex --size 200x170", ""),
    ("heart of hexagons 200x170", "--cells hex --mask heart --size 200x170", ""),
    ("woven 150x150", "--weave 50 --size 150x150", ""),
    ("terrain 256x256", "--generator terrain --size 256x256", ""),
    ("numbers 100x100", "--generator numbers --size 100x100", ""),
    ("town 130x130", "--generator town --size 130x130", "--solver dijkstra"),
    ("town 500x500", "--generator town --size 500x500", "--solver dijkstra"),
];

fn run(folder: &Path, line: &str) -> (f64, Output) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
    let began = Instant::now();
    let output = command.current_dir(folder).args(line.split_whitespace()).output().expect("the program starts");
    (began.elapsed().as_secs_f64(), output)
}

/// The seconds that a command takes, which must succeed.
fn seconds(folder: &Path, line: &str) -> f64 {
    let (time, output) = run(folder, line);
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    time
}

/// Prints a row, and says whether it is within the limit.
fn compare(folder: &Path, name: &str, solving: &str) -> bool {
    let [png, gif] = ["png", "gif"].map(|format| seconds(folder, &format!("solve {solving} -o search.{format}")));
    println!("| {name:<28} | {png:>5.2} s | {gif:>5.2} s |");
    gif <= (10.0 * png).max(5.0)
}

fn heading(first: &str, second: &str, third: &str) {
    println!("\n| {first:<28} | {second:>7} | {third:>7} |\n| {:-<28} | ------: | ------: |", "");
}

/// The peak is that of all the commands so far, so these must come first.
fn refusals(folder: &Path) -> bool {
    heading("Refusing", "Time", "Memory");
    seconds(folder, "generate --seed 1 -o maze.maze");
    let inputs = [
        ("a 600 MB answer", 600, "check maze.maze vast"),
        ("a 600 MB log", 600, "check maze.maze --log vast"),
        ("an endless answer", 0, "check maze.maze /dev/zero"),
        ("a 2 GB maze", 2000, "solve vast"),
    ];
    let is_within = inputs.map(|(name, megabytes, line)| {
        let file = std::fs::File::create(folder.join("vast"));
        file.and_then(|file| file.set_len(megabytes * 1_000_000)).expect("room for a sparse file");
        let (time, output) = run(folder, line);
        let said = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        assert!(!output.status.success() && said.contains("iB"), "{line}: {said}");
        let peak = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the system counts memory").max_rss() / 1000;
        println!("| {name:<28} | {time:>5.2} s | {peak:>4} MB |");
        peak <= 100
    });
    !is_within.contains(&false)
}

/// One maze can be much luckier than the next, so each size has several.
fn flood_fill(folder: &Path) -> bool {
    heading("flood-fill, 5 mazes, loops 30", "Time", "Growth");
    let mut times: Vec<f64> = Vec::new();
    for side in [100, 316, 1000] {
        let solve = |seed| {
            seconds(folder, &format!("generate --seed {seed} --size {side}x{side} --loops 30 -o maze.maze"));
            seconds(folder, "solve maze.maze --solver flood-fill")
        };
        let time: f64 = (1..=5).map(solve).sum();
        let growth = times.last().map_or(String::new(), |last| format!("{:.1}x", time / last));
        println!("| {:<28} | {time:>5.2} s | {growth:>7} |", format!("{side}x{side}"));
        times.push(time);
    }
    times.windows(2).all(|pair| pair[1] <= 20.0 * pair[0])
}

fn animations(folder: &Path) -> bool {
    heading("Search", "PNG", "GIF");
    let mut is_within = true;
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
    is_within
}

fn traces(folder: &Path) {
    heading("Solver, 3000x3000", "3 steps", "solve");
    seconds(folder, "generate --seed 1 --size 3000x3000 -o maze.maze");
    for solver in ["bfs", "astar", "dfs"] {
        let time = |command| seconds(folder, &format!("{command} maze.maze --solver {solver}"));
        println!("| {solver:<28} | {:>5.2} s | {:>5.2} s |", time("trace --steps 3"), time("solve"));
    }
}

fn main() -> ExitCode {
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let are_within = [refusals, animations, flood_fill].map(|table| table(scratch.path()));
    traces(scratch.path());
    if are_within.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}
