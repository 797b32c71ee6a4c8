//! No write destroys work, nothing is passed over in silence, and no key goes unanswered.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::*;
use crate::terminal::Program;
use crate::tui::host::Host;
use crate::tui::recovery;
use crate::world::World;

const ROOM: &str = "#####\n#S..#\n#...#\n#..G#\n#####\n";

fn opened(path: &Path) -> Headless {
    launched(Launch { file: Some(path.to_owned()), ..Headless::launch() })
}

fn with_state(folder: &Path, file: Option<PathBuf>) -> Headless {
    let host = Host { state_folder: Some(folder.to_owned()), ..Headless::host() };
    Headless::start(Launch { file, ..Headless::launch() }, host, 80, 24)
}

fn read(path: &Path) -> Maze {
    crate::read_maze(&fs::read(path).unwrap(), None).unwrap().maze
}

fn files_in(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().is_some_and(|own| own == extension)).collect()
}

#[test]
fn an_edited_png_saved_under_its_own_name_is_the_maze_and_never_a_picture() {
    let folder = tempfile::tempdir().unwrap();
    let (path, link) = (folder.path().join("maze.png"), folder.path().join("link.png"));
    fs::write(&path, crate::write_maze(&crate::read_maze(ROOM.as_bytes(), None).unwrap().maze, "image").unwrap())
        .unwrap();
    std::os::unix::fs::symlink(&path, &link).unwrap();
    for name in [path.clone(), folder.path().join("./maze.png"), link] {
        let mut app = opened(&path);
        app.press(&format!("e<right> w{}<enter>", name.display()));
        app.press("y");
        app.see_no("unsaved");
        assert_eq!(read(&path), app.maze());
        app.press(&format!("w{}<down><right><enter>", name.display()));
        app.see("a picture would replace it");
    }
}

#[test]
fn a_file_that_has_changed_on_disk_is_not_overwritten_without_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("room.txt");
    fs::write(&path, ROOM).unwrap();
    let (mut app, write) = (opened(&path), format!("w{}<enter>", path.display()));
    fs::write(&path, format!("{ROOM}\n")).unwrap();
    app.press(&format!("e<right> {write}"));
    app.see("File changed");
    app.press(&format!("y {write}"));
    app.see("File exists");
}

#[test]
fn the_recovery_file_follows_the_edits_without_the_app_being_closed() {
    let folder = tempfile::tempdir().unwrap();
    fs::set_permissions(folder.path(), fs::Permissions::from_mode(0o755)).unwrap();
    let mut app = with_state(folder.path(), None);
    for keys in ["e<s-right>", "<s-down>", "<down><s-down>", "u"] {
        app.press(keys);
        assert!(app.run_out() < 2.0);
        assert_eq!(Vec::from_iter(files_in(folder.path(), "maze").iter().map(|path| read(path))), [app.maze()]);
    }
    assert_eq!(fs::metadata(folder.path()).unwrap().permissions().mode() & 0o777, 0o700);
    assert_eq!(recovery::find(folder.path()), None, "it is not offered while its app runs");
    let edited = app.maze();
    drop(app);

    let mut next = with_state(folder.path(), None);
    next.press("y");
    assert_eq!((next.maze(), files_in(folder.path(), "maze").len()), (edited, 1));
    next.press("r");
    next.press("y");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_recovery_file_that_cannot_be_written_is_said_to_be_missing_at_once() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let mut app = with_state(not_a_folder.path(), None);
    app.press("e<s-right>");
    app.see("Your edits will be lost");
    assert!(app.app.close().unwrap().contains("could not be kept"));
}

#[test]
fn the_recovery_message_has_no_control_characters() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a\x1b]0;b\x07.txt");
    fs::write(&path, ROOM).unwrap();
    let mut app = with_state(&folder.path().join("state\x1b[2J"), Some(path));
    app.press("e<right> ");
    let message = app.app.close().unwrap();
    assert!(message.contains("a?]0;b?.maze") && !message.contains(char::is_control), "{message:?}");
}

#[test]
fn a_readers_notes_are_shown_and_stay_a_key_away() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("roads.csv");
    fs::write(&path, "from,to,km\nOld Mill,b,1\nold mill,b,2\n").unwrap();
    let mut app = opened(&path);
    app.see(" Note: ");
    app.press("<end>");
    app.see("N: ");
    app.press("N");
    app.see("Notes on this file");
    app.see("old mill");
    standard().see_no("N: ");
}

#[test]
fn a_mistyped_name_in_o_leaves_the_first_maze_coming() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("slow.txt");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let host = Host { patience: Duration::ZERO, ..Headless::host() };
    let mut app = Headless::start(Launch { file: Some(pipe.clone()), ..Headless::launch() }, host, 80, 24);
    app.press("oabsent.txt<enter>");
    while !app.text().contains("no such file") && !app.app.has_quit() {
        app.tick();
    }
    fs::write(&pipe, ROOM).unwrap();
    while app.app.controller.is_none() && !app.app.has_quit() {
        app.tick();
    }
    assert!(app.app.failure().is_ok());
    app.see("absent.txt");
    app.see("slow.txt");
}

#[test]
fn a_hub_of_very_many_roads_can_be_played() {
    let folder = tempfile::tempdir().unwrap();
    let (path, count) = (folder.path().join("hub.gr"), 60_000);
    let lines = |line: fn(u32) -> String| (2..=count).map(line).collect::<String>();
    fs::write(&path, format!("p sp {count} {}\n{}", count - 1, lines(|node| format!("a 1 {node} 1\n")))).unwrap();
    let places = lines(|node| format!("v {node} 1000 {}\n", node - 2));
    fs::write(path.with_extension("co"), format!("p aux sp co {count}\nv 1 0 0\n{places}")).unwrap();
    let mut app = opened(&path);
    app.press("pv<right><right><right>");
    app.see("The road to 4 costs 1");
}

#[test]
fn on_a_large_town_a_carried_node_moves_once_when_it_is_put_down() {
    let mut app = generated("town", 150, 150);
    let positions = |app: &Headless| match app.workspace().maze().world() {
        World::Graph(graph) => graph.positions().to_vec(),
        _ => unreachable!(),
    };
    let before = positions(&app);
    app.press(&format!("eLm{}", "l".repeat(90)));
    assert!(positions(&app) == before);
    app.press("m");
    assert_eq!(positions(&app).iter().zip(&before).filter(|(now, then)| now != then).count(), 1);
    app.see("editing, unsaved");
    app.press("u");
    assert!(positions(&app) == before);
    app.see_no("unsaved");
}
