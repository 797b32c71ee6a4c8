//! A grid in the form that is fastest for the peer.

use hedgerow::{Maze, Node, Space};

/// Whole numbers in the ratio √2, so that the peer's ties are exact too.
pub const STRAIGHT: u32 = 2378;
pub const DIAGONAL: u32 = 3363;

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

    #[inline]
    pub fn successors(&self, from: Node) -> impl Iterator<Item = (Node, u32)> + use<> {
        self.neighbours(from).map(|(to, slant)| (to, if slant { DIAGONAL } else { STRAIGHT }))
    }

    #[inline]
    pub fn octile(&self, a: Node, b: Node) -> u32 {
        let (dx, dy) = self.span(a, b);
        dx.max(dy) * STRAIGHT + dx.min(dy) * (DIAGONAL - STRAIGHT)
    }
}

/// The same grid as a user's own `Space`.
impl Space for Flat {
    type Cost = u32;

    fn node_count(&self) -> usize {
        self.exits.len()
    }

    #[inline]
    fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
        self.successors(from).for_each(|(to, cost)| visit(to, cost));
    }

    #[inline]
    fn bound(&self, from: Node, to: Node) -> u32 {
        self.octile(from, to)
    }
}
