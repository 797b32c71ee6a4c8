//! Sidewinder: each row is cut into runs, and each run has one way up.

use super::site::{Machine, Site};
use super::watcher::{Figure, Mark, Watcher};
use super::{Generator, up_to};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "sidewinder",
    summary: "Carves runs eastwards, and gives each one way up.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[
        ("In the maze", Figure::Marked(Mark::Done)),
        ("In this run", Figure::Marked(Mark::Candidate)),
        ("Walls removed", Figure::WallsRemoved),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    site.carve(Sidewinder { run_start: 0, next: 0 })
}

struct Sidewinder {
    run_start: Node,
    next: Node,
}

impl Machine for Sidewinder {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        let cell = self.next;
        if cell > site.size.last() {
            return false;
        }
        self.next += 1;
        let is_top_row = cell < site.size.width();
        if site.sides(cell) & Direction::East.bit() != 0 && (is_top_row || site.dice.chance(1, 2)) {
            site.toggle(cell, Direction::East);
            site.mark(cell, Mark::Candidate);
            site.mark(self.next, Mark::Candidate);
            return if is_top_row {
                site.say("Carved east to {a}: the top row has no way up, so it is one run.", [self.next; 2], 0)
            } else {
                site.say("The coin says go on, so the run grows east to {a}.", [self.next; 2], 0)
            };
        }
        let (first, length) = (self.run_start, self.next - self.run_start);
        self.run_start = self.next;
        (first..self.next).for_each(|member| site.mark(member, Mark::Done));
        if is_top_row {
            return site.say("The top row ends at {a}. Every other run will lead up towards it.", [cell; 2], 0);
        }
        let exit = first + site.dice.below(length);
        let above = site.toggle(exit, Direction::North);
        site.say("Ended a run of {n} cell{s}, and drew {a} as its one way up.", [exit, above], length)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.next as usize, size.cells())
    }
}
