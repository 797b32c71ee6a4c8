//! Unsaved edits outlive a dropped connection, a SIGTERM and a SIGKILL.

use rustix::process::Signal;

use crate::{PAUSED, Session, hedgerow, opened};

#[test]
fn the_next_start_offers_edits_that_were_cut_off() {
    let cuts: [fn(&mut Session); 2] = [Session::hang_up, |app| app.signal(Signal::TERM)];
    for cut in cuts {
        let mut app = opened(hedgerow(PAUSED));
        // This walls the start in.
        app.press("eJ");
        app.see("Path not found");
        cut(&mut app);
        assert!(app.exit_code() > 128);

        let mut next = hedgerow(PAUSED).env("XDG_STATE_HOME", app.folder()).start();
        next.answer("Recover edits", "y");
        next.see("editing, unsaved");
        next.press("f");
        next.see("Path not found");
    }
}

#[test]
fn edits_outlive_a_kill_that_cannot_be_caught() {
    let mut app = opened(hedgerow(PAUSED));
    app.press("eJ");
    app.wait("the recovery file", |app| {
        let files = std::fs::read_dir(app.folder().join("hedgerow")).into_iter().flatten().flatten();
        files.into_iter().any(|file| file.path().extension().is_some_and(|extension| extension == "maze"))
    });
    app.signal(Signal::KILL);
    app.wait("the program to end", Session::has_ended);

    let mut next = hedgerow(PAUSED).env("XDG_STATE_HOME", app.folder()).start();
    next.answer("Recover edits", "y");
    next.see("Recovered your edits");
    next.see("Path           none");
}

#[test]
fn a_key_typed_before_the_question_arrives_does_not_answer_it() {
    let mut app = opened(hedgerow(PAUSED));
    app.press("eJ");
    app.see("Path not found");
    app.signal(Signal::TERM);
    app.exit_code();

    let mut next = hedgerow(PAUSED).env("XDG_STATE_HOME", app.folder()).start();
    // To the app, a terminal that has not replied is one that its frames have not reached.
    next.hold_replies();
    next.press("d");
    next.see("Recover edits");
    next.press("d");
    next.see("do not answer it");
    next.release_replies();
    next.answer("Recover edits", "y");
    next.see("Recovered your edits");
}
