//! Hunt-and-kill: walks until it is stuck, then scans for a cell to start again from.

use super::site::{Machine, Site};
use super::watcher::{Figure, Mark, Watcher};
use super::{Generator, up_to};
use crate::progress::Cancelled;
use crate::world::{Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "hunt-and-kill",
    summary: "Walks until stuck, then hunts row by row for a fresh cell.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[
        ("In the maze", Figure::Marked(Mark::Done)),
        ("On the walk", Figure::Marked(Mark::Trail)),
        ("Walls removed", Figure::WallsRemoved),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    site.carve(HuntAndKill { walk: vec![0], hunter: 0, dug: 0 })
}

struct HuntAndKill {
    /// Empty during a hunt.
    walk: Vec<Node>,
    /// Every cell up to this one has been visited, so a hunt resumes here and all the hunts together cost one scan.
    hunter: Node,
    dug: u32,
}

impl HuntAndKill {
    fn dig_into(&mut self, site: &mut Site<impl Watcher>, cell: Node) {
        self.walk.push(cell);
        self.dug += 1;
        site.mark(cell, Mark::Trail);
    }

    fn kill(&mut self, site: &mut Site<impl Watcher>, cell: Node) -> bool {
        let Some(side) = site.dice.side(site.sides_where(cell, |beyond| site.get(beyond) == 0)) else {
            self.walk.drain(..).for_each(|walked| site.mark(walked, Mark::Done));
            return site.say("Stuck at {a}: every neighbour has been visited, so this walk ends.", [cell; 2], 0);
        };
        site.mark(cell, Mark::Trail);
        let beyond = site.toggle(cell, side);
        self.dig_into(site, beyond);
        site.say("Walked on to {a}, a random neighbour that it had not visited.", [beyond; 2], 0)
    }

    fn hunt(&mut self, site: &mut Site<impl Watcher>) -> bool {
        self.hunter += 1;
        let cell = self.hunter;
        if site.get(cell) == 0
            && let Some(side) = site.dice.side(site.sides_where(cell, |beyond| site.get(beyond) != 0))
        {
            let beyond = site.toggle(cell, side);
            self.dig_into(site, cell);
            return site.say("The hunt found {a} unvisited, joined it to {b}, and walks again.", [cell, beyond], 0);
        }
        site.say("Hunting row by row for a fresh cell: {a} has been visited.", [cell; 2], 0)
    }
}

impl Machine for HuntAndKill {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        match self.walk.last() {
            Some(&cell) => self.kill(site, cell),
            None => self.dug < site.size.last() && self.hunt(site),
        }
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.dug as usize, size.cells())
    }
}
