//! Many queries on one tile map, as in a Moving AI scenario.

use std::fs;
use std::path::Path;

use hedgerow::{Diagonal, Maze, Node, World};
use pathfinding::prelude::astar;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::flat::{Flat, STRAIGHT};
use crate::program::{self, SEED};
use crate::report::{Timed, fastest, row, timed};

const SIDE: u32 = 512;
const QUERIES: usize = 500;

pub fn compare_generated(folder: &Path) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut below = |limit: u32| (random.next_u64() % u64::from(limit)) as u32;
    let caves = program::builder("caves", SIDE).build().expect("a maze");
    for (name, maze) in [("caves", caves), ("8x8 rooms", rooms(8, &mut below)), ("64x64 rooms", rooms(64, &mut below))]
    {
        let World::Tiles(tiles) = maze.world() else { unreachable!("these are tile maps") };
        let open = std::iter::repeat_with(|| below(SIDE * SIDE)).filter(|&tile| tiles.cost(tile).is_some());
        let ends: Vec<Node> = open.take(2 * QUERIES).collect();
        compare(&format!("{name} {SIDE}x{SIDE}"), maze, ends.as_chunks().0, folder);
    }
}

/// Square rooms, with a door in four walls out of five.
fn rooms(pitch: u32, below: &mut impl FnMut(u32) -> u32) -> Maze {
    let tile = |x: u32, y: u32| if x.is_multiple_of(pitch) || y.is_multiple_of(pitch) { b'@' } else { b'.' };
    let mut rows: Vec<Vec<u8>> = (0..SIDE).map(|y| (0..SIDE).map(|x| tile(x, y)).collect()).collect();
    for wall in (pitch..SIDE).step_by(pitch as usize) {
        for room in (0..SIDE).step_by(pitch as usize) {
            let [across, down] = [(); 2].map(|()| (below(5) > 0).then(|| (room + 1 + below(pitch - 1)) as usize));
            across.inspect(|&x| rows[wall as usize][x] = b'.');
            down.inspect(|&y| rows[y][wall as usize] = b'.');
        }
    }
    let header = format!("type octile\nheight {SIDE}\nwidth {SIDE}\nmap\n").into_bytes();
    hedgerow::read_maze(&[header, rows.join(&b'\n')].concat(), Some("movingai")).expect("a map").maze
}

/// A scenario whose queries are all on one map, which lies beside it.
pub fn compare_file(file: &Path, folder: &Path) {
    let read = |file: &Path| fs::read(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    let text = String::from_utf8(read(file)).expect("text");
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
    let lines: Vec<_> = lines.filter(|fields| fields.len() == 9).collect();
    let map = Path::new(lines.first().expect("a query")[1]);
    assert!(lines.iter().all(|fields| fields[1] == lines[0][1]), "{} names several maps", file.display());

    let maze =
        hedgerow::read_maze(&read(&file.with_file_name(map.file_name().expect("a name"))), None).expect("a map").maze;
    let size = maze.world().size().expect("a grid");
    let tile = |x: &str, y: &str| size.node(x.parse().expect("x"), y.parse().expect("y")).expect("a tile of the map");
    let queries: Vec<_> = lines.iter().map(|fields| [tile(fields[4], fields[5]), tile(fields[6], fields[7])]).collect();
    compare(&map.file_stem().unwrap_or_default().to_string_lossy(), maze, &queries, folder);
}

/// The program checks its lengths against a scenario that holds the peer's.
fn compare(name: &str, mut maze: Maze, queries: &[[Node; 2]], folder: &Path) {
    maze.set_diagonal(Diagonal::Clear);
    let (flat, size) = (Flat::of(&maze), maze.world().size().expect("a grid"));
    let peer = timed(|| queries.iter().map(|&[start, goal]| length(&flat, start, goal)).collect::<Vec<_>>());
    let line = |(ends, length): (&[Node; 2], &f64)| {
        let [(ax, ay), (bx, by)] = ends.map(|tile| size.position(tile));
        format!("0 bench.map {} {} {ax} {ay} {bx} {by} {length}\n", size.width(), size.height())
    };
    let file = folder.join("bench.map.scen");
    let lines: String = queries.iter().zip(&peer.answer).map(line).collect();
    fs::write(&file, format!("version 1\n{lines}")).expect("room for a file");
    program::save(&maze, "movingai", &folder.join("bench.map"));

    let peer = Timed { answer: Some(0), milliseconds: peer.milliseconds };
    for (label, solver, heuristic, threads) in [
        ("A*", "astar", "auto", "1"),
        ("A* on 2 threads", "astar", "auto", "2"),
        ("A*, landmarks", "astar", "landmarks", "1"),
        ("jps", "jps", "auto", "1"),
        ("jps, landmarks", "jps", "landmarks", "1"),
    ] {
        let options = ["--solver", solver, "--heuristic", heuristic, "--threads", threads];
        let ours = fastest(|| program::search("scenario", &file, &options, "mismatches"));
        row(&format!("{label}, {} queries, {name}", queries.len()), &ours, &peer);
    }
}

/// 0 if there is no path, as scenarios have it.
fn length(flat: &Flat, start: Node, goal: Node) -> f64 {
    astar(&start, |&from| flat.successors(from), |&from| flat.octile(from, goal), |&tile| tile == goal)
        .map_or(0.0, |(_, cost)| f64::from(cost) / f64::from(STRAIGHT))
}
