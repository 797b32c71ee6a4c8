//! Hunt-and-kill: walks until it is stuck, then scans for a cell to start again from.

use std::collections::BTreeSet;

use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "hunt-and-kill",
    summary: "Walks until stuck, then hunts row by row for a fresh cell.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::AllButWoven,
    figures: &[
        ("In the maze", Statistic::Marked(Mark::Done)),
        ("On the walk", Statistic::Marked(Mark::Trail)),
        ("Walls removed", Statistic::WallsRemoved),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    let (first, cells) = (carving.first(), carving.cell_count());
    carving.carve(HuntAndKill {
        walk: vec![first],
        hunter: first,
        passed: BTreeSet::new(),
        has_passed: false,
        dug: 0,
        cells,
    })
}

struct HuntAndKill {
    /// Empty during a hunt.
    walk: Vec<Node>,
    /// A hunt resumes after this cell, so all the hunts together cost one scan.
    hunter: Node,
    /// Fresh cells that the maze has come up to since the hunter passed them, as happens in a mask.
    passed: BTreeSet<Node>,
    has_passed: bool,
    dug: usize,
    cells: usize,
}

impl HuntAndKill {
    fn dig_into(&mut self, carving: &mut Carving<impl BuildObserver>, cell: Node) {
        self.walk.push(cell);
        self.dug += 1;
        carving.mark(cell, Mark::Trail);
        if self.has_passed {
            self.passed.remove(&cell);
            let fresh = carving.sides_where(cell, |beyond| beyond <= self.hunter && carving.get(beyond) == 0);
            self.passed.extend(Direction::each_in(fresh).map(|side| carving.beyond(cell, side)));
        }
    }

    fn kill(&mut self, carving: &mut Carving<impl BuildObserver>, cell: Node) -> bool {
        let Some(side) = carving.rng.side(carving.sides_where(cell, |beyond| carving.get(beyond) == 0)) else {
            self.walk.drain(..).for_each(|walked| carving.mark(walked, Mark::Done));
            return carving.end_step(
                "Stuck at {a}: every neighbour has been visited, so this walk ends.",
                [cell; 2],
                0,
            );
        };
        carving.mark(cell, Mark::Trail);
        let beyond = carving.toggle(cell, side);
        self.dig_into(carving, beyond);
        carving.end_step("Walked on to {a}, a random neighbour that it had not visited.", [beyond; 2], 0)
    }

    fn hunt(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let cell = self.passed.pop_first().unwrap_or_else(|| {
            self.hunter = (self.hunter + 1..).find(|&node| carving.contains(node)).unwrap_or(self.hunter);
            self.hunter
        });
        if carving.get(cell) == 0
            && let Some(side) = carving.rng.side(carving.sides_where(cell, |beyond| carving.get(beyond) != 0))
        {
            let beyond = carving.toggle(cell, side);
            self.dig_into(carving, cell);
            return carving.end_step(
                "The hunt found {a} unvisited, joined it to {b}, and walks again.",
                [cell, beyond],
                0,
            );
        }
        if carving.get(cell) == 0 {
            self.has_passed = true;
            return carving.end_step("Hunting row by row: {a} is fresh, but is not beside the maze.", [cell; 2], 0);
        }
        carving.end_step("Hunting row by row for a fresh cell: {a} has been visited.", [cell; 2], 0)
    }
}

impl Pass for HuntAndKill {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        match self.walk.last() {
            Some(&cell) => self.kill(carving, cell),
            None => self.dug + 1 < self.cells && self.hunt(carving),
        }
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.dug, self.cells)
    }
}
