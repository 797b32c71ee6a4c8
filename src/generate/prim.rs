//! Prim's algorithm: the maze grows from the middle, by a random cell of its frontier at a time.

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
    site.carve(Prim { marks: vec![Mark::Untouched; site.size.cells()], frontier: vec![site.middle()], joined: 0 })
}

struct Prim {
    marks: Vec<Mark>,
    frontier: Vec<Node>,
    joined: usize,
}

impl Prim {
    fn mark(&mut self, site: &mut Site<impl Watcher>, cell: Node, mark: Mark) {
        self.marks[cell as usize] = mark;
        site.mark(cell, mark);
    }
}

impl Machine for Prim {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        if self.frontier.is_empty() {
            return false;
        }
        let choices = self.frontier.len() as u32;
        let cell = self.frontier.swap_remove(site.dice.below(choices) as usize);
        self.mark(site, cell, Mark::Done);
        self.joined += 1;
        let [inside, fresh] = [Mark::Done, Mark::Untouched]
            .map(|mark| site.sides_where(cell, |beyond| self.marks[beyond as usize] == mark));
        for side in Direction::STRAIGHT.into_iter().filter(|side| fresh & side.bit() != 0) {
            let beyond = site.size.shifted(cell, side);
            self.frontier.push(beyond);
            self.mark(site, beyond, Mark::Candidate);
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
