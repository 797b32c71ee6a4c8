//! Aldous-Broder: a random walk that carves its way into each cell the first time that it gets there.

use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes};
use super::observer::{BuildObserver, Mark, Statistic};
use super::walk;
use crate::progress::Cancelled;
use crate::world::{Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "aldous-broder",
    summary: "Wanders at random, carving into each new cell. Unbiased.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::AllButWoven,
    figures: &[
        ("In the maze", Statistic::Marked(Mark::Done)),
        ("Still to find", Statistic::Marked(Mark::Untouched)),
        ("Wasted steps", Statistic::IdleSteps),
    ],
    is_watchable: walk::is_watchable,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    let others = carving.cell_count() as u32 - 1;
    carving.carve(AldousBroder { head: carving.first(), last: carving.last(), others, missing: others })
}

struct AldousBroder {
    head: Node,
    last: Node,
    /// How many cells there are besides the first.
    others: u32,
    missing: u32,
}

impl Pass for AldousBroder {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if self.missing == 0 {
            return false;
        }
        let (cell, side) = (self.head, walk::wander(carving, self.head, self.last));
        self.head = carving.beyond(cell, side);
        if carving.get(self.head) != 0 {
            return carving.end_step(
                "Wandered to {a}, visited before, so no wall falls. {n} to find.",
                [self.head; 2],
                self.missing,
            );
        }
        carving.join(cell, side);
        self.missing -= 1;
        carving.end_step("Reached {a} for the first time, so the wall behind it falls.", [self.head; 2], 0)
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        // The last few cells take most of the time, so count the halvings of what is missing.
        let halvings = |cells: u32| (cells + 1).ilog2() as usize;
        (halvings(self.others) - halvings(self.missing), halvings(self.others))
    }
}
