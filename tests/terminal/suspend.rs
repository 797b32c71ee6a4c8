//! `Ctrl-Z`, the stop signals and `fg`.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use crate::{PAUSED, SOLVED, Session, hedgerow, opened, quit, script, solve};

const CTRL_Z: &str = "\x1a";

/// Runs a command as a job. Once it stops, the shell waits for a line and then runs `afterwards`.
fn job(command: &str, afterwards: &str) -> Session {
    opened(script(&format!("set -m; {command}; echo at the prompt; read line; {afterwards}")))
}

fn assert_comes_back(app: &mut Session) {
    app.see("at the prompt");
    app.assert_restored();
    app.press("\n");
    app.see("Stats");
    solve(app);
    quit(app);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg() {
    let mut app = job(&format!(r#""$0" {PAUSED}"#), "fg");
    app.press(CTRL_Z);
    assert_comes_back(&mut app);
}

#[test]
fn ctrl_z_stops_a_script_that_started_the_app_too() {
    let mut app = job(&format!(r#"sh -c '"$0" {PAUSED}; exit $?' "$0""#), "fg");
    app.press(CTRL_Z);
    assert_comes_back(&mut app);
}

#[test]
fn sigtstp_does_the_same() {
    let mut app = job(&format!(r#"sh -c 'echo $$ > pid; exec "$0" {PAUSED}' "$0""#), "fg");
    let pid = fs::read_to_string(app.folder().join("pid")).unwrap();
    kill_process(Pid::from_raw(pid.trim().parse().unwrap()).unwrap(), Signal::TSTP).unwrap();
    assert_comes_back(&mut app);
}

#[test]
fn a_suspended_job_stays_stopped_after_bg_and_can_be_terminated() {
    let stopped_again = "until jobs > jobs && grep -q Stopped jobs; do :; done";
    let mut app = job(&format!(r#""$0" {PAUSED}"#), &format!("bg; {stopped_again}; kill %1; fg"));
    app.press(CTRL_Z);
    app.see("at the prompt");
    app.press("\n");
    assert_eq!(app.exit_code(), 143);
    app.assert_restored();
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_say_fg() {
    let mut app = opened(hedgerow(PAUSED));
    app.press(CTRL_Z);
    solve(&mut app);
    quit(&mut app);
}

#[test]
fn it_repaints_after_a_stop_without_warning() {
    let mut app = opened(hedgerow(PAUSED));
    solve(&mut app);
    app.signal(Signal::STOP);
    app.wipe();
    app.signal(Signal::CONT);
    app.see(SOLVED);
}
