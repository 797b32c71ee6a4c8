//! The tile maps. On each, every open tile can be reached by straight moves alone, so under any diagonal rule.

pub(super) mod caves;
mod noise;
pub(super) mod obstacles;
pub(super) mod terrain;
mod tunnels;

use std::ops::Range;

use super::site::{Machine, Site};
use super::watcher::{Mark, Watcher};
use crate::world::{Diagonal, Node, Size, Tiles, World};

/// A blocked tile on the site. Any other value is a cost.
const ROCK: u8 = 0;
const FLOOR: u8 = 1;

/// The stored cost of a tile that has this value on the site.
pub(crate) fn tile_units(value: u8) -> u32 {
    if value == ROCK { Tiles::BLOCKED } else { value.into() }
}

/// Open ground looks wrong with staircase paths, and `Clear` is the rule that games and benchmarks use.
fn finish(site: &mut Site<impl Watcher>) -> World {
    let costs = std::mem::take(&mut site.cells).into_iter().map(tile_units).collect();
    World::Tiles(Tiles::new(site.size, costs, Diagonal::Clear))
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
