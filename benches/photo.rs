//! Times `hedgerow solve` on a photograph of 12 megapixels, and measures its memory.
//!
//! `cargo bench --bench photo` makes the photograph: a maze of 40x40 cells, titled and crooked, on a table in poor
//! light.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../tests/photos/page.rs"]
mod page;

use std::process::Command;
use std::time::Instant;

use nix::sys::resource::{UsageWho, getrusage};
use page::Page;

const RUNS: u32 = 3;

fn main() {
    let folder = tempfile::tempdir().expect("a temporary folder");
    let page = Page { cells: 40, size: (4000, 3000), ..Page::new(1).photographed() };
    std::fs::write(folder.path().join("photo.jpg"), page::jpeg(&page.picture(), 90)).expect("room for a file");
    println!("| {:<44} | {:>6} | {:>6} |\n| {:-<44} | -----: | -----: |", "Command", "Time", "Memory", "");
    // The system keeps one peak for all children, so the command that needs less goes first.
    for options in ["--json", "--json -o solved.png"] {
        let run = |_| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
            command.current_dir(&folder).args(["solve", "photo.jpg"]).args(options.split(' '));
            let (began, output) = (Instant::now(), command.output().expect("the program starts"));
            let seconds = began.elapsed().as_secs_f64();
            let answer: serde_json::Value = serde_json::from_slice(&output.stdout).expect("JSON");
            assert!(answer["found"] == true && answer["notes"] == serde_json::json!([]), "{}", answer["notes"]);
            seconds
        };
        let seconds = (0..RUNS).map(run).fold(f64::MAX, f64::min);
        let peak = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the children's usage").max_rss();
        let megabytes = peak as f64 * if cfg!(target_os = "macos") { 1e-6 } else { 1024e-6 };
        println!("| {:<44} | {seconds:>4.2} s | {megabytes:>3.0} MB |", format!("solve photo.jpg {options}"));
    }
}
