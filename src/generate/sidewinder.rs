//! Sidewinder: each row is cut into runs, and each run has one way up.

use super::carving::{Carving, Pass};
use super::generator::{Generator, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "sidewinder",
    summary: "Carves runs eastwards, and gives each one way up.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[
        ("In the maze", Statistic::Marked(Mark::Done)),
        ("In this run", Statistic::Marked(Mark::Candidate)),
        ("Walls removed", Statistic::WallsRemoved),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    carving.carve(Sidewinder { run_start: 0, next: 0 })
}

struct Sidewinder {
    run_start: Node,
    next: Node,
}

impl Pass for Sidewinder {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let cell = self.next;
        if cell > carving.size.last() {
            return false;
        }
        self.next += 1;
        let is_top_row = cell < carving.size.width();
        if carving.sides(cell) & Direction::East.bit() != 0 && (is_top_row || carving.rng.chance(1, 2)) {
            carving.toggle(cell, Direction::East);
            carving.mark(cell, Mark::Candidate);
            carving.mark(self.next, Mark::Candidate);
            return if is_top_row {
                carving.end_step("Carved east to {a}: the top row has no way up, so it is one run.", [self.next; 2], 0)
            } else {
                carving.end_step("The coin says go on, so the run grows east to {a}.", [self.next; 2], 0)
            };
        }
        let (first, length) = (self.run_start, self.next - self.run_start);
        self.run_start = self.next;
        (first..self.next).for_each(|member| carving.mark(member, Mark::Done));
        if is_top_row {
            return carving.end_step("The top row ends at {a}. Every other run will lead up towards it.", [cell; 2], 0);
        }
        let exit = first + carving.rng.below(length);
        let above = carving.toggle(exit, Direction::North);
        carving.end_step("Ended a run of {n} cell{s}, and drew {a} as its one way up.", [exit, above], length)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.next as usize, size.cells())
    }
}
