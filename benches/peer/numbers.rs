//! Solving a number maze from its file: the whole process.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

use hedgerow::{Node, World};
use pathfinding::prelude::bfs;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::program::{self, HEDGEROW, SEED};
use crate::report::{contest, timed};

pub const AS_PEER: &str = "--as-peer";

/// A million random digits, with a start that is not a dead end.
pub fn compare_generated(folder: &Path) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let digits: String =
        (1..1_000_000).flat_map(|_| [char::from(b'0' + (random.next_u64() % 10) as u8), '\n']).collect();
    let file = folder.join("digits-1000x1000.txt");
    fs::write(&file, format!("1000\n1\n{digits}")).expect("room for a file");
    compare(&file, folder);
}

pub fn compare(file: &Path, folder: &Path) {
    let copy = folder.join("plain-numbers.txt");
    fs::write(&copy, plain_copy(file)).expect("room for a file");
    let moves = |command: &mut Command| program::output(command).split_whitespace().nth(3)?.parse::<u64>().ok();
    contest(
        &format!("solve {}, whole process", file.file_name().unwrap_or_default().display()),
        || timed(|| moves(Command::new(HEDGEROW).args(["solve", "--as", "jumps"]).arg(file))),
        || timed(|| moves(program::myself(AS_PEER).arg(&copy))),
    );
}

/// Whatever the file's layout, the peer reads the simplest: width, height, start, goal and numbers, one a line.
fn plain_copy(file: &Path) -> String {
    let bytes = fs::read(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let maze =
        hedgerow::read_maze(&bytes, Some("jumps")).unwrap_or_else(|error| panic!("{}: {error}", file.display())).maze;
    let World::Jumps(jumps) = maze.world() else { unreachable!("it was read as a number maze") };
    let header = [jumps.size().width(), jumps.size().height(), maze.start(), maze.goals()[0]];
    let numbers = (0..jumps.size().cells() as Node).map(|cell| jumps.number(cell));
    let mut text = String::new();
    header.into_iter().chain(numbers).for_each(|number| writeln!(text, "{number}").expect("a string takes any text"));
    text
}

pub fn solve_as_peer(file: &str) {
    let text = fs::read_to_string(file).expect("the copy");
    let all: Vec<u32> = text.split_ascii_whitespace().map(|word| word.parse().expect("a number")).collect();
    let [width, height, start, goal, ref numbers @ ..] = all[..] else { unreachable!("the copy has a header") };
    let landings = |&from: &Node| {
        let (length, x, y) = (numbers[from as usize], from % width, from / width);
        let north = (length <= y).then(|| from - length * width);
        let east = (length < width - x).then(|| from + length);
        let south = (length < height - y).then(|| from + length * width);
        let west = (length <= x).then(|| from - length);
        [north, east, south, west].into_iter().flatten()
    };
    match bfs(&start, landings, |&cell| cell == goal) {
        Some(path) => println!("Shortest path is {} moves", path.len() - 1),
        None => println!("Path not found"),
    }
}
