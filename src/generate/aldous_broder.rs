//! Aldous-Broder: a random walk that carves its way into each cell the first time that it gets there.

use super::site::{Machine, Site};
use super::watcher::{Figure, Mark, Watcher};
use super::{Generator, walk};
use crate::progress::Cancelled;
use crate::world::{Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "aldous-broder",
    summary: "Wanders at random, carving into each new cell. Unbiased.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[
        ("In the maze", Figure::Marked(Mark::Done)),
        ("Still to find", Figure::Marked(Mark::Untouched)),
        ("Wasted steps", Figure::IdleSteps),
    ],
    is_watchable: walk::is_watchable,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    site.carve(AldousBroder { head: 0, missing: site.size.last() })
}

struct AldousBroder {
    head: Node,
    missing: u32,
}

impl Machine for AldousBroder {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        if self.missing == 0 {
            return false;
        }
        let (cell, side) = (self.head, walk::wander(site, self.head, site.size.last()));
        self.head = site.size.shifted(cell, side);
        if site.get(self.head) != 0 {
            return site.say(
                "Wandered to {a}, visited before, so no wall falls. {n} to find.",
                [self.head; 2],
                self.missing,
            );
        }
        site.join(cell, side);
        self.missing -= 1;
        site.say("Reached {a} for the first time, so the wall behind it falls.", [self.head; 2], 0)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        // The last few cells take most of the time, so count the halvings of what is missing.
        let halvings = |cells: u32| (cells + 1).ilog2() as usize;
        (halvings(size.last()) - halvings(self.missing), halvings(size.last()))
    }
}
