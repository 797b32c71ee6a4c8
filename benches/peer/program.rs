//! Runs the built program, as a user would.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use hedgerow::{Maze, MazeBuilder, Size};
use nix::sys::resource::{UsageWho, getrusage};
use serde_json::Value;

use crate::report::Timed;

pub const HEDGEROW: &str = env!("CARGO_BIN_EXE_hedgerow");
pub const AS_METER: &str = "--as-meter";
pub const SEED: u64 = 1;

pub fn builder(generator: &str, side: u32) -> MazeBuilder {
    MazeBuilder::new(Size::new(side, side).expect("a legal size"), SEED)
        .generator(hedgerow::Generator::named(generator).expect("a generator"))
}

pub fn save(maze: &Maze, format: &str, file: &Path) {
    std::fs::write(file, hedgerow::write_maze(maze, format).expect("a format that fits")).expect("room for a file");
}

/// What a program prints. It may fail to find a path, but in no other way.
pub fn output(command: &mut Command) -> String {
    let output = command.stderr(Stdio::inherit()).output().expect("the program starts");
    assert!(matches!(output.status.code(), Some(0 | 1 | 3)), "{command:?} failed");
    String::from_utf8(output.stdout).expect("text")
}

/// This benchmark in another of its roles.
pub fn myself(role: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().expect("a path to this program"));
    command.arg(role);
    command
}

/// One field of a command's JSON, and its `search_ms`.
pub fn search(command: &str, file: &Path, options: &[&str], field: &str) -> Timed<Option<u64>> {
    let text = output(Command::new(HEDGEROW).arg(command).arg(file).args(options).arg("--json"));
    let json: Value = serde_json::from_str(&text).expect("JSON");
    Timed { answer: json[field].as_u64(), milliseconds: json["search_ms"].as_f64().expect("a time") }
}

/// The most memory that the program holds at once, in bytes.
pub fn peak_memory(arguments: &[&OsStr]) -> f64 {
    output(myself(AS_METER).args(arguments)).trim().parse().expect("a number")
}

/// The system gives one peak for all of a process's children, so each measurement needs a parent of its own.
pub fn meter(arguments: &[&str]) {
    output(Command::new(HEDGEROW).args(arguments));
    let peak = getrusage(UsageWho::RUSAGE_CHILDREN).expect("the children's usage").max_rss();
    println!("{}", peak * if cfg!(target_os = "macos") { 1 } else { 1024 });
}
