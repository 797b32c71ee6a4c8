//! The app on a real pty. These tests wait for conditions, never for durations.

mod exits;
mod recovery;
mod runs;
mod ssh;
mod support;
mod suspend;

use support::{Session, Setup};

const HEDGEROW: &str = env!("CARGO_BIN_EXE_hedgerow");

const PAUSED: &str = "--seed 7 --size 13x9 --paused";
/// How that maze's search ends.
const SOLVED: &str = "Shortest path is 32 moves";
/// An animation that outlasts any test.
const ENDLESS: &str = "--seed 7 --size 100x80 --speed 30";

const END: &str = "\x1b[F";

fn hedgerow(arguments: &str) -> Setup {
    Setup::new([HEDGEROW].into_iter().chain(arguments.split_whitespace()))
}

/// A shell script, in which `"$0"` is the program.
fn script(text: &str) -> Setup {
    // Unlike bash, dash does not mend the terminal for a job that has left it broken.
    let shell = support::find_program("dash").unwrap_or_else(|| "sh".into());
    Setup::new([shell.to_str().unwrap(), "-c", text, HEDGEROW])
}

/// Starts the app and waits for its panes.
fn opened(setup: Setup) -> Session {
    let mut app = setup.start();
    app.see("Stats");
    app
}

#[track_caller]
fn solve(app: &mut Session) {
    app.press(END);
    app.see(SOLVED);
}

#[track_caller]
fn quit(app: &mut Session) {
    app.press("q");
    assert_eq!(app.exit_code(), 0);
    app.assert_restored();
}
