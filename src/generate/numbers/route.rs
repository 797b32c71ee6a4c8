//! Lays the solution: jumps from the start to the goal, none of which also lands further along the route.

use super::{highest_number, landings, long_enough};
use crate::generate::site::{Machine, Site};
use crate::generate::watcher::{Mark, Watcher};
use crate::world::{Node, Size};

pub(super) struct Route {
    cells: Vec<Node>,
    /// The cells that the route so far can land on, which it therefore must not use later.
    claimed: Vec<bool>,
    restarts: u32,
}

impl Route {
    const LONGEST_ROAM: usize = 200;
    const TRIES: usize = 64;

    pub(super) fn new(size: Size) -> Self {
        let mut claimed = vec![false; size.cells()];
        claimed[0] = true;
        Self { cells: vec![0], claimed, restarts: 0 }
    }

    /// From start to goal, once it has run.
    pub(super) fn cells(self) -> Vec<Node> {
        self.cells
    }

    /// How often in four a jump away from the goal is allowed. A route that keeps getting stuck dares less, and one
    /// that only goes right and down cannot get stuck.
    fn daring(&self) -> u32 {
        3 - self.restarts / 4
    }

    /// A number for `cell`, and the landing to go on from.
    fn choose(&self, site: &mut Site<impl Watcher>, cell: Node) -> Option<(u8, Node)> {
        let (size, highest) = (site.size, highest_number(site.size, cell));
        // At first it roams freely and shuns the goal, so that it is never short by luck.
        let is_roaming = self.cells.len() <= long_enough(size).min(Self::LONGEST_ROAM) * self.daring() as usize / 3;
        let finishing = (1..=highest).find(|&number| landings(size, cell, number).any(|to| to == size.last()));
        if let Some(number) = finishing.filter(|_| !is_roaming) {
            return Some((number, size.last()));
        }
        (0..if self.daring() == 0 { usize::MAX } else { Self::TRIES }).find_map(|_| {
            let number = 1 + site.dice.below(highest.into()) as u8;
            let to = landings(size, cell, number).nth(site.dice.below(4) as usize)?;
            let is_allowed = is_roaming || to > cell || site.dice.chance(self.daring(), 4);
            (is_allowed && Some(number) != finishing && !self.claimed[to as usize]).then_some((number, to))
        })
    }

    fn start_again(&mut self, site: &mut Site<impl Watcher>) {
        for &cell in &self.cells {
            landings(site.size, cell, site.get(cell)).for_each(|to| self.claimed[to as usize] = to == 0);
            site.set(cell, 0);
            site.mark(cell, Mark::Untouched);
        }
        self.cells.truncate(1);
        self.restarts += 1;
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
