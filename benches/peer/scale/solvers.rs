//! How each solver's time grows with ten times the cells, and the memory that `solve` takes.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use super::SIDES;
use crate::program::{self, HEDGEROW};
use crate::report::fastest;

/// These go over the same ground again and again, and are not meant for vast mazes.
const NOT_LINEAR: [&str; 5] = ["iddfs", "ida-star", "flood-fill", "d-star-lite", "theta-star"];

pub fn run(folder: &Path) {
    println!("| Maze      | Solver        | 1265x1265 |  4000x4000 |  Time | Expanded | Bytes a cell |");
    println!("| --------- | ------------- | --------: | ---------: | ----: | -------: | -----------: |");
    for generator in ["kruskal", "obstacles", "terrain"] {
        let files = SIDES.map(|side| {
            let file = folder.join(format!("{side}.maze"));
            program::save(&program::builder(generator, side).build().expect("a maze"), "native", &file);
            file
        });
        for solver in solvers_for(&files[0]) {
            let run = |file| fastest(|| program::search("solve", file, &["--solver", &solver], "expanded"));
            let [small, large] = [run(&files[0]), run(&files[1])];
            let expanded = large.answer.expect("a count") as f64 / small.answer.expect("a count") as f64;
            let (small, large) = (small.milliseconds, large.milliseconds);
            let arguments = [OsStr::new("solve"), files[1].as_os_str(), OsStr::new("--solver"), OsStr::new(&solver)];
            let bytes = program::peak_memory(&arguments) / f64::from(SIDES[1].pow(2));
            let growth = format!("{:>4.1}x | {expanded:>7.1}x", large / small);
            println!(
                "| {generator:<9} | {solver:<13} | {small:>6.1} ms | {large:>7.1} ms | {growth} | {bytes:>12.1} |"
            );
        }
    }
}

fn solvers_for(file: &Path) -> Vec<String> {
    let text = program::output(Command::new(HEDGEROW).args(["compare", "--json"]).arg(file));
    let rows: Vec<Value> = serde_json::from_str(&text).expect("JSON");
    let names = rows.iter().map(|row| row["solver"].as_str().expect("a name"));
    names.filter(|name| !NOT_LINEAR.contains(name)).map(str::to_owned).collect()
}
