//! Help, mistakes, and the rules that every command's output follows.

use std::collections::BTreeSet;
use std::io::{self, BufReader, Read};
use std::process::Command;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::shell::{PROGRAM, Shell, assert_matches};

/// The help's commands, in its order.
fn commands(help: &str) -> Vec<&str> {
    let listed = help.split_once("\nSolve a maze:").unwrap().1.split_once("\nArguments:").unwrap().0;
    listed.lines().filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect()
}

#[test]
fn every_command_has_help_with_examples_and_a_chapter_in_the_man_page() {
    let shell = Shell::new();
    let (help, man) = (shell.output("hedgerow --help"), shell.output("hedgerow man"));
    let chapters = man.lines().filter_map(|line| line.strip_prefix(".SH \"HEDGEROW ")?.strip_suffix('"'));
    assert_eq!(commands(&help), chapters.map(str::to_lowercase).collect::<Vec<_>>());
    for command in commands(&help) {
        let own = shell.output(&format!("hedgerow {command} --help"));
        let examples = own.split_once("Examples:\n").unwrap().1;
        assert!(examples.contains(&format!("hedgerow {command}")), "{own}");
        assert_eq!(own, shell.output(&format!("hedgerow help {command}")));
    }
    assert_eq!(shell.output("hedgerow --version"), format!("hedgerow {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_help_groups_every_command_that_completes() {
    let shell = Shell::new();
    let (help, script) = (shell.output("hedgerow -h"), shell.output("hedgerow completions bash"));
    let completed = script.lines().filter_map(|line| line.trim().strip_prefix("hedgerow,")?.strip_suffix(')'));
    let completed: BTreeSet<&str> = completed.filter(|&command| command != "help").collect();
    assert_eq!(BTreeSet::from_iter(commands(&help)), completed);
    assert!(completed.contains("sweep") && !help.contains("Commands:") && !help.contains('\x1b'));
    // A command that is in no group would follow this one.
    assert_eq!(commands(&help).last(), Some(&"man"));
}

#[test]
fn names_reach_the_help_and_the_completions() {
    let shell = Shell::new();
    for line in ["--help", "completions bash", "completions zsh", "completions fish"] {
        let text = shell.output(&format!("hedgerow {line}"));
        for name in ["bi-astar", "hunt-and-kill", "movingai", "chebyshev"] {
            assert!(text.contains(name), "{line} lacks {name}");
        }
    }
}

#[test]
fn nonsense_is_refused_in_plain_words() {
    let shell = Shell::new();
    for (arguments, words) in [
        ("--weight nan", "from 0 to 100"),
        ("--weight -1", "from 0 to 100"),
        ("--speed 0", "steps a second"),
        ("--speed inf", "steps a second"),
        ("--bandwidth 0", "kbit/s"),
        ("--size 0x0", "at least one row"),
        ("--size 9000x9000", "past the limit"),
        ("--size big", "such as 40x20"),
        ("--solver bf", "a similar value exists: 'bfs'"),
        ("--solver bfs --weight 2", "bfs has no use for --weight"),
        ("--as jumps", "--as says how to read a file"),
        ("--diagonal cut", "--diagonal is for tile maps"),
        ("mazes/hedges.txt --seed 1", "--seed is for making a maze"),
        ("--seed 1 generate", "--seed stands before the command"),
        ("slove mazes/hedges.txt", "'solve'"),
        ("solve", "<FILE>"),
        ("solve missing.txt", "missing.txt"),
        ("solve mazes", "mazes"),
        ("solve -", "empty"),
        ("solve mazes/hedges.txt --solver jps", "choose one of bfs, astar"),
        ("solve mazes/hedges.txt --diagonal clear", "only a tile map has"),
        ("solve mazes/hedges.txt --to 13,0", "13,0 is not in the maze"),
        ("solve mazes/hedges.txt --json --format svg", "--json takes standard output"),
        ("generate --seed -1", "a whole number"),
        ("generate --loops 101", "from 0 to 100"),
        ("generate --generator numbers --loops 5", "--loops does not apply to numbers"),
        ("generate --threads 0", "from 1 to"),
        ("generate --from 99,99", "99,99 is not in the maze"),
        ("generate -o nowhere/maze.txt", "cannot write nowhere/maze.txt"),
        ("generate -o maze.docx", ".svg"),
        ("mst mazes/hedges.txt", "mst needs a road map"),
        ("completions dos", "bash"),
        ("solve \"$(printf 'a\\033[2J')\"", "a?[2J"),
    ] {
        shell.refuses(&format!("hedgerow {arguments}"), words);
    }
}

#[test]
fn the_app_asks_for_a_terminal() {
    Shell::new().refuses("hedgerow --size 9x9 --seed 1 --weight 2 --speed 0.5 --paused --color 256", "ssh -t");
}

#[test]
fn display_options_work_on_either_side_of_the_command() {
    let shell = Shell::new();
    let before = shell.output("hedgerow --ascii generate --seed 1");
    assert!(before.starts_with("+---+"));
    assert_eq!(before, shell.output("hedgerow generate --seed 1 --ascii"));
    assert_eq!(before, shell.output("LANG=en_US.ISO-8859-1 hedgerow generate --seed 1"));
}

#[test]
fn ascii_output_is_all_ascii() {
    let shell = Shell::new();
    shell.write("fjords.csv", "Ås,Bø,1\nBø,Dal,2\n");
    for file in ["mazes/island.txt", "mazes/swamp.txt", "mazes/hops.txt", "fjords.csv"] {
        for command in ["solve", "solve --json", "solve --format text", "solve --format svg", "compare", "mst"] {
            let ran = shell.run(&format!("hedgerow --ascii {command} {file}"));
            let all = ran.stdout + &ran.stderr;
            assert!(!all.is_empty() && all.is_ascii(), "{command} {file}: {all}");
        }
    }
}

/// What a shell line shows on a terminal, where the input ends once `cue` has been shown.
fn on_terminal(line: &str, cue: &str) -> String {
    let (shell, pty) = (Shell::new(), native_pty_system().openpty(PtySize::default()).unwrap());
    let mut command = CommandBuilder::new("sh");
    command.args(["-c", line, PROGRAM]);
    command.cwd(shell.path(""));
    command.env_remove("NO_COLOR");
    command.env("TERM", "xterm");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let (mut keyboard, mut shown) = (pty.master.take_writer().ok(), Vec::new());
    for byte in BufReader::new(pty.master.try_clone_reader().unwrap()).bytes() {
        shown.push(byte.unwrap());
        keyboard.take_if(|_| shown.ends_with(cue.as_bytes()));
    }
    child.wait().unwrap();
    String::from_utf8(shown).unwrap()
}

#[test]
fn colour_is_for_terminals_unless_asked_for() {
    let shell = Shell::new();
    assert!(!shell.output("hedgerow solve mazes/hedges.txt").contains('\x1b'));
    assert!(shell.output("NO_COLOR=1 hedgerow solve mazes/hedges.txt --color 16").contains('\x1b'));
    assert!(on_terminal("echo 'S.#.G' | $0 solve -", "Solver").contains("\x1b[1mPath not found"));
    assert!(on_terminal("echo 'S.#.G' | NO_COLOR=1 $0 solve -", "Solver").starts_with("Path not found"));
}

#[test]
fn slow_work_shows_progress_on_a_terminal() {
    let line = "mkfifo slow; $0 solve slow & { echo 'S.#.G'; cat; } > slow; wait";
    assert_matches(&on_terminal(line, "Loading"), "...Loading...Path not found...");
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_exit_status() {
    let shell = Shell::new();
    for (arguments, status) in [
        ("generate --size 99x99 --seed 1", 0),
        ("solve mazes/sealed.json", 1),
        ("compare mazes/hedges.txt --json", 0),
        ("completions bash", 0),
        ("man", 0),
        ("--help", 0),
    ] {
        let (_, writer) = io::pipe().unwrap();
        let mut command = Command::new(PROGRAM);
        let output = command.args(arguments.split(' ')).current_dir(shell.path("")).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(status), Vec::new()), "{arguments}");
    }
}

#[test]
fn a_value_may_begin_with_a_hyphen_and_a_later_option_wins() {
    let shell = Shell::new();
    shell.write("costs.txt", "S -1 G\n2 2 2\n");
    shell.write("roads.csv", "from,to,km\n-1,-2,5\n-2,-3,1\n");
    for (line, headline) in [
        ("hedgerow solve costs.txt --wall -1", "Shortest path is 4 moves, cost 7\n"),
        ("hedgerow solve roads.csv --from -1 --to -2 --to -3", "Shortest path is 2 moves, cost 6\n"),
    ] {
        let output = shell.output(line);
        assert!(output.starts_with(headline), "{output}");
    }
}
