//! The backtracker: a random depth-first walk, with a stack in place of recursion.

use super::site::{Machine, Site};
use super::watcher::{Figure, Mark, Watcher};
use super::{Generator, up_to};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "backtracker",
    summary: "Digs on until it is stuck, then backs up to a fresh cell.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[
        ("On the stack", Figure::Marked(Mark::Trail)),
        ("Finished", Figure::Marked(Mark::Done)),
        ("Walls removed", Figure::WallsRemoved),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    site.carve(Backtracker { head: Some(0), way_back: Vec::new(), dug: 0 })
}

struct Backtracker {
    /// None once it has backed out of the first cell.
    head: Option<Node>,
    way_back: Vec<Direction>,
    dug: usize,
}

impl Machine for Backtracker {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        let Some(cell) = self.head else { return false };
        if let Some(side) = site.dice.side(site.sides_where(cell, |beyond| site.get(beyond) == 0)) {
            let beyond = site.toggle(cell, side);
            site.mark(cell, Mark::Trail);
            site.mark(beyond, Mark::Trail);
            self.way_back.push(side.opposite());
            self.head = Some(beyond);
            self.dug += 1;
            return site.say("Dug on to {a}, a random neighbour that it had not visited.", [beyond; 2], 0);
        }
        site.mark(cell, Mark::Done);
        self.head = self.way_back.pop().map(|side| site.size.shifted(cell, side));
        match self.head {
            Some(back) => site.say("Backed up to {a}: every neighbour of {b} has been visited.", [back, cell], 0),
            None => site.say("Back at {a} with an empty stack: every cell has been visited.", [cell; 2], 0),
        }
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (2 * self.dug - self.way_back.len(), 2 * size.cells())
    }
}
