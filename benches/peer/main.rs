//! Times hedgerow beside the `pathfinding` crate, and checks that their answers are equal.
//!
//! `cargo bench --bench peer` generates its inputs. With `-- FILE...` it times those number mazes and `.scen` files
//! instead, and with `-- scale` it measures how the solvers, generators and formats grow; name one of those three after
//! it for that table alone. `-- library` times only the calls that a Rust program makes.
//! `-- roads` times contraction hierarchies beside the `fast_paths` crate, and so does a `.gr` file among the files.
//! With `-- replanning` it times D* Lite beside planning afresh.

mod flat;
mod library;
mod mazes;
mod numbers;
mod program;
mod replanning;
mod report;
mod roads;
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
        ["roads"] => roads::compare_generated(),
        ["library"] => {
            report::heading("pathfinding");
            library::compare();
        }
        ref files => compare(files, folder().path()),
    }
}

fn folder() -> tempfile::TempDir {
    tempfile::tempdir().expect("a temporary folder")
}

fn compare(files: &[&str], folder: &Path) {
    if files.is_empty() {
        report::heading("pathfinding");
        mazes::compare(1000, folder);
        mazes::compare(4000, folder);
        numbers::compare_generated(folder);
        scenarios::compare_generated(folder);
        library::compare();
        println!();
        return roads::compare_generated();
    }
    let has_extension = |file: &Path, wanted: &str| file.extension().is_some_and(|extension| extension == wanted);
    let (networks, grids): (Vec<_>, Vec<_>) = files.iter().map(Path::new).partition(|file| has_extension(file, "gr"));
    if !grids.is_empty() {
        report::heading("pathfinding");
    }
    for file in grids {
        if has_extension(file, "scen") { scenarios::compare_file(file, folder) } else { numbers::compare(file, folder) }
    }
    if !networks.is_empty() {
        roads::compare_files(&networks);
    }
}
