//! Aldous-Broder: a random walk that carves its way into each cell the first time that it gets there.

use super::carving::{Carving, Pass};
use super::generator::Generator;
use super::observer::{BuildObserver, Mark, Statistic};
use super::walk;
use crate::progress::Cancelled;
use crate::world::{Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "aldous-broder",
    summary: "Wanders at random, carving into each new cell. Unbiased.",
    kind: Kind::Walls,
    takes_loops: true,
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
    carving.carve(AldousBroder { head: 0, missing: carving.size.last() })
}

struct AldousBroder {
    head: Node,
    missing: u32,
}

impl Pass for AldousBroder {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if self.missing == 0 {
            return false;
        }
        let (cell, side) = (self.head, walk::wander(carving, self.head, carving.size.last()));
        self.head = carving.size.shifted(cell, side);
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

    fn progress(&self, size: Size) -> (usize, usize) {
        // The last few cells take most of the time, so count the halvings of what is missing.
        let halvings = |cells: u32| (cells + 1).ilog2() as usize;
        (halvings(size.last()) - halvings(self.missing), halvings(size.last()))
    }
}
