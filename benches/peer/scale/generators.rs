//! How each generator's time grows, and the memory that `generate` takes.

use std::ffi::OsStr;

use super::{SHORT_SIDES, SIDES, growth};
use crate::program;
use crate::report::{fastest, timed};

const GENERATORS: &str = "kruskal prim backtracker wilson aldous-broder eller hunt-and-kill division sidewinder \
    binary-tree obstacles caves terrain numbers town";

pub fn run() {
    println!("| Generator     | Side |      Time | Growth | Bytes a cell |");
    println!("| ------------- | ---: | --------: | -----: | -----------: |");
    for generator in GENERATORS.split(' ') {
        let sides = if ["aldous-broder", "town"].contains(&generator) { SHORT_SIDES } else { SIDES };
        let build = |side| program::builder(generator, side).build().expect("a maze");
        let growth = growth(sides.map(|side| fastest(|| timed(|| build(side))).milliseconds));
        let side = sides[1];
        let command = format!("generate --generator {generator} --size {side}x{side} --seed 1 --format native");
        let bytes = program::peak_memory(&command.split(' ').map(OsStr::new).collect::<Vec<_>>());
        println!("| {generator:<13} | {side:>4} | {growth} | {:>12.1} |", bytes / f64::from(side * side));
    }
}
