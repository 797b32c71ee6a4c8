//! Sidewinder: each row is cut into runs, and each run has one way up. In rings, up is inwards.

use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Cells, Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "sidewinder",
    summary: "Carves runs eastwards, and gives each one way up.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::Rows,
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
    carving.carve(Sidewinder { run_start: 0, next: 0, cells: carving.cells.len() })
}

struct Sidewinder {
    run_start: Node,
    next: Node,
    cells: usize,
}

impl Pass for Sidewinder {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let cell = self.next;
        if cell as usize == self.cells {
            return false;
        }
        self.next += 1;
        let (x, y) = carving.size.position(cell);
        let (is_top_row, has_east) = match &carving.shaped {
            None => (y == 0, x + 1 < carving.size.width()),
            Some(shaped) => (
                if shaped.cells() == Cells::Polar { cell == 0 } else { y == 0 },
                shaped.sides(cell) & Direction::East.bit() != 0 && carving.beyond(cell, Direction::East) == self.next,
            ),
        };
        if has_east && (is_top_row || carving.rng.chance(1, 2)) {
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
        let up = Direction::North.bit() | Direction::NorthEast.bit() | Direction::NorthWest.bit();
        let ways_up = carving.shaped.as_ref().map(|shaped| shaped.sides(exit) & up);
        // A square has only the one, and draws no lots for it.
        let way_up = ways_up.filter(|ways| !ways.is_power_of_two()).and_then(|ways| carving.rng.side(ways));
        let above = carving.toggle(exit, way_up.unwrap_or(Direction::North));
        carving.end_step("Ended a run of {n} cell{s}, and drew {a} as its one way up.", [exit, above], length)
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.next as usize, self.cells)
    }
}
