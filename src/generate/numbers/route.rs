//! Lays the solution: jumps from the start to the goal, none of which also lands further along the route.

use super::{highest_number, landings};
use crate::generate::site::{Machine, Site};
use crate::generate::watcher::{Mark, Watcher};
use crate::world::{Node, Size};

pub(super) struct Route {
    cells: Vec<Node>,
    /// The cells that the route so far can land on, which it therefore must not use later.
    claimed: Vec<bool>,
    /// How often in four a jump away from the goal is allowed. A route that gets stuck starts again with less, and
    /// one that only goes right and down cannot get stuck.
    daring: u32,
}

impl Route {
    const TRIES: usize = 64;

    pub(super) fn new(size: Size) -> Self {
        let mut claimed = vec![false; size.cells()];
        claimed[0] = true;
        Self { cells: vec![0], claimed, daring: 3 }
    }

    /// From start to goal, once it has run.
    pub(super) fn cells(self) -> Vec<Node> {
        self.cells
    }

    /// A number for `cell`, and the landing to go on from.
    fn choose(&self, site: &mut Site<impl Watcher>, cell: Node) -> Option<(u8, Node)> {
        let (size, highest) = (site.size, highest_number(site.size, cell));
        let finishing = (1..=highest).find(|&number| landings(size, cell, number).any(|to| to == size.last()));
        let mut tries = 0..if self.daring == 0 { usize::MAX } else { Self::TRIES };
        finishing.map(|number| (number, size.last())).or_else(|| {
            tries.find_map(|_| {
                let number = 1 + site.dice.below(highest.into()) as u8;
                let to = landings(size, cell, number).nth(site.dice.below(4) as usize)?;
                let is_allowed = to > cell || site.dice.chance(self.daring, 4);
                (is_allowed && !self.claimed[to as usize]).then_some((number, to))
            })
        })
    }

    fn start_again(&mut self, site: &mut Site<impl Watcher>) {
        for &cell in &self.cells {
            landings(site.size, cell, site.get(cell)).for_each(|to| self.claimed[to as usize] = to == 0);
            site.set(cell, 0);
            site.mark(cell, Mark::Untouched);
        }
        self.cells.truncate(1);
        self.daring -= 1;
    }
}

impl Machine for Route {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        let moves = self.cells.len() - 1;
        let cell = self.cells[moves];
        if cell == site.size.last() {
            return false;
        }
        let Some((number, to)) = self.choose(site, cell) else {
            self.start_again(site);
            return site.say("The route is boxed in at {a}, so it starts again.", [cell; 2], 0);
        };
        landings(site.size, cell, number).for_each(|landing| self.claimed[landing as usize] = true);
        self.cells.push(to);
        site.set(cell, number);
        site.mark(cell, Mark::Trail);
        site.mark(to, Mark::Trail);
        site.say("Laying the solution first: move {n} jumps from {a} to {b}.", [cell, to], moves as u32 + 1)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.cells[self.cells.len() - 1] as usize, size.cells())
    }
}
