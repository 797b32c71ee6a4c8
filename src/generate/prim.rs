//! Prim's algorithm: the maze grows from the middle, by a random cell of its frontier at a time.

use std::hint::black_box;

use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "prim",
    summary: "Grows from the middle by a random cell of its frontier.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::AllButWoven,
    figures: &[
        ("In the maze", Statistic::Marked(Mark::Done)),
        ("Frontier", Statistic::Marked(Mark::Candidate)),
        ("Walls removed", Statistic::WallsRemoved),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    let root = carving.middle();
    carving.carve(Prim { root, frontier: vec![root], drawn: Vec::new(), joined: 0, cells: carving.cell_count() })
}

/// What a frontier cell holds in place of exits. No cell has eight.
const FRONTIER: u8 = u8::MAX;

struct Prim {
    root: Node,
    frontier: Vec<Node>,
    /// Frontier cells whose turn has come.
    drawn: Vec<Node>,
    joined: usize,
    cells: usize,
}

impl Prim {
    /// A long frontier is spread over more memory than the cache holds. Drawing a small share of it at once, and
    /// reading around each cell, lets the misses overlap.
    fn draw(&mut self, carving: &mut Carving<impl BuildObserver>) {
        for _ in 0..self.frontier.len().div_ceil(1024).min(32) {
            let cell = self.frontier.swap_remove(carving.rng.below(self.frontier.len() as u32) as usize);
            self.drawn.push(cell);
        }
        for &cell in &self.drawn {
            let column = [cell.wrapping_sub(carving.size.width()), cell, cell + carving.size.width()];
            black_box(column.map(|near| carving.cells.get(near as usize).copied()));
        }
    }
}

impl Pass for Prim {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if self.drawn.is_empty() {
            self.draw(carving);
        }
        let choices = (self.frontier.len() + self.drawn.len()) as u32;
        let Some(cell) = self.drawn.pop() else { return false };
        carving.cells[cell as usize] = 0;
        carving.mark(cell, Mark::Done);
        self.joined += 1;
        let inside =
            carving.sides_where(cell, |beyond| !matches!(carving.get(beyond), 0 | FRONTIER) | (beyond == self.root));
        let fresh = carving.sides_where(cell, |beyond| carving.get(beyond) == 0) & !inside;
        for side in Direction::each_in(fresh) {
            let beyond = carving.beyond(cell, side);
            self.frontier.push(beyond);
            carving.cells[beyond as usize] = FRONTIER;
            carving.mark(beyond, Mark::Candidate);
        }
        let Some(side) = carving.rng.side(inside) else {
            return carving.end_step("Began at {a}. The cells beside the maze are its frontier.", [cell; 2], 0);
        };
        let beyond = carving.toggle(cell, side);
        carving.end_step("Drew {a} from a frontier of {n} and joined it to {b}.", [cell, beyond], choices)
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.joined, self.cells)
    }
}
