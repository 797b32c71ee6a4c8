//! Eller's algorithm: a row at a time, remembering only which cells of that row are connected.

use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "eller",
    summary: "Joins sets along a row, then takes each one down a row.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::Plain("it joins each row of squares to the one straight below"),
    figures: &[
        ("Sets", Statistic::Sets),
        ("Walls removed", Statistic::WallsRemoved),
        ("Walls kept", Statistic::IdleSteps),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    carving.carve(Eller { ring: Vec::new(), x: 0, y: 0, descending: false })
}

struct Eller {
    /// The columns of each set form a ring, from left to right. Sets cannot cross, so two neighbours are in the same
    /// set only if one follows the other in its ring, and nothing is ever searched or renamed.
    ring: Vec<RingLink>,
    x: u32,
    y: u32,
    /// Whether this is the second pass over the row, which decides the walls below it.
    descending: bool,
}

#[derive(Clone, Copy)]
struct RingLink {
    previous: u32,
    next: u32,
}

impl Eller {
    fn link(&mut self, left: u32, right: u32) {
        self.ring[left as usize].next = right;
        self.ring[right as usize].previous = left;
    }

    /// Decides the wall to the west of `cell`.
    fn across(&mut self, carving: &mut Carving<impl BuildObserver>, cell: Node, is_last_row: bool) -> bool {
        let (x, cells) = (self.x, [cell - 1, cell]);
        let (after_west, before) = (self.ring[x as usize - 1].next, self.ring[x as usize].previous);
        if after_west == x {
            return carving.end_step("Kept the wall between {a} and {b}: they are in one set already.", cells, 0);
        }
        if !is_last_row && carving.rng.chance(1, 2) {
            return carving.end_step("Kept the wall between {a} and {b}, on the toss of a coin.", cells, 0);
        }
        self.link(before, after_west);
        self.link(x - 1, x);
        carving.toggle(cell, Direction::West);
        if is_last_row {
            carving.end_step("Joined {a} and {b}: the last row must unite all the sets.", cells, 0)
        } else {
            carving.end_step("Joined the sets of {a} and {b}, on the toss of a coin.", cells, 0)
        }
    }

    /// Decides the wall below `cell`.
    fn down(&mut self, carving: &mut Carving<impl BuildObserver>, cell: Node) -> bool {
        let cells = [cell, carving.size.shifted(cell, Direction::South)];
        carving.mark(cells[0], Mark::Done);
        carving.mark(cells[1], Mark::Candidate);
        let RingLink { previous, next } = self.ring[self.x as usize];
        let is_last_chance = next == self.x;
        if !is_last_chance && carving.rng.chance(3, 5) {
            self.link(previous, next);
            self.link(self.x, self.x);
            return carving.end_step("Kept the wall below {a}, so {b} starts a set of its own.", cells, 0);
        }
        carving.toggle(cell, Direction::South);
        if is_last_chance {
            carving.end_step("Opened the wall below {a}: its set has no other way down.", cells, 0)
        } else {
            carving.end_step("Opened the wall below {a} by chance, so its set goes on in the next row.", cells, 0)
        }
    }
}

impl Pass for Eller {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let is_last_row = self.y + 1 == carving.size.height();
        if self.descending && is_last_row {
            return false;
        }
        let cell = carving.size.at(self.x, self.y);
        if self.descending {
            self.down(carving, cell);
        } else {
            if self.y == 0 {
                self.ring.push(RingLink { previous: self.x, next: self.x });
            }
            carving.mark(cell, if is_last_row { Mark::Done } else { Mark::Candidate });
            if self.x > 0 {
                self.across(carving, cell, is_last_row);
            }
        }
        self.x += 1;
        if self.x == carving.size.width() {
            (self.x, self.y, self.descending) = (0, self.y + u32::from(self.descending), !self.descending);
        }
        true
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        let passes = 2 * self.y + u32::from(self.descending);
        (size.at(self.x, passes) as usize, 2 * size.cells())
    }
}
