//! The binary tree: every cell opens either its north or its west wall.

use super::site::{Machine, Site};
use super::watcher::{Figure, Mark, Watcher};
use super::{Generator, up_to};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "binary-tree",
    summary: "Each cell tosses a coin to open its north or its west wall.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[("In the maze", Figure::Marked(Mark::Done)), ("Walls removed", Figure::WallsRemoved)],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    site.carve(BinaryTree { next: 1 })
}

struct BinaryTree {
    next: Node,
}

impl Machine for BinaryTree {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        let cell = self.next;
        if cell > site.size.last() {
            return false;
        }
        self.next += 1;
        let (side, text) = match site.size.position(cell) {
            (_, 0) => (Direction::West, "{a} is in the top row, so it can only open its west wall."),
            (0, _) => (Direction::North, "{a} is in the first column, so it can only open its north wall."),
            _ => [
                (Direction::North, "Heads: {a} opens its north wall."),
                (Direction::West, "Tails: {a} opens its west wall."),
            ][site.dice.below(2) as usize],
        };
        let beyond = site.join(cell, side);
        site.say(text, [cell, beyond], 0)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.next as usize, size.cells())
    }
}
