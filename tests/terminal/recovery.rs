//! Unsaved edits outlive a dropped connection and a SIGTERM.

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
        next.see("Recover edits");
        next.press("y");
        next.see("editing, unsaved");
        next.press("f");
        next.see("Path not found");
    }
}
