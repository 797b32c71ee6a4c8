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
    for (script, cause) in [
        ("#!/bin/sh\r\necho\r\n", "Windows line ends"),
        ("#!/usr/bin/env pyhton\n", "its #! line names pyhton"),
        ("#!/absent/sh\n", "its #! line names /absent/sh"),
    ] {
        shell.write("run", script);
        shell.refuses(&format!("chmod +x run; {JUDGE} -- ./run"), cause);
    }
}

#[test]
fn an_ignored_hangup_stays_ignored() {
    let line = format!("trap '' HUP; {JUDGE} --timeout 600 -- sh -c 'kill -HUP $PPID; echo no path'");
    assert!(Shell::new().run(&line).stdout.contains(r#""verdict":"missed""#));
}

#[test]
fn both_ends_of_a_long_standard_error_are_kept() {
    let stderr = judged(&Shell::new(), "", "seq 100 >&2; exit 3")["stderr"].as_str().unwrap().to_owned();
    assert!(stderr.starts_with("1\n2\n") && stderr.contains("8\n(80 lines more)\n89\n") && stderr.ends_with("100\n"));
}

/// Two of a teacher's mazes, with a path and without, and the answer to one.
fn with_cases() -> Shell {
    let shell = Shell::new();
    shell.output("mkdir cases");
    shell.write("cases/open.txt", "A B\r\n###\r\n");
    shell.write("cases/shut.txt", "A#B \n####\n");
    shell.write("cases/open.out", "RR");
    shell
}

#[test]
fn an_exception_may_say_that_there_is_no_path_and_a_runtimes_own_error_may_not() {
    let shell = with_cases();
    let verdict = |error: &str, status| {
        shell.write(
            "solver.sh",
            &format!("cmp -s in.txt cases/open.txt && echo RR && exit; echo \"{error}\" >&2; exit 1"),
        );
        shell.json("hedgerow judge --cases cases --file in.txt --timeout 600 --json -- sh solver.sh", status)["verdict"]
            .clone()
    };
    assert_eq!(verdict("Traceback (most recent call last):\nException: no solution", 0), "right");
    assert_eq!(verdict("ReferenceError: path is not defined", 1), "crashed");
    assert_eq!(verdict("    if not path:\nNameError: name 'path' is not defined", 1), "crashed");
}

#[test]
fn a_class_is_scored_whatever_each_program_does() {
    let shell = with_cases();
    shell.output("mkdir -p class/ann class/=bo class/cy");
    shell.write("class/ann/run", "#!/bin/sh\ngrep -q 'A B' && echo RR || echo no path");
    shell.write("class/=bo/run", "#!/bin/sh\necho RR");
    let judge = "hedgerow judge --cases cases --class class --timeout 600";
    assert_eq!(shell.run(&format!("chmod +x class/*/run; {judge} --report csv -o out -- ./run > marks.csv")).status, 1);
    let fields = |row: &std::collections::HashMap<String, String>| {
        ["student", "score", "no-path", "verdict"].map(|key| &row[key][..]).join(" ")
    };
    let rows: Vec<String> = shell.table("marks.csv").iter().map(fields).collect();
    assert_eq!(rows, ["'=bo 1 0 illegal", "ann 2 1 right", "cy 0 0 crashed"]);
    let results: Value = serde_json::from_slice(&fs::read(shell.path("out/=bo/results.json")).unwrap()).unwrap();
    assert_eq!((&results["score"], &results["tests"][1]["status"]), (&1.into(), &"failed".into()));
    shell.output("cmp out/=bo/failing.txt cases/shut.txt");
    shell.refuses(&format!("{judge} --report gradescope -- ./run"), "--output");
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
