//! A folder with a copy of `mazes/`, and a shell in it that finds the program.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use assert_cmd::Command;
use serde_json::Value;
use tempfile::TempDir;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_hedgerow");

pub struct Shell(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Shell {
    pub fn new() -> Self {
        let shell = Self(TempDir::new().unwrap());
        fs::create_dir(shell.path("mazes")).unwrap();
        for file in fs::read_dir(Path::new(ROOT).join("mazes")).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), shell.path("mazes").join(file.file_name())).unwrap();
        }
        shell
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The rows of a CSV file, each by the names of its columns.
    pub fn table(&self, name: &str) -> Vec<HashMap<String, String>> {
        csv::Reader::from_path(self.path(name)).unwrap().deserialize().map(Result::unwrap).collect()
    }

    pub fn run(&self, line: &str) -> Ran {
        let folder = Path::new(PROGRAM).parent().unwrap().to_owned();
        let path = env::join_paths([folder].into_iter().chain(env::split_paths(&env::var_os("PATH").unwrap())));
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(self.0.path()).timeout(Duration::from_secs(120));
        command.env_clear().env("PATH", path.unwrap()).env("HOME", self.0.path()).env("TERM", "xterm");
        let output = command.write_stdin("").output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().expect("it ended by itself"), stdout, stderr }
    }

    /// The output of a line that must succeed without a word on standard error, but that a map has no coordinates.
    #[track_caller]
    pub fn output(&self, line: &str) -> String {
        let ran = self.run(line);
        let said = ran.stderr.lines().find(|note| !note.contains("the map has no coordinates"));
        assert_eq!((ran.status, said), (0, None), "{line}");
        ran.stdout
    }

    #[track_caller]
    pub fn json(&self, line: &str, status: i32) -> Value {
        let ran = self.run(&format!("{line} --json"));
        assert_eq!(ran.status, status, "{line}: {ran:?}");
        serde_json::from_str(&ran.stdout).unwrap()
    }

    /// Checks that a line is refused in two lines at most, which hold these words.
    #[track_caller]
    pub fn refuses(&self, line: &str, words: &str) {
        let ran = self.run(&format!("export RUST_BACKTRACE=1; {line}"));
        assert_eq!((ran.status, ran.stdout.as_str()), (2, ""), "{line}: {ran:?}");
        assert!(ran.stderr.lines().count() <= 2 && !ran.stderr.contains('\x1b'), "{line}: {}", ran.stderr);
        assert!(ran.stderr.contains(words), "{line}: {}", ran.stderr);
    }
}

/// Whether a text is the pattern, in which `...` stands for any text.
pub fn matches(pattern: &str, text: &str) -> bool {
    let Some((head, rest)) = pattern.split_once("...") else { return pattern == text };
    let (middle, tail) = rest.rsplit_once("...").unwrap_or(("", rest));
    let inside = text.strip_prefix(head).and_then(|text| text.strip_suffix(tail));
    inside.and_then(|text| middle.split("...").try_fold(text, |text, part| Some(text.split_once(part)?.1))).is_some()
}

#[track_caller]
pub fn assert_matches(text: &str, pattern: &str) {
    assert!(matches(pattern, text), "expected:\n{pattern}\nfound:\n{text}");
}

#[test]
fn dots_match_any_text_and_nothing_else_does() {
    for (pattern, text) in [("a", "a"), ("...", ""), ("a...d", "ab\ncd"), ("a...c...e", "abcde"), ("a...a", "aa")] {
        assert!(matches(pattern, text), "{pattern}");
    }
    for (pattern, text) in [("a", "ab"), ("a...a", "a"), ("a...c...e", "abde"), ("...b...a...", "ab")] {
        assert!(!matches(pattern, text), "{pattern}");
    }
}
