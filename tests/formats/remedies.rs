//! Every remedy that a refusal offers is followed, as a shell would take it.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use crate::accounting::open;
use crate::support::{as_native, entries, name, root, run};

fn remedies(refusal: &str) -> Vec<&str> {
    let offers = refusal.lines().skip_while(|line| !line.starts_with("It opens with")).skip(1);
    offers.map(|line| line.split("  # ").next().unwrap().trim()).collect()
}

/// The arguments that a shell makes of some text.
fn arguments(typed: &str) -> Vec<String> {
    let printed = Command::new("sh").args(["-c", &format!("printf '%s\\n' {typed}")]).output().unwrap().stdout;
    String::from_utf8(printed).unwrap().lines().map(str::to_owned).collect()
}

fn follow(folder: &Path, file: &str, flags: &[&str], remedy: &str) -> String {
    let remedy = arguments(remedy);
    let args = ["convert", file, "--format=native"].into_iter().chain(flags.iter().copied());
    let args: Vec<&str> = args.chain(remedy.iter().map(String::as_str)).collect();
    run(folder, &args, "").unwrap_or_else(|error| panic!("{args:?}: {error}"))
}

#[test]
fn each_remedy_for_a_bad_file_opens_it_as_a_maze_of_its_own() {
    let mut count = 0;
    for file in entries(&root().join("bad")) {
        let refusal = as_native(&file).unwrap_err();
        let option =
            file.file_stem().unwrap().to_str().unwrap().split_once('.').map(|(_, option)| format!("--{option}"));
        let follow =
            |remedy: &&str| follow(file.parent().unwrap(), name(&file), &Vec::from_iter(option.as_deref()), remedy);
        let mazes: HashSet<String> = remedies(&refusal).iter().map(follow).collect();
        assert_eq!(mazes.len(), remedies(&refusal).len(), "{refusal}");
        count += mazes.len();
    }
    assert!(count > 20);
}

/// A file, its flags, and every remedy with the maze that it gives.
type Question<'a> = (&'a str, &'a str, &'a [(&'a str, &'a str)]);

#[rustfmt::skip]
const QUESTIONS: &[Question] = &[
    ("A,B,2\nB,A,5\n", "", &[("--directed", "A -> B 2, B -> A 5"), ("--undirected", "A -- B 2, B -- A 5")]),
    ("DIRECTED\nA,B,1\nB,C,2\n", "", &[("--directed", "A -> B 1, B -> C 2"), ("--undirected", "A -- B 1, B -- C 2")]),
    ("# undirected\nA: B C\nB: C\n", "",
        &[("--directed", "A -> B 1, A -> C 1, B -> C 1"), ("--undirected", "A -- B 1, A -- C 1, B -- C 1")]),
    ("from,to,km\nA,B,\nB,C,3\n", "", &[("--columns from,to,-", "A -- B 1, B -- C 1")]),
    ("from,to,lanes\nA,B,2\n", "", &[("--columns from,to,weight", "A -- B 2"), ("--columns from,to,-", "A -- B 1")]),
    ("from,to,oneway\nA,B,T\nB,C,F\n", "",
        &[("--columns from,to,oneway", "A -> B 1, B -- C 1"), ("--columns from,to,direction", "B -> A 1, B -> C 1")]),
    ("A B 4 oneway\nB C 3\nA C 9\n", "",
        &[("--columns from,to,weight,oneway", "A -> B 4, B -- C 3, A -- C 9"),
          ("--columns from,to,weight,-", "A -- B 4, B -- C 3, A -- C 9")]),
    ("Road Map 2024\nA B 4\nB C 3\n", "",
        &[("--lines 2-3", "A -- B 4, B -- C 3"), ("--lines 1-3", "Road -- Map 2024, A -- B 4, B -- C 3")]),
    ("Yard\tPier 1\nYard\tPier 2\n", "",
        &[("--columns from,to", r#"Yard -- "Pier 1" 1, Yard -- "Pier 2" 1"#),
          ("--columns from,to,weight", "Yard -- Pier 1, Yard -- Pier 2")]),
    ("0 4\n0 0\n", "--as=matrix", &[("--directed", "0 -> 1 4"), ("--undirected", "0 -- 1 4")]),
    (",A,B,C\nA,0,4,0\nB,4,0,inf\nC,0,inf,0\n", "", &[("--wall 0", "A -- B 4"), ("--wall inf", "A -- B 4, A -- C 0")]),
    ("0 4 999\n4 0 3\n999 3 0\n", "--as=matrix",
        &[("--wall 0,999", "0 -- 1 4, 1 -- 2 3"), ("--wall 0", "0 -- 1 4, 0 -- 2 999, 1 -- 2 3")]),
    ("0,1,2,3\n1,0,5,0\n2,5,0,0\n3,0,0,0\n", "--as=matrix",
        &[("--columns from", "1 -- 2 5"), ("--columns weight", "0 -- 1 1, 0 -- 2 2, 0 -- 3 3, 1 -- 2 5")]),
    ("1 2 40\n2 1 50\n", "--as=adjacency-list",
        &[("--columns from,to,weight", "1 -> 2 40, 2 -> 1 50"), ("--columns from,to", "1 -- 2 1, 1 -> 40 1, 2 -> 50 1")]),
    ("1 1 0\n0 1 0\n0 1 1\n", "--as=blocks", &[("--wall 1", "##., .#., .##"), ("--wall 0", "..#, #.#, #..")]),
    ("S110\n0010\n001G\n", "", &[("--as blocks --wall 1", ".##., ..#., ..#."), ("--as blocks --wall 0", "...#, ##.#, ##..")]),
    ("n1,n2,e7,16\nn2,n3,e8,11\n", "",
        &[("--columns=-,from,to,weight", "n2 -- e7 16, n3 -- e8 11"),
          ("--columns from,to,-,weight", "n1 -- n2 16, n2 -- n3 11"), ("--columns from,to,-,-", "n1 -- n2 1, n2 -- n3 1")]),
    ("S.#.\n..\n...G\n", "", &[("--wall '#'", "..#., ...., ...."), ("--wall '# '", "..#., ..##, ....")]),
    ("a = [[0, 1, 0],\n [0, 0, 0]]\nb = [[0, 0, 1],\n [1, 0, 0]]\n", "--as=blocks",
        &[("--lines 1-2", ".#., ..."), ("--lines 3-4", "..#, #..")]),
    ("  cell  ,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,0,0,0\n", "",
        &[("--wall either", "+-+-+, | | |, +-+-+"), ("--wall both", "+-+-+, |   |, +-+-+")]),
];

#[test]
fn a_question_offers_each_reading_and_no_other() {
    let scratch = tempfile::tempdir().unwrap();
    for &(text, flags, readings) in QUESTIONS {
        let refusal = open(text, flags).expect_err(text);
        assert_eq!(remedies(&refusal), Vec::from_iter(readings.iter().map(|reading| reading.0)), "{refusal}");
        fs::write(scratch.path().join("file"), text).unwrap();
        for (remedy, maze) in readings {
            let native = follow(scratch.path(), "file", &Vec::from_iter(flags.split_whitespace()), remedy);
            assert_eq!(open(&native, "").unwrap().0, *maze, "{text} with {remedy}");
        }
    }
}

#[test]
fn the_lines_that_are_offered_hold_a_whole_maze_and_nothing_else() {
    let offered = |text| {
        let refusal = open(text, "").unwrap_err();
        let lines =
            |remedy: &str| remedy.strip_prefix("--lines ").unwrap_or("all").split(' ').next().unwrap().to_owned();
        let mut ranges = Vec::from_iter(remedies(&refusal).into_iter().map(lines));
        ranges.dedup();
        ranges
    };
    assert_eq!(offered("4\n1S00\n1010\n1000\n11E1\n5\n1S001\n10101\n10001\n10111\n1E111\n"), ["2-5", "7-11"]);
    assert_eq!(offered("3\n0, 0, 1, 0, 1\n1, 0, 0, 0, 1\n1, 1, 1, 0, 0\n4\n8\n")[0], "2-4");
    let ragged = "1\n0 2 7 3\n6 7 1\n4 1 2 5\n3 5\n4 3 6\n5 7\n6 8\n7 2 3\n1 2 3 4\n";
    assert!(offered(ragged).iter().all(|range| range == "all"), "{:?}", offered(ragged));
}
