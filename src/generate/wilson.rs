//! Wilson's algorithm: random walks, with their loops erased, are added to the maze one by one.

use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes};
use super::observer::{BuildObserver, Mark, Statistic};
use super::walk;
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "wilson",
    summary: "Adds random walks with their loops erased. Unbiased.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::AllButWoven,
    figures: &[
        ("In the maze", Statistic::Marked(Mark::Done)),
        ("On the walk", Statistic::Marked(Mark::Trail)),
        ("Walls removed", Statistic::WallsRemoved),
    ],
    is_watchable: walk::is_watchable,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    let marks = vec![Mark::Untouched; carving.cells.len()];
    let (root, cells) = (carving.middle(), carving.cell_count());
    carving.carve(Wilson { marks, root, head: root, way_back: Vec::new(), origin: 0, joined: 0, cells })
}

struct Wilson {
    /// The walk is `Trail` and the maze is `Done`.
    marks: Vec<Mark>,
    root: Node,
    head: Node,
    /// From the head to where the walk began.
    way_back: Vec<Direction>,
    /// Every cell before this one is in the maze.
    origin: Node,
    joined: usize,
    cells: usize,
}

impl Wilson {
    fn mark_head(&mut self, carving: &mut Carving<impl BuildObserver>, mark: Mark) {
        self.marks[self.head as usize] = mark;
        self.joined += usize::from(mark == Mark::Done);
        carving.mark(self.head, mark);
    }

    fn begin_walk(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        while self.marks[self.origin as usize] == Mark::Done || !carving.contains(self.origin) {
            self.origin += 1;
        }
        self.head = self.origin;
        self.mark_head(carving, Mark::Trail);
        carving.end_step("Began a random walk at {a}, the first cell outside the maze.", [self.head; 2], 0)
    }

    fn walk(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let side = walk::wander(carving, self.head, self.root);
        let (next, back) = carving.across(self.head, side);
        if self.marks[next as usize] == Mark::Trail {
            return self.erase_loop(carving, next);
        }
        self.way_back.push(back);
        self.head = next;
        if self.marks[next as usize] == Mark::Done {
            return carving.end_step("The walk met the maze at {a}, and will now become a passage.", [next; 2], 0);
        }
        self.mark_head(carving, Mark::Trail);
        carving.end_step("Walked at random to {a}, looking for the maze.", [next; 2], 0)
    }

    fn erase_loop(&mut self, carving: &mut Carving<impl BuildObserver>, crossing: Node) -> bool {
        let mut erased = 0;
        while self.head != crossing
            && let Some(side) = self.way_back.pop()
        {
            self.mark_head(carving, Mark::Untouched);
            self.head = carving.beyond(self.head, side);
            erased += 1;
        }
        carving.end_step("The walk met itself at {a}, so a loop of {n} cell{s} is erased.", [crossing; 2], erased)
    }
}

impl Pass for Wilson {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if self.joined == self.cells {
            false
        } else if self.joined == 0 {
            self.mark_head(carving, Mark::Done);
            carving.end_step("The maze begins as one cell, {a}, for the first walk to find.", [self.head; 2], 0)
        } else if self.marks[self.head as usize] == Mark::Trail {
            self.walk(carving)
        } else if let Some(side) = self.way_back.pop() {
            self.head = carving.toggle(self.head, side);
            self.mark_head(carving, Mark::Done);
            carving.end_step("Carved back along the walk to {a}, which joins the maze.", [self.head; 2], 0)
        } else {
            self.begin_walk(carving)
        }
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.joined, self.cells)
    }
}
