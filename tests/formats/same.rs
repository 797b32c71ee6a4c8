//! Each folder of `same` holds one maze in many conventions. Its `expected.maze` must open for ever, and never change.

use std::fs;
use std::path::Path;

use crate::support::{as_native, good_files, name};

fn expected(file: &Path) -> Result<String, String> {
    Ok(fs::read_to_string(file.with_file_name("expected.maze")).unwrap())
}

#[test]
fn every_convention_gives_the_same_maze() {
    for file in good_files() {
        assert_eq!(as_native(&file), expected(&file), "{}", file.display());
    }
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> Vec<u8> {
    text.lines().flat_map(|line| (change(line) + "\n").into_bytes()).collect()
}

type Resave = fn(&str) -> Vec<u8>;

const RESAVES: [(&str, Resave); 9] = [
    ("CRLF", |text| text.replace('\n', "\r\n").into()),
    ("CR CR LF", |text| text.replace('\n', "\r\r\n").into()),
    ("CR", |text| text.replace('\n', "\r").into()),
    ("mixed line ends", |text| text.replace("#\n#", "#\r#").replace("+\n|", "+\r|").replace("2\n", "2\r\n").into()),
    ("a byte-order mark", |text| format!("\u{feff}{text}").into()),
    ("UTF-16", |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()),
    ("no final newline", |text| text.strip_suffix('\n').unwrap_or(text).into()),
    ("blank lines around", |text| format!("\n\n{text}\n\n").into()),
    ("a title", |text| format!("Week 3, exercise two\n\n{text}").into()),
];

/// Around a maze without an outer wall, spaces are floor.
const RESPACINGS: [(&str, Resave); 2] = [
    ("trailing spaces", |text| each_line(text, |line| format!("{line}{}", "  ".repeat(1 + line.len() % 2)))),
    ("indentation", |text| each_line(text, |line| format!("    {line}"))),
];

#[test]
fn files_as_people_save_them_give_the_same_maze() {
    let mut failures = Vec::new();
    for file in good_files() {
        let Ok(text) = fs::read_to_string(&file) else { continue };
        let scratch = tempfile::tempdir().unwrap();
        let siblings = crate::support::entries(file.parent().unwrap());
        for sibling in siblings.iter().filter(|_| text.contains("p ") || file.to_string_lossy().contains("adjacency")) {
            fs::copy(sibling, scratch.path().join(name(sibling))).unwrap();
        }
        let (copy, has_open_sides) = (scratch.path().join(name(&file)), file.ends_with("borderless/spaces.txt"));
        for (how, resave) in RESAVES.iter().chain(RESPACINGS.iter().filter(|_| !has_open_sides)) {
            fs::write(&copy, resave(&text)).unwrap();
            let found = as_native(&copy);
            if found != expected(&file) {
                failures.push(format!("{} with {how}: {found:?}", file.display()));
            }
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
