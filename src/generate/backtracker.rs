//! The backtracker: a random depth-first walk, with a stack in place of recursion.

use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "backtracker",
    summary: "Digs on until it is stuck, then backs up to a fresh cell.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::AllButWoven,
    figures: &[
        ("On the stack", Statistic::Marked(Mark::Trail)),
        ("Finished", Statistic::Marked(Mark::Done)),
        ("Walls removed", Statistic::WallsRemoved),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    carving.carve(Backtracker {
        head: Some(carving.first()),
        way_back: Vec::new(),
        dug: 0,
        cells: carving.cell_count(),
    })
}

struct Backtracker {
    /// None once it has backed out of the first cell.
    head: Option<Node>,
    way_back: Vec<Direction>,
    dug: usize,
    cells: usize,
}

impl Pass for Backtracker {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let Some(cell) = self.head else { return false };
        if let Some(side) = carving.rng.side(carving.sides_where(cell, |beyond| carving.get(beyond) == 0)) {
            let beyond = carving.toggle(cell, side);
            carving.mark(cell, Mark::Trail);
            carving.mark(beyond, Mark::Trail);
            self.way_back.push(carving.across(cell, side).1);
            self.head = Some(beyond);
            self.dug += 1;
            return carving.end_step("Dug on to {a}, a random neighbour that it had not visited.", [beyond; 2], 0);
        }
        carving.mark(cell, Mark::Done);
        self.head = self.way_back.pop().map(|side| carving.beyond(cell, side));
        match self.head {
            Some(back) => {
                carving.end_step("Backed up to {a}: every neighbour of {b} has been visited.", [back, cell], 0)
            }
            None => carving.end_step("Back at {a} with an empty stack: every cell has been visited.", [cell; 2], 0),
        }
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (2 * self.dug - self.way_back.len(), 2 * self.cells)
    }
}
