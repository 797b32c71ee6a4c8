//! Numbers the cells around the route so that no other way to the goal is as short.

use std::collections::VecDeque;

use super::rules::{highest_number, landings};
use crate::generate::carving::{Carving, Pass};
use crate::generate::observer::{BuildObserver, Mark};
use crate::world::{Node, Size};

#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Unseen,
    Seen,
    /// On the route, and not yet reached along it.
    Ahead,
}

/// A breadth-first search from the start that chooses each number as it gets there. The route's own cell is the last
/// of each layer, so a jump to a cell that is still `Ahead` is exactly a jump that would tie with the route or beat it.
pub(super) struct Decoys {
    states: Vec<Reach>,
    queue: VecDeque<Node>,
    route: Vec<Node>,
    /// The index in `route` of the cell that is in the queue.
    layer: usize,
    /// Where to look for cells that no jump reaches, once the search is over.
    stray: Node,
    numbered: usize,
}

impl Decoys {
    pub(super) fn new(size: Size, route: Vec<Node>) -> Self {
        let mut states = vec![Reach::Unseen; size.cells()];
        route.iter().for_each(|&cell| states[cell as usize] = Reach::Ahead);
        states[0] = Reach::Seen;
        Self { states, queue: VecDeque::from([0]), route, layer: 0, stray: 0, numbered: 0 }
    }

    fn reach(&mut self, cell: Node, from: Reach) {
        if self.states[cell as usize] == from {
            self.states[cell as usize] = Reach::Seen;
            self.queue.push_back(cell);
        }
    }

    /// Gives a cell a random number that is no short cut, or 0 if each one is.
    fn number(&mut self, carving: &mut Carving<impl BuildObserver>, cell: Node, text: &'static str) {
        let (size, highest) = (carving.size, highest_number(carving.size, cell));
        let first = carving.rng.below(highest.into()) as u8;
        let is_safe = |&number: &u8| landings(size, cell, number).all(|to| self.states[to as usize] != Reach::Ahead);
        carving.set(cell, (first + 1..=highest).chain(1..=first).find(is_safe).unwrap_or(0));
        carving.mark(cell, Mark::Done);
        self.numbered += 1;
        carving.end_step(text, [cell; 2], self.route.len() as u32 - 1);
    }
}

impl Pass for Decoys {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if let Some(cell) = self.queue.pop_front() {
            let is_on_route = self.route.get(self.layer) == Some(&cell);
            if !is_on_route {
                self.number(carving, cell, "Gave {a} a decoy number that is no short cut to the goal.");
            }
            landings(carving.size, cell, carving.get(cell)).for_each(|to| self.reach(to, Reach::Unseen));
            self.layer += usize::from(is_on_route);
            if is_on_route && let Some(&next) = self.route.get(self.layer) {
                self.reach(next, Reach::Ahead);
            }
            return true;
        }
        if self.states[self.stray as usize] == Reach::Unseen {
            self.number(carving, self.stray, "No jump from the start leads to {a}, so any number will do.");
        }
        self.stray += 1;
        self.stray <= carving.size.last()
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.numbered, size.cells())
    }
}
