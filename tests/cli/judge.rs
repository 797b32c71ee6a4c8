//! `judge` with real processes. The bugs that it must catch are tested in `src/judge`.
//!
//! A program here either ends, and has ten minutes to, or never does, so no test depends on the machine's speed.

use std::fs;
use std::path::Path;

use serde_json::Value;

use crate::shell::{ROOT, Shell};

const JUDGE: &str = "hedgerow judge --format edges --count 3 --seed 1 --json";

fn judged(shell: &Shell, options: &str, script: &str) -> Value {
    shell.write("solver.sh", script);
    let ran = shell.run(&format!("{JUDGE} --timeout 600 {options} -- sh solver.sh {{}} {{from}} {{to}}"));
    let ruling: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(ran.status, i32::from(ruling["verdict"] != "right"), "{ran:?}");
    ruling
}

/// Every process of the program holds the pipe that `cat` reads, so this returns only once they have all ended.
fn until_all_have_ended(shell: &Shell, line: &str) -> String {
    shell.run(&format!("{{ {line}; }} 3>&1 | cat")).stdout
}

#[test]
fn a_right_program_gets_the_maze_on_its_input_and_in_a_file() {
    let script = "cmp - \"$1\" && hedgerow solve \"$1\" --from $2 --to $3 --json 2>/dev/null";
    let ruling = judged(&Shell::new(), "--count 40", script);
    assert_eq!((&ruling["verdict"], &ruling["tried"]), (&"right".into(), &40.into()), "{ruling}");
}

#[test]
fn a_crash_is_shown_with_its_standard_error_as_text() {
    let shell = Shell::new();
    let ruling = judged(&shell, "-o bug.maze", "printf 'bad \\033[2Jindex\\a' >&2; kill -SEGV $$");
    assert_eq!((&ruling["verdict"], &ruling["reason"]), (&"crashed".into(), &"it was ended by SIGSEGV".into()));
    assert_eq!((&ruling["stderr"], &ruling["nodes"]), (&"bad index\n".into(), &2.into()));
    assert_eq!(shell.json("hedgerow solve bug.maze", 0)["moves"], 1);
}

#[test]
fn a_flood_on_either_stream_is_stopped() {
    for script in ["yes", "yes >&2"] {
        let ruling = judged(&Shell::new(), "", script);
        assert_eq!(ruling["verdict"], "timeout");
        assert_eq!(ruling["reason"], "it was stopped at the limit of 4 MiB of output");
    }
}

#[test]
fn children_end_with_a_program_that_hangs_or_leaves_them() {
    let shell = Shell::new();
    let hung = until_all_have_ended(&shell, &format!("{JUDGE} --timeout 0.05 -- sh -c 'sleep 999 & sleep 999'"));
    assert!(hung.contains(r#""verdict":"timeout""#), "{hung}");
    let left = until_all_have_ended(&shell, &format!("{JUDGE} --timeout 600 -- sh -c 'sleep 999 & echo no path'"));
    assert!(left.contains(r#""verdict":"missed""#), "{left}");
}

#[test]
fn an_interrupt_ends_the_program_and_its_children_and_leaves_no_file() {
    let shell = Shell::new();
    let program = "sh -c 'sleep 999 & kill -INT $PPID; sleep 999'";
    let line = format!("mkdir tmp; TMPDIR=tmp {JUDGE} --timeout 600 -- {program}; echo $?; ls tmp");
    assert_eq!(until_all_have_ended(&shell, &format!("trap : INT; {line}")), "130\n");
}

#[test]
fn a_program_that_cannot_be_run_is_bad_usage() {
    let shell = Shell::new();
    shell.write("solver.py", "");
    shell.refuses(&format!("{JUDGE} -- ./absent"), "cannot run ./absent: there is no such program");
    shell.refuses(&format!("{JUDGE} -- ./solver.py"), "name its interpreter");
    shell.refuses("hedgerow judge", "COMMAND");
}

/// The manual's session is in `text` blocks, since it needs Python and the examples.
#[test]
fn the_examples_do_what_the_manual_shows() {
    let (shell, page) = (Shell::new(), fs::read_to_string(Path::new(ROOT).join("docs/debugging.md")).unwrap());
    if shell.run("python3 -c pass").status != 0 {
        return eprintln!("skipped: there is no python3");
    }
    std::os::unix::fs::symlink(Path::new(ROOT).join("examples"), shell.path("examples")).unwrap();
    let blocks: Vec<&str> = page.split("```text\n$ ").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(blocks.len() >= 2);
    for (command, shown) in blocks.into_iter().map(|block| block.split_once('\n').unwrap()) {
        let command = command.replace("hedgerow judge", "hedgerow judge --timeout 600");
        assert_eq!(shell.run(&format!("exec 2>&1; {command}")).stdout, shown);
    }
    shell.output("hedgerow judge --format costs --count 12 --timeout 600 -- python3 examples/solvers/right.py");
}
