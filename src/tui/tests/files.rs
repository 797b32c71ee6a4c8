use std::fs;

use super::*;
use crate::samples::SAMPLES;

#[test]
fn every_sample_opens_from_the_list() {
    for (index, each) in SAMPLES.iter().enumerate() {
        let mut app = standard();
        app.press(&format!("o{}<enter>", "<down>".repeat(index + 1)));
        app.see(each.name);
        app.see("Read as");
        app.run_out();
        app.see(match each.name {
            "sealed.json" => "Path not found",
            "inconsistent.maze" | "overestimate.maze" => "than the shortest",
            _ => "Shortest path is",
        });
    }
}

#[test]
fn tab_completes_folders_and_files() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("course")).unwrap();
    for (name, row) in [("maze1.txt", "#S  G#"), ("maze2.txt", "#S G #")] {
        fs::write(folder.path().join("course").join(name), format!("######\n{row}\n######\n")).unwrap();
    }
    let mut app = standard();
    app.press(&format!("o{}/c<tab><tab>2<enter><end>", folder.path().display()));
    app.see("maze2.txt");
    app.see("Shortest path is 2 moves");
}

#[test]
fn a_bad_file_ends_a_launch_but_leaves_a_running_app_alone() {
    let missing = launched(Launch { file: Some("absent.txt".into()), ..Headless::launch() });
    assert!(missing.app.failure().unwrap_err().to_string().contains("absent.txt"));
    let mut app = standard();
    app.press("oabsent.txt<enter>");
    app.see("absent.txt");
    app.see("seed 7");
}

#[test]
fn w_writes_the_maze_or_its_search_and_asks_before_overwriting() {
    let folder = tempfile::tempdir().unwrap();
    let (maze, picture) = (folder.path().join("a.maze"), folder.path().join("a.svg"));
    let mut app = standard();
    fs::write(&maze, "precious").unwrap();
    app.press(&format!("w{}<enter>", maze.display()));
    app.see("Overwrite it?");
    assert_eq!(fs::read_to_string(&maze).unwrap(), "precious");
    app.press("y");
    assert_eq!(crate::read_maze(&fs::read(&maze).unwrap(), None).unwrap().maze, app.maze());
    app.press(".....w<down><right><enter>");
    assert!(fs::read_to_string(picture).unwrap().contains("Breadth-first: step 5"));
}

#[test]
fn a_write_that_fails_or_loses_something_leaves_the_edits_unsaved() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["no/folder.maze", "lossy.map", "picture.svg"] {
        let mut app = standard();
        app.press(&format!("e<s-right>w{}<enter>", folder.path().join(name).display()));
        app.see("unsaved");
    }
}

#[test]
fn names_from_files_stay_text() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a\x1b[31m.csv");
    fs::write(&path, "from,to,km\n東京,b\u{202e}c,1\n").unwrap();
    let mut app = launched(Launch { file: Some(path), ..Headless::launch() });
    for keys in [".", "<tab>", "w", "<esc>p<right>"] {
        app.press(keys);
        assert!(!app.text().contains(['\x1b', '\u{202e}']));
    }
    app.see("a?[31m.csv");
}
