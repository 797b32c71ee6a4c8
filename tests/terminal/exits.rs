//! Every way out. Panics are tested in `src/terminal/tests.rs`, with a program that has one.

use std::process::Command;

use rustix::process::Signal;

use crate::support::Emulator;
use crate::{ENDLESS, HEDGEROW, PAUSED, Session, hedgerow, opened, quit, script};

#[track_caller]
fn assert_leaves_no_trace(app: &mut Session) {
    app.assert_restored();
    assert_eq!(app.terminal.text().trim(), "");
    assert_eq!(app.unread_input(), "");
}

#[test]
fn q_and_ctrl_c_leave_no_trace() {
    for (key, arguments) in [("q", PAUSED), ("q", ENDLESS), ("\x03", ENDLESS)] {
        let mut app = opened(hedgerow(arguments));
        assert!(app.terminal.changed_modes().contains(&"alternate screen"));
        app.press(key);
        assert_eq!(app.exit_code(), 0);
        assert_leaves_no_trace(&mut app);
    }
}

#[test]
fn signals_leave_no_trace() {
    for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::XFSZ, Signal::XCPU, Signal::ALARM, Signal::USR1] {
        let mut app = opened(hedgerow(ENDLESS));
        app.signal(signal);
        assert_eq!(app.exit_code(), 128 + signal.as_raw() as u32);
        assert_leaves_no_trace(&mut app);
    }
}

#[test]
fn a_write_past_the_file_size_limit_is_only_an_error() {
    let mut app = opened(script(&format!(r#"ulimit -f 0; exec "$0" {PAUSED}"#)));
    app.press("w\r");
    app.see("too large");
    app.press("\x1b");
    app.press("\x03");
    assert_eq!(app.exit_code(), 0);
    assert_leaves_no_trace(&mut app);
    assert_eq!(app.folder().read_dir().unwrap().count(), 0);
}

#[test]
fn a_command_cleans_up_after_such_a_write_too() {
    let mut command = script(r#"ulimit -f 0; exec "$0" generate -o maze.txt"#).start();
    assert_eq!(command.exit_code(), 2);
    assert!(command.shows("too large"));
    assert_eq!(command.folder().read_dir().unwrap().count(), 0);
}

#[test]
fn without_an_alternate_screen_the_prompt_gets_a_clean_one() {
    let mut app = opened(hedgerow(PAUSED));
    quit(&mut app);
    // As GNU screen and mosh see it.
    let output = String::from_utf8_lossy(&app.output).replace("\x1b[?1049h", "").replace("\x1b[?1049l", "");
    let mut terminal = Emulator::new(80, 24);
    terminal.feed(output.as_bytes());
    assert_eq!((terminal.text().trim(), terminal.screen().cursor_position()), ("", (0, 0)));
}

#[test]
fn replies_still_on_their_way_do_not_reach_the_prompt() {
    let mut app = opened(hedgerow(ENDLESS));
    app.hold_replies();
    let answered = app.requests;
    app.wait("another frame", |app| app.requests > answered);
    app.press("q");
    app.wait("the modes to be put back", |app| app.terminal.changed_modes().is_empty());
    app.release_replies();
    assert_eq!(app.exit_code(), 0);
    assert_leaves_no_trace(&mut app);
}

#[test]
fn under_gnu_screen_a_late_answer_about_the_background_does_not_reach_the_prompt() {
    let mut app = opened(hedgerow(PAUSED).env("TERM", "screen").env("STY", "1.pts-0.host"));
    app.press("q");
    app.wait("the modes to be put back", |app| app.terminal.changed_modes().is_empty());
    app.press("\x1b]11;rgb:0000/0000/0000\x07");
    assert_eq!(app.exit_code(), 0);
    assert_leaves_no_trace(&mut app);
}

#[test]
fn an_error_is_left_readable() {
    let mut app = hedgerow("missing.txt").start();
    assert_eq!(app.exit_code(), 2);
    app.assert_restored();
    assert!(app.shows("missing.txt"));
}

#[test]
fn a_hang_up_ends_it() {
    for arguments in [PAUSED, ENDLESS] {
        let mut app = opened(hedgerow(arguments));
        app.hang_up();
        assert_eq!(app.exit_code(), 129);
    }
}

#[test]
fn the_end_of_input_ends_it_without_sighup() {
    // The signal goes only to the shell, which leads the session and ignores it.
    let mut app = opened(script(&format!(r#"trap '' HUP; "$0" {PAUSED}; exit $?"#)));
    app.hang_up();
    assert_eq!(app.exit_code(), 129);
}

#[test]
fn it_can_be_left_at_any_size() {
    let mut app = opened(hedgerow(ENDLESS));
    app.resize(20, 2);
    app.see("Terminal too small");
    quit(&mut app);
}

#[test]
fn no_terminal_and_a_dumb_one_get_advice() {
    let piped = Command::new(HEDGEROW).output().unwrap();
    let mut dumb = hedgerow("").env("TERM", "dumb").start();
    assert_eq!((piped.status.code(), dumb.exit_code()), (Some(2), 2));
    for message in [piped.stderr, dumb.output.clone()] {
        let message = String::from_utf8(message).unwrap();
        assert!(message.contains("ssh -t") && message.contains("hedgerow solve"), "{message}");
    }
    dumb.assert_restored();
}
