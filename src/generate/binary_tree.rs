//! The binary tree: every cell opens either its north or its west wall, or in another shape, any wall to an
//! earlier cell.

use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "binary-tree",
    summary: "Each cell tosses a coin to open its north or its west wall.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::Rows,
    figures: &[("In the maze", Statistic::Marked(Mark::Done)), ("Walls removed", Statistic::WallsRemoved)],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    match carving.shaped {
        None => carving.carve(BinaryTree { next: 1 }),
        Some(_) => carving.carve(AnyEarlier { next: 1, cells: carving.cells.len() }),
    }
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

/// The binary tree in a shape other than plain squares.
struct AnyEarlier {
    next: Node,
    cells: usize,
}

impl Pass for AnyEarlier {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let cell = self.next;
        if cell as usize == self.cells {
            return false;
        }
        self.next += 1;
        let earlier = carving.sides_where(cell, |beyond| beyond < cell);
        let side = carving.rng.side(earlier).expect("every row but the first has one before it");
        let beyond = carving.join(cell, side);
        carving.end_step("{a} drew {b} from its {n} earlier neighbour{s}.", [cell, beyond], earlier.count_ones())
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.next as usize, self.cells)
    }
}
