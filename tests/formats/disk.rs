//! Loading and saving real files.

use std::fs::{self, File, Permissions};
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::path::Path;
use std::process::Command;

use crate::support::{entries, run};

const MAZE: &str = "S.#\n..G\n";

fn save(folder: &Path, name: &str) -> Result<String, String> {
    run(folder, &["convert", "-", "--format=blocks", "--output", name], MAZE)
}

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

#[test]
fn an_old_file_keeps_its_mode_and_a_new_one_gets_the_usual() {
    let scratch = tempfile::tempdir().unwrap();
    let [old, new, usual] = ["old", "new", "usual"].map(|name| scratch.path().join(name));
    fs::write(&usual, "").unwrap();
    fs::write(&old, "a longer text than the maze").unwrap();
    fs::set_permissions(&old, Permissions::from_mode(0o640)).unwrap();
    save(scratch.path(), "old").and(save(scratch.path(), "new")).unwrap();
    assert_eq!((mode(&old), mode(&new)), (0o640, mode(&usual)));
    assert_eq!(fs::read_to_string(&old).unwrap(), MAZE);
    assert_eq!(entries(scratch.path()), [new, old, usual]);
}

#[test]
fn a_link_is_followed_even_to_a_file_that_is_not_there_yet() {
    let scratch = tempfile::tempdir().unwrap();
    fs::create_dir(scratch.path().join("links")).unwrap();
    symlink("../real", scratch.path().join("links/maze")).unwrap();
    save(scratch.path(), "links/maze").unwrap();
    assert!(scratch.path().join("links/maze").is_symlink());
    assert_eq!(fs::read_to_string(scratch.path().join("real")).unwrap(), MAZE);
}

#[test]
fn pipes_are_written_to_and_not_replaced() {
    let scratch = tempfile::tempdir().unwrap();
    assert_eq!(save(scratch.path(), "/dev/stdout").unwrap(), MAZE);
    let pipe = scratch.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read_to_string(pipe).unwrap()
    });
    save(scratch.path(), "pipe").unwrap();
    assert_eq!(reader.join().unwrap(), MAZE);
    assert!(fs::metadata(pipe).unwrap().file_type().is_fifo());
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let scratch = tempfile::tempdir().unwrap();
    let old = scratch.path().join("old.maze");
    fs::write(&old, MAZE).unwrap();
    let without_room = r#"trap '' XFSZ; ulimit -f 1; exec "$0" generate --size 99x99 --seed 1 --output "$1""#;
    let output =
        Command::new("sh").args(["-c", without_room, env!("CARGO_BIN_EXE_hedgerow")]).arg(&old).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(fs::read_to_string(&old).unwrap(), MAZE);
    assert_eq!(entries(scratch.path()), [old]);
}

#[test]
fn what_cannot_be_loaded_says_why() {
    let scratch = tempfile::tempdir().unwrap();
    File::create(scratch.path().join("vast")).unwrap().set_len((1 << 30) + 1).unwrap();
    let message = |name| run(scratch.path(), &["convert", name], "").unwrap_err();
    assert_eq!(message("vast"), "vast: it is past the limit of 1 GiB of input; use a smaller maze");
    assert_eq!(message("lost"), "lost: there is no such file; check the name and the folder");
    assert_eq!(message("."), ".: it is a folder; name a file in it");
}
