//! What ten times the cells costs.

mod formats;
mod generators;
mod logs;
mod maps;
mod solvers;

use std::path::Path;

/// The second has ten times the cells of the first.
const SIDES: [u32; 2] = [1265, 4000];
/// The same, for road maps and random walks, where a cell costs more.
const SHORT_SIDES: [u32; 2] = [400, 1265];

/// Prints the tables that are named, or all of them.
pub fn run(tables: &[&str], folder: &Path) {
    for &table in if tables.is_empty() { &["solvers", "generators", "formats", "maps", "logs"] } else { tables } {
        match table {
            "solvers" => solvers::run(folder),
            "generators" => generators::run(),
            "formats" => formats::run(folder),
            "maps" => maps::run(folder),
            "logs" => logs::run(folder),
            _ => panic!("{table} is not a table; name solvers, generators, formats, maps or logs"),
        }
        println!();
    }
}

/// Two columns: the larger input's time, and its ratio to the smaller's.
fn growth([small, large]: [f64; 2]) -> String {
    format!("{large:>6.0} ms | {:>5.1}x", large / small)
}
