//! Times hedgerow beside the `pathfinding` crate, and checks that their answers are equal.
//!
//! `cargo bench --bench peer` generates its inputs. With `-- FILE...` it times those number mazes and `.scen` files
//! instead, and with `-- scale` it measures how the solvers, generators and formats grow; name one of those three after
//! it for that table alone. `-- library` times only the calls that a Rust program makes.
//! With `-- replanning` it times D* Lite beside planning afresh.

mod flat;
mod library;
mod mazes;
mod numbers;
mod program;
mod replanning;
mod report;
mod scale;
mod scenarios;

use std::path::Path;

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        // The benchmark starts itself again for what must have a process of its own.
        [numbers::AS_PEER, file] => numbers::solve_as_peer(file),
        [program::AS_METER, ref command @ ..] => program::meter(command),
        ["replanning"] => replanning::run(),
        ["scale", ref tables @ ..] => scale::run(tables, folder().path()),
        ["library"] => {
            report::heading();
            library::compare();
        }
        ref files => compare(files, folder().path()),
    }
}

fn folder() -> tempfile::TempDir {
    tempfile::tempdir().expect("a temporary folder")
}

fn compare(files: &[&str], folder: &Path) {
    report::heading();
    if files.is_empty() {
        mazes::compare(1000, folder);
        mazes::compare(4000, folder);
        numbers::compare_generated(folder);
        scenarios::compare_generated(folder);
        library::compare();
    }
    for file in files.iter().map(Path::new) {
        match file.extension().is_some_and(|extension| extension == "scen") {
            true => scenarios::compare_file(file, folder),
            false => numbers::compare(file, folder),
        }
    }
}
