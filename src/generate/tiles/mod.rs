//! The tile maps. On each, every open tile can be reached by straight moves alone, so under any diagonal rule.

pub(super) mod caves;
mod noise;
pub(super) mod obstacles;
pub(super) mod terrain;
mod tunnels;

use std::ops::Range;

use super::site::{Machine, Site, report};
use super::watcher::{Mark, Watcher};
use crate::progress::Cancelled;
use crate::world::{Diagonal, Node, Size, Tiles, World};

/// A blocked tile on the site. Any other value is a cost.
const ROCK: u8 = 0;
const FLOOR: u8 = 1;

/// The stored cost of a tile that has this value on the site.
pub(crate) fn tile_units(value: u8) -> u32 {
    if value == ROCK { Tiles::BLOCKED } else { value.into() }
}

/// Hands over the map, which is the rest of the build from the given percentage on.
/// Paths over open ground look wrong without diagonals, and `Clear` is the rule that games and benchmarks use.
fn finish(site: &Site<impl Watcher>, percent_done: u64) -> Result<World, Cancelled> {
    let check = |done| report(&site.progress, &(percent_done..100), (done, site.size.cells()));
    Tiles::interruptibly(site.size, |tile| tile_units(site.get(tile)), Diagonal::Clear, check).map(World::Tiles)
}

/// The straight moves from a tile to the start or the goal, whichever is nearer, if nothing were in the way.
fn from_an_endpoint(size: Size, x: u32, y: u32) -> u32 {
    (x + y).min(size.width() - 1 - x + size.height() - 1 - y)
}

/// Gives each tile a new value, a stretch of a row at a step.
struct Sweep<F> {
    next: Node,
    text: &'static str,
    round: u32,
    value_at: F,
}

impl<F: FnMut(u32, u32) -> u8> Sweep<F> {
    const LONGEST_STRETCH: u32 = 256;

    fn new(text: &'static str, round: u32, value_at: F) -> Self {
        Self { next: 0, text, round, value_at }
    }
}

impl<F: FnMut(u32, u32) -> u8> Machine for Sweep<F> {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        if self.next > site.size.last() {
            return false;
        }
        let (first, (left, y)) = (self.next, site.size.position(self.next));
        for x in left..site.size.width().min(left + Self::LONGEST_STRETCH) {
            site.set(self.next, (self.value_at)(x, y));
            site.mark(self.next, Mark::Done);
            self.next += 1;
        }
        site.say(self.text, [first, self.next - 1], self.round)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.next as usize, size.cells())
    }
}

/// The percentages of the build that one of several equal rounds takes, when together they take the first `total`.
fn share(round: u32, rounds: u32, total: u32) -> Range<u64> {
    u64::from(total * round / rounds)..u64::from(total * (round + 1) / rounds)
}
