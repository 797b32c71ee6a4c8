//! `--answer` and `--log`.

use std::fs;

use tempfile::TempDir;

use super::launched;
use crate::render::{Overlay, Role, Zoom};
use crate::search::Solver;
use crate::tui::{Headless, Launch, Printout};
use crate::world::Node;

fn reviewing(printed: &str, log_of: Option<&'static Solver>) -> (Headless, TempDir) {
    let folder = TempDir::new().unwrap();
    let [maze, path] = ["maze.txt", "printed.txt"].map(|name| folder.path().join(name));
    fs::write(&maze, "S...\n.#..\n...G\n").unwrap();
    fs::write(&path, printed).unwrap();
    let printout = Some(Printout { path, bytes: printed.into(), is_log: log_of.is_some() });
    (launched(Launch { file: Some(maze), printout, solver: log_of, paused: false, ..Headless::launch() }), folder)
}

/// On the app's own clock, and then until it is still.
fn wait_a_second(app: &mut Headless) {
    (0..30).for_each(|_| _ = app.tick());
    app.run_out();
}

fn with_role(app: &Headless, role: Role) -> Vec<Node> {
    let workspace = app.workspace();
    let overlay = workspace.search.overlay(workspace.maze(), workspace.step(), Zoom::Normal).unwrap();
    let overlay = workspace.search.with_slip(overlay);
    (0..12).filter(|&node| overlay.role(node) == role).collect()
}

#[test]
fn a_log_opens_paused_at_its_wrong_step_and_is_read_again_when_it_changes() {
    let (mut app, folder) = reviewing("0,0\n1,0\n2,0\n3,0\n3,1\n3,2\n", Some(Solver::BFS));
    app.run_out();
    app.see("Wrong step: step 3 took 2,0 at depth 2");
    assert_eq!(
        (app.workspace().step(), with_role(&app, Role::Current), with_role(&app, Role::Choice)),
        (3, vec![2], vec![4])
    );
    app.press(".");
    app.see("Yours took 3,0. It went wrong at step 3.");

    fs::write(folder.path().join("printed.txt"), "0,0\n1,0\n0,1\n2,0\n0,2\n3,0\n2,1\n1,2\n3,1\n2,2\n3,2\n").unwrap();
    wait_a_second(&mut app);
    app.see("Right: it keeps the rule of BFS");
    fs::remove_file(folder.path().join("printed.txt")).unwrap();
    wait_a_second(&mut app);
    app.see("Unreadable");
}

#[test]
fn a_path_opens_where_it_leaves_the_shortest_and_can_be_raced() {
    let (mut app, _folder) = reviewing("RRRDLDR", None);
    app.see("Longer: a legal path of 7 moves");
    assert_eq!((with_role(&app, Role::Current), with_role(&app, Role::Choice)), (vec![6], vec![11]));
    app.press("c<enter><end>");
    app.see("40% longer");

    let (mut app, _folder) = reviewing("RD", None);
    app.see("Illegal: move 2, from 1,0 to 1,1, enters a wall");
    app.press("c<enter><end>");
    app.see("illegal");
}

#[test]
fn another_maze_is_given_to_a_solver_of_ours() {
    let (mut app, _folder) = reviewing("no path", None);
    app.see("Missed");
    app.press("otrap<enter>");
    assert_eq!(app.workspace().search.algorithm.name(), "bfs");
}
