//! Finishes a wall maze by opening a share of its dead ends, so that there is more than one way round.

use super::carving::{Carving, Pass};
use super::observer::BuildObserver;
use crate::progress::Cancelled;
use crate::world::{Node, Size, Walls, World};

impl<W: BuildObserver> Carving<W> {
    /// Runs a pass that makes a perfect maze, and finishes the maze.
    pub(super) fn carve(&mut self, mut pass: impl Pass) -> Result<World, Cancelled> {
        self.run(&mut pass, self.carving_share())?;
        self.finish_walls()
    }

    /// Opens the dead ends that the recipe asks for, and returns the finished walls.
    pub(super) fn finish_walls(&mut self) -> Result<World, Cancelled> {
        if self.loops > 0 {
            self.run(&mut Loops::new(&self.cells, self.loops), self.carving_share().end..100)?;
        }
        let exits = std::mem::take(&mut self.cells);
        Ok(match self.shaped.take() {
            Some(shaped) => World::Shaped(shaped.with_exits(exits)),
            None => World::Walls(Walls::from_exits(self.size, exits)),
        })
    }
}

struct Loops {
    next: Node,
    end: usize,
    /// Dead ends from `next` on.
    ahead: u32,
    /// Dead ends still to be opened.
    wanted: u32,
}

fn is_dead_end(exits: u8) -> bool {
    exits.is_power_of_two()
}

impl Loops {
    fn new(exits: &[u8], percent: u8) -> Self {
        let ahead = exits.iter().filter(|&&exits| is_dead_end(exits)).count() as u32;
        Self {
            next: 0,
            end: exits.len(),
            ahead,
            wanted: (u64::from(ahead) * u64::from(percent.min(100))).div_ceil(100) as u32,
        }
    }

    fn open(&mut self, carving: &mut Carving<impl BuildObserver>, cell: Node) {
        let walls = carving.sides(cell) & !carving.get(cell);
        // A wall between two dead ends opens both, which is one too many for the last.
        let single = walls & carving.sides_where(cell, |beyond| !is_dead_end(carving.get(beyond)));
        let Some(side) = carving.rng.side(if self.wanted == 1 && single != 0 { single } else { walls }) else { return };
        let opens_both = single & side.bit() == 0;
        let beyond = carving.join(cell, side);
        self.ahead -= u32::from(opens_both && beyond > cell);
        self.wanted = self.wanted.saturating_sub(1 + u32::from(opens_both));
        carving.end_step("Opened the dead end at {a} into {b}, which makes a loop.", [cell, beyond], 0);
    }
}

impl Pass for Loops {
    /// Taking each dead end with the chance `wanted / ahead` ends on the exact number, evenly spread.
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if self.wanted == 0 || self.ahead == 0 {
            return false;
        }
        let cell = self.next;
        self.next += 1;
        if is_dead_end(carving.get(cell)) {
            let is_chosen = carving.rng.chance(self.wanted, self.ahead);
            self.ahead -= 1;
            if is_chosen {
                self.open(carving, cell);
            }
        }
        true
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.next as usize, self.end)
    }
}
