//! Making a Kruskal maze, and solving it from corner to corner.

use std::path::Path;

use hedgerow::Node;
use pathfinding::prelude::{astar, bfs, kruskal_indices};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::flat::Flat;
use crate::program::{self, SEED};
use crate::report::{Timed, contest, fastest, row, timed};

pub fn compare(side: u32, folder: &Path) {
    let (file, builder) = (folder.join("kruskal.maze"), program::builder("kruskal", side));
    let Timed { answer: maze, milliseconds } = fastest(|| timed(|| builder.build().expect("a maze")));
    let flat = Flat::of(&maze);
    let work = format!(
        "Generating, Kruskal {side}x{side}, {} threads",
        std::thread::available_parallelism().map_or(1, usize::from)
    );
    row(&work, &Timed { answer: flat.exits.clone(), milliseconds }, &fastest(|| timed(|| kruskal(side as usize))));

    program::save(&maze, "native", &file);
    let goal = side * side - 1;
    let ours = |solver| program::search("solve", &file, &["--solver", solver], "moves");
    let moves = |path: Vec<Node>| path.len() as u64 - 1;

    let peer = || bfs(&0, |&from| flat.neighbours(from).map(|(to, _)| to), |&cell| cell == goal).map(moves);
    contest(&format!("BFS, Kruskal {side}x{side}"), || ours("bfs"), || timed(peer));

    let manhattan = |&from: &Node| flat.span(from, goal).0 + flat.span(from, goal).1;
    let peer = || astar(&0, |&from| flat.neighbours(from).map(|(to, _)| (to, 1)), manhattan, |&cell| cell == goal);
    contest(&format!("A*, Kruskal {side}x{side}"), || ours("astar"), || timed(|| peer().map(|found| moves(found.0))));
}

/// The same maze by the peer, as a byte of exits for each cell.
fn kruskal(side: usize) -> Vec<u8> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(SEED);
    let mut walls = Vec::with_capacity(2 * side * side);
    // The peer's sort is unstable, so the low half of a weight gives ties to the earlier wall.
    let mut add = |a, b| walls.push((a, b, random.next_u64() >> 32 << 32 | walls.len() as u64));
    for y in 0..side {
        for x in 0..side {
            let cell = y * side + x;
            if x + 1 < side {
                add(cell, cell + 1);
            }
            if y + 1 < side {
                add(cell, cell + side);
            }
        }
    }
    let mut exits = vec![0; side * side];
    for (a, b, _) in kruskal_indices(side * side, walls) {
        let (there, back) = if b == a + 1 { (2, 8) } else { (4, 1) };
        exits[a] |= there;
        exits[b] |= back;
    }
    exits
}
