//! Times `judge` on a class of thirty right Python solvers, beside one of them alone.
//!
//! `cargo bench --bench class` fails if the class takes more than thirty times as long. It needs `python3`.

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

const STUDENTS: u32 = 30;

/// The seconds that it takes to find every answer right.
fn seconds(folder: &Path, options: &[&str]) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_hedgerow"));
    command.current_dir(folder).args(["judge", "--seed", "1", "--timeout", "60"]).args(options);
    let began = Instant::now();
    let output = command.args(["--", "python3", "solver.py"]).output().expect("the program starts");
    assert!(output.status.success(), "{output:?}");
    began.elapsed().as_secs_f64()
}

fn main() -> ExitCode {
    let class = tempfile::tempdir().expect("a temporary folder");
    let student = |number: u32| class.path().join(format!("student-{number:02}"));
    for folder in (1..=STUDENTS).map(student) {
        fs::create_dir(&folder).expect("room for a folder");
        fs::write(folder.join("solver.py"), include_str!("../examples/solvers/right.py")).expect("room for a file");
    }
    // The class is one long run, so it is set beside a mean, with runs both before and after it.
    let alone = || (1..=3).map(|number| seconds(&student(number), &[])).sum::<f64>() / 3.0;
    let before = alone();
    let all = seconds(class.path(), &["--class", "."]);
    let one = (before + alone()) / 2.0;
    println!("| Solvers | 200 mazes each | Times one |\n| ------: | -------------: | --------: |");
    println!("| {:>7} | {one:>12.1} s | {:>9.1} |", 1, 1.0);
    println!("| {STUDENTS:>7} | {all:>12.1} s | {:>9.1} |", all / one);
    if all <= f64::from(STUDENTS) * one { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
