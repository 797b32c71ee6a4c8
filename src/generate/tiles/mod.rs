//! The tile maps. On each, every open tile can be reached by straight moves alone, so under any diagonal rule.

pub(super) mod caves;
mod noise;
pub(super) mod obstacles;
pub(super) mod terrain;
mod tunnels;

use std::ops::Range;

use super::carving::{Carving, Pass, report};
use super::observer::{BuildObserver, Mark};
use crate::progress::Cancelled;
use crate::world::{Diagonal, Node, Size, Tiles, World};

/// A blocked tile in `Carving::cells`. Any other value is a cost.
const ROCK: u8 = 0;
const FLOOR: u8 = 1;

/// The stored cost of a tile that has this value in `Carving::cells`.
pub(crate) fn tile_units(value: u8) -> u32 {
    if value == ROCK { Tiles::BLOCKED } else { value.into() }
}

/// Turns the cells into a tile map, filling the progress bar from `percent_done` on.
/// Paths over open ground look wrong without diagonals, and `Clear` is the rule that games and benchmarks use.
fn finish(carving: &Carving<impl BuildObserver>, percent_done: u64) -> Result<World, Cancelled> {
    let check = |done| report(&carving.progress, &(percent_done..100), (done, carving.size.cells()));
    Tiles::interruptibly(carving.size, |tile| tile_units(carving.get(tile)), Diagonal::Clear, check).map(World::Tiles)
}

/// The straight moves from a tile to the start or the goal, whichever is nearer, if nothing were in the way.
fn from_an_endpoint(size: Size, x: u32, y: u32) -> u32 {
    (x + y).min(size.width() - 1 - x + size.height() - 1 - y)
}

/// Gives each tile a new value, up to a row in each step.
struct RowScan<F> {
    next: Node,
    text: &'static str,
    round: u32,
    value_at: F,
}

impl<F: FnMut(u32, u32) -> u8> RowScan<F> {
    const LONGEST_STRETCH: u32 = 256;

    fn new(text: &'static str, round: u32, value_at: F) -> Self {
        Self { next: 0, text, round, value_at }
    }
}

impl<F: FnMut(u32, u32) -> u8> Pass for RowScan<F> {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if self.next > carving.size.last() {
            return false;
        }
        let (first, (left, y)) = (self.next, carving.size.position(self.next));
        for x in left..carving.size.width().min(left + Self::LONGEST_STRETCH) {
            carving.set(self.next, (self.value_at)(x, y));
            carving.mark(self.next, Mark::Done);
            self.next += 1;
        }
        carving.end_step(self.text, [first, self.next - 1], self.round)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.next as usize, size.cells())
    }
}

/// The percentages of the build that one of several equal rounds takes, when together they take the first `total`.
fn share(round: u32, rounds: u32, total: u32) -> Range<u64> {
    u64::from(total * round / rounds)..u64::from(total * (round + 1) / rounds)
}
