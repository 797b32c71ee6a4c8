//! No file makes a reader panic, and whatever is read is a whole maze.

use std::fs;
use std::sync::LazyLock;

use hedgerow::{read_maze, write_maze};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::{config, entries, formats, good_files, root};

static FILES: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    good_files().into_iter().chain(entries(&root().join("bad"))).map(|file| fs::read(file).unwrap()).collect()
});

const PIECES: [&str; 40] = [
    "\n",
    "\r",
    " ",
    "\t",
    ",",
    ";",
    ":",
    "\"",
    "'",
    "[",
    "]",
    "{",
    "}",
    "#",
    ".",
    "+",
    "-",
    "|",
    "_",
    "o",
    "S",
    "G",
    "P",
    "x",
    "0",
    "1",
    "2",
    "-1",
    "0.5",
    "1e99",
    "4294967296",
    "99999999999999999999",
    "é",
    "│",
    "─",
    "┌",
    "┘",
    "\u{a0}",
    "\x1b",
    "word",
];

#[derive(Clone, Debug)]
enum Damage {
    Insert(&'static str),
    Overwrite(u8),
    Remove(usize),
    Repeat(usize),
    Truncate,
    Behead,
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        6 => select(&PIECES[..]).prop_map(Damage::Insert),
        2 => any::<u8>().prop_map(Damage::Overwrite),
        4 => (1..12usize).prop_map(Damage::Remove),
        2 => (1..30usize).prop_map(Damage::Repeat),
        1 => Just(Damage::Truncate),
        1 => Just(Damage::Behead),
    ]
}

fn apply(bytes: &mut Vec<u8>, damage: &Damage, at: usize) {
    let upto = |length: usize| at..bytes.len().min(at + length);
    let (range, filling) = match *damage {
        Damage::Insert(piece) => (at..at, piece.into()),
        Damage::Overwrite(byte) => (upto(1), vec![byte]),
        Damage::Remove(length) => (upto(length), Vec::new()),
        Damage::Repeat(length) => (at..at, bytes[upto(length)].to_vec()),
        Damage::Truncate => (at..bytes.len(), Vec::new()),
        Damage::Behead => (0..at, Vec::new()),
    };
    bytes.splice(range, filling);
}

fn read_every_way(bytes: &[u8]) {
    for format in formats().map(Some).chain([None]) {
        match read_maze(bytes, format).map(|opened| opened.maze) {
            Ok(maze) if maze.world().size().is_some_and(|size| size.cells() > 10_000) => {}
            Ok(maze) => assert_eq!(read_maze(&write_maze(&maze, "native").unwrap(), None).unwrap().maze, maze),
            Err(error) => {
                let message = error.to_string();
                let is_fit = |line: &str| line.chars().count() < 240 && !line.contains(char::is_control);
                let (cause, offers) = message.split_once("\nIt opens with").unwrap_or((&message, ""));
                assert!(is_fit(cause) && offers.split('\n').all(is_fit), "{message}");
            }
        }
    }
}

proptest! {
    #![proptest_config(config(8))]

    #[test]
    fn damaged_files(file: Index, damages in vec((damage(), any::<Index>()), 1..6)) {
        let mut bytes = file.get(&FILES).clone();
        for (damage, at) in damages {
            let at = at.index(bytes.len() + 1);
            apply(&mut bytes, &damage, at);
        }
        read_every_way(&bytes);
    }

    #[test]
    fn scraps(palette in vec(select(&PIECES[..]), 1..6), picks in vec(any::<Index>(), 0..24)) {
        let palette = [&palette[..], &["\n"]].concat();
        read_every_way(picks.iter().map(|pick| *pick.get(&palette)).collect::<String>().as_bytes());
    }
}
