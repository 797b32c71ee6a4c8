//! Making a Kruskal maze, and solving it from corner to corner.

use std::path::Path;

use hedgerow::{Maze, Node, Space};
use pathfinding::prelude::{astar, bfs, kruskal_indices};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::program::{self, SEED};
use crate::report::{Timed, contest, fastest, row, timed};

/// A grid as the peer searches it: a byte of legal moves for each cell, as hedgerow keeps it.
pub struct Flat {
    pub width: u32,
    pub exits: Vec<u8>,
}

/// The straight moves, then the diagonal ones.
const MOVES: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

impl Flat {
    pub fn of(maze: &Maze) -> Self {
        let (world, size) = (maze.world(), maze.world().size().expect("a grid"));
        let exits = |from: Node| {
            let ((x, y), mut exits) = (size.position(from), 0);
            world.moves(from, |to, _| {
                let offset = (size.position(to).0 as i32 - x as i32, size.position(to).1 as i32 - y as i32);
                exits |= 1 << MOVES.iter().position(|&each| each == offset).expect("a neighbour");
            });
            exits
        };
        Self { width: size.width(), exits: (0..size.cells() as Node).map(exits).collect() }
    }

    /// Each neighbour, and whether the move is diagonal.
    #[inline]
    pub fn neighbours(&self, from: Node) -> impl Iterator<Item = (Node, bool)> + use<> {
        let (mut exits, width) = (self.exits[from as usize], self.width as i32);
        std::iter::from_fn(move || {
            let way = exits.trailing_zeros() as usize;
            let (dx, dy) = MOVES.get(way)?;
            exits &= exits - 1;
            Some((from.wrapping_add_signed(dy * width + dx), way >= 4))
        })
    }

    /// The columns and rows between two cells.
    #[inline]
    pub fn span(&self, a: Node, b: Node) -> (u32, u32) {
        ((a % self.width).abs_diff(b % self.width), (a / self.width).abs_diff(b / self.width))
    }
}

pub fn compare(side: u32, folder: &Path) {
    let (file, builder) = (folder.join("kruskal.maze"), program::builder("kruskal", side));
    let Timed { answer: maze, milliseconds } = fastest(|| timed(|| builder.build().expect("a maze")));
    let flat = Flat::of(&maze);
    let work = format!("Generating, Kruskal {side}x{side}, {} threads", rayon::current_num_threads());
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
