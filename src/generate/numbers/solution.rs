//! Lays the solution: jumps from the start to the goal, none of which also lands further along the route.

use super::rules::{highest_number, landings, long_enough};
use crate::generate::carving::{Carving, Pass};
use crate::generate::observer::{BuildObserver, Mark};
use crate::world::{Node, Size};

pub(super) struct SolutionPath {
    cells: Vec<Node>,
    /// The cells that the route so far can land on, which it therefore must not use later.
    claimed: Vec<bool>,
    restarts: u32,
}

impl SolutionPath {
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

    /// How often in four a jump away from the goal is allowed. It falls with each few restarts, down to 0: a route
    /// that only goes right and down cannot get stuck.
    fn detours_in_four(&self) -> u32 {
        3 - self.restarts / 4
    }

    /// A number for `cell`, and the landing to go on from.
    fn choose(&self, carving: &mut Carving<impl BuildObserver>, cell: Node) -> Option<(u8, Node)> {
        let (size, highest) = (carving.size, highest_number(carving.size, cell));
        // Until the route is long enough it may jump any way but to the goal.
        let is_roaming =
            self.cells.len() <= long_enough(size).min(Self::LONGEST_ROAM) * self.detours_in_four() as usize / 3;
        let finishing = (1..=highest).find(|&number| landings(size, cell, number).any(|to| to == size.last()));
        if let Some(number) = finishing.filter(|_| !is_roaming) {
            return Some((number, size.last()));
        }
        (0..if self.detours_in_four() == 0 { usize::MAX } else { Self::TRIES }).find_map(|_| {
            let number = 1 + carving.rng.below(highest.into()) as u8;
            let to = landings(size, cell, number).nth(carving.rng.below(4) as usize)?;
            let is_allowed = is_roaming || to > cell || carving.rng.chance(self.detours_in_four(), 4);
            (is_allowed && Some(number) != finishing && !self.claimed[to as usize]).then_some((number, to))
        })
    }

    fn start_again(&mut self, carving: &mut Carving<impl BuildObserver>) {
        for &cell in &self.cells {
            landings(carving.size, cell, carving.get(cell)).for_each(|to| self.claimed[to as usize] = to == 0);
            carving.set(cell, 0);
            carving.mark(cell, Mark::Untouched);
        }
        self.cells.truncate(1);
        self.restarts += 1;
    }
}

impl Pass for SolutionPath {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let moves = self.cells.len() - 1;
        let cell = self.cells[moves];
        if cell == carving.size.last() {
            return false;
        }
        let Some((number, to)) = self.choose(carving, cell) else {
            self.start_again(carving);
            return carving.end_step("The route is boxed in at {a}, so it starts again.", [cell; 2], 0);
        };
        landings(carving.size, cell, number).for_each(|landing| self.claimed[landing as usize] = true);
        self.cells.push(to);
        carving.set(cell, number);
        carving.mark(cell, Mark::Trail);
        carving.mark(to, Mark::Trail);
        carving.end_step("Laying the solution first: move {n} jumps from {a} to {b}.", [cell, to], moves as u32 + 1)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.cells[self.cells.len() - 1] as usize, size.cells())
    }
}
