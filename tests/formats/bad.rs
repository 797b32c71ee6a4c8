//! Each file of `bad` is refused with its paragraph of `bad.txt`.

use std::fs;

use hedgerow::{ReadErrorKind, read_maze};

use crate::support::{as_native, entries, name, root, run};

#[test]
fn each_bad_file_gets_its_message() {
    let (files, messages) = (entries(&root().join("bad")), fs::read_to_string(root().join("bad.txt")).unwrap());
    let messages: Vec<&str> = messages.trim_end().split("\n\n").collect();
    assert_eq!(files.len(), messages.len());
    for (file, message) in files.iter().zip(messages) {
        assert_eq!(as_native(file), Err(message.to_owned()), "{}", name(file));
    }
}

#[test]
fn errors_can_be_matched() {
    let cases = [
        ("prose.txt", ReadErrorKind::Unrecognised, None),
        ("bare-digits.txt", ReadErrorKind::Ambiguous, None),
        ("latin-1.csv", ReadErrorKind::Encoding, Some((2, 5))),
        ("unknown-tile.txt", ReadErrorKind::Malformed, Some((3, 6))),
        ("two-starts.txt", ReadErrorKind::Endpoint, Some((2, 4))),
        ("huge.png", ReadErrorKind::TooLarge, None),
        ("later.maze", ReadErrorKind::Version, Some((1, 1))),
    ];
    for (file, kind, place) in cases {
        let error = read_maze(&fs::read(root().join("bad").join(file)).unwrap(), None).unwrap_err();
        assert_eq!((error.kind(), error.line().zip(error.column())), (kind, place), "{file}");
    }
}

#[test]
fn a_long_field_is_cut_short() {
    let text = format!("from,to,km\nA,B,\x1b[2J{}\n", "é".repeat(9000));
    let shown = format!("\"?[2J{}...\"", "é".repeat(20));
    let message = format!("line 2, column 5: {shown} is not a weight; write a plain number, such as 4 or 2.5");
    assert_eq!(read_maze(text.as_bytes(), None).unwrap_err().to_string(), message);
}

#[test]
fn a_fault_in_the_other_file_of_a_pair_names_that_file() {
    let scratch = tempfile::tempdir().unwrap();
    fs::write(scratch.path().join("town.gr"), "p sp 2 1\na 1 2 5\n").unwrap();
    fs::write(scratch.path().join("town.co"), "p aux sp co 2\nv 1 0 0\nv 2 0 north\n").unwrap();
    let message = "town.co: line 3: \"v 2 0 north\" is not a node's place; write its x and y";
    assert_eq!(run(scratch.path(), &["convert", "town.gr"], ""), Err(message.to_owned()));
}

#[test]
fn a_blank_line_is_a_node_without_roads_only_where_the_count_says_so() {
    let scratch = tempfile::tempdir().unwrap();
    fs::write(scratch.path().join("places"), "0 0\n0 1\n0 3\n").unwrap();
    let open = |list| run(scratch.path(), &["convert", "-", "--coords=places"], list);
    assert!(open("\n2\n1\n").unwrap().ends_with("3\nedge 1 -- 2 2\nend\n"));
    assert!(open("1\n0\n\n").unwrap().ends_with("3\nedge 0 -- 1 1\nend\n"));
    assert!(open("\n2\n1\n\n").unwrap_err().contains("could be a margin or a node without roads"));
}
