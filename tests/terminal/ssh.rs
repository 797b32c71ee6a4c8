//! The app at the far end of real OpenSSH.

use std::io::{self, Write};
use std::{env, fs};

use rustix::process::Signal;

use crate::support::{Server, quoted};
use crate::{ENDLESS, HEDGEROW, PAUSED, SOLVED, hedgerow, opened, quit, solve};

#[test]
fn it_works_through_openssh() {
    let Some(server) = Server::new() else {
        assert!(env::var_os("HEDGEROW_REQUIRE_SSH").is_none(), "HEDGEROW_REQUIRE_SSH is set, but OpenSSH is missing");
        // Not `eprintln!`, which the test harness would hide.
        writeln!(io::stderr(), "skipped it_works_through_openssh: it needs ssh, ssh-keygen and sshd").unwrap();
        return;
    };
    shows_the_same_maze_as_at_home(&server);
    ends_when_the_connection_drops(&server);
}

fn shows_the_same_maze_as_at_home(server: &Server) {
    let mut remote = opened(server.connect("", &format!("{} {PAUSED}", quoted(HEDGEROW))));
    remote.press("?");
    remote.see("Keys");
    remote.press("?");
    solve(&mut remote);

    let mut local = opened(hedgerow(PAUSED));
    solve(&mut local);
    // The side panes show the search time, which differs. The overlay leaves spaces in cells that were never written.
    let maze = |screen: &vt100::Screen| screen.rows(0, 54).map(|row| row.trim_end().to_owned()).collect::<Vec<_>>();
    remote.wait("the local picture", |remote| {
        local.serve();
        remote.shows(SOLVED) && maze(remote.terminal.screen()) == maze(local.terminal.screen())
    });
    quit(&mut remote);
}

fn ends_when_the_connection_drops(server: &Server) {
    let command = format!("sh -c 'trap : HUP; \"$0\" {ENDLESS}; echo $? > ~/status' {}", quoted(HEDGEROW));
    let mut remote = opened(server.connect("", &format!("exec {command}")));
    remote.signal(Signal::KILL);
    let status = server.home().join("status");
    remote.wait("the app to end", |_| fs::read_to_string(&status).is_ok_and(|status| status == "129\n"));
}
