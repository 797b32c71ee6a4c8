//! The binary tree: every cell opens either its north or its west wall.

use super::carving::{Carving, Pass};
use super::generator::{Generator, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "binary-tree",
    summary: "Each cell tosses a coin to open its north or its west wall.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[("In the maze", Statistic::Marked(Mark::Done)), ("Walls removed", Statistic::WallsRemoved)],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    carving.carve(BinaryTree { next: 1 })
}

struct BinaryTree {
    next: Node,
}

impl Pass for BinaryTree {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let cell = self.next;
        if cell > carving.size.last() {
            return false;
        }
        self.next += 1;
        let (side, text) = match carving.size.position(cell) {
            (_, 0) => (Direction::West, "{a} is in the top row, so it can only open its west wall."),
            (0, _) => (Direction::North, "{a} is in the first column, so it can only open its north wall."),
            _ => [
                (Direction::North, "Heads: {a} opens its north wall."),
                (Direction::West, "Tails: {a} opens its west wall."),
            ][carving.rng.below(2) as usize],
        };
        let beyond = carving.join(cell, side);
        carving.end_step(text, [cell, beyond], 0)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.next as usize, size.cells())
    }
}
