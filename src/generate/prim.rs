//! Prim's algorithm: the maze grows from the middle, by a random cell of its frontier at a time.

use std::hint::black_box;

use super::site::{Machine, Site};
use super::watcher::{Figure, Mark, Watcher};
use super::{Generator, up_to};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "prim",
    summary: "Grows from the middle by a random cell of its frontier.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[
        ("In the maze", Figure::Marked(Mark::Done)),
        ("Frontier", Figure::Marked(Mark::Candidate)),
        ("Walls removed", Figure::WallsRemoved),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    site.carve(Prim { root: site.middle(), frontier: vec![site.middle()], drawn: Vec::new(), joined: 0 })
}

/// What a frontier cell holds in place of exits.
const FRONTIER: u8 = 0x10;

struct Prim {
    root: Node,
    frontier: Vec<Node>,
    /// Frontier cells whose turn has come.
    drawn: Vec<Node>,
    joined: usize,
}

impl Prim {
    /// A long frontier is spread over more memory than the cache holds. Drawing a small share of it at once, and
    /// reading around each cell, lets the misses overlap.
    fn draw(&mut self, site: &mut Site<impl Watcher>) {
        for _ in 0..self.frontier.len().div_ceil(1024).min(32) {
            let cell = self.frontier.swap_remove(site.dice.below(self.frontier.len() as u32) as usize);
            self.drawn.push(cell);
        }
        for &cell in &self.drawn {
            let column = [cell.wrapping_sub(site.size.width()), cell, cell + site.size.width()];
            black_box(column.map(|near| site.cells.get(near as usize).copied()));
        }
    }
}

impl Machine for Prim {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        if self.drawn.is_empty() {
            self.draw(site);
        }
        let choices = (self.frontier.len() + self.drawn.len()) as u32;
        let Some(cell) = self.drawn.pop() else { return false };
        site.cells[cell as usize] = 0;
        site.mark(cell, Mark::Done);
        self.joined += 1;
        let inside = site.sides_where(cell, |beyond| (site.get(beyond) & !FRONTIER != 0) | (beyond == self.root));
        let fresh = site.sides_where(cell, |beyond| site.get(beyond) == 0) & !inside;
        for side in Direction::STRAIGHT.into_iter().filter(|side| fresh & side.bit() != 0) {
            let beyond = site.size.shifted(cell, side);
            self.frontier.push(beyond);
            site.cells[beyond as usize] = FRONTIER;
            site.mark(beyond, Mark::Candidate);
        }
        let Some(side) = site.dice.side(inside) else {
            return site.say("Began at {a}. The cells beside the maze are its frontier.", [cell; 2], 0);
        };
        let beyond = site.toggle(cell, side);
        site.say("Drew {a} from a frontier of {n} and joined it to {b}.", [cell, beyond], choices)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.joined, size.cells())
    }
}
