//! Opens a share of a maze's dead ends, so that there is more than one way round.

use super::site::{Machine, Site};
use super::watcher::Watcher;
use crate::world::{Node, Size};

pub(super) struct Loops {
    next: Node,
    /// Dead ends from `next` on.
    ahead: u32,
    /// Dead ends still to be opened.
    wanted: u32,
}

fn is_dead_end(exits: u8) -> bool {
    exits.is_power_of_two()
}

impl Loops {
    pub(super) fn new(exits: &[u8], percent: u8) -> Self {
        let ahead = exits.iter().filter(|&&exits| is_dead_end(exits)).count() as u32;
        Self { next: 0, ahead, wanted: (u64::from(ahead) * u64::from(percent.min(100))).div_ceil(100) as u32 }
    }

    fn open(&mut self, site: &mut Site<impl Watcher>, cell: Node) {
        let walls = site.sides(cell) & !site.get(cell);
        // A wall between two dead ends opens both, which is one too many for the last.
        let single = walls & site.sides_where(cell, |beyond| !is_dead_end(site.get(beyond)));
        let Some(side) = site.dice.side(if self.wanted == 1 && single != 0 { single } else { walls }) else { return };
        let opens_both = single & side.bit() == 0;
        let beyond = site.join(cell, side);
        self.ahead -= u32::from(opens_both && beyond > cell);
        self.wanted = self.wanted.saturating_sub(1 + u32::from(opens_both));
        site.say("Opened the dead end at {a} into {b}, which makes a loop.", [cell, beyond], 0);
    }
}

impl Machine for Loops {
    /// Taking each dead end with the chance `wanted / ahead` ends on the exact number, evenly spread.
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        if self.wanted == 0 || self.ahead == 0 {
            return false;
        }
        let cell = self.next;
        self.next += 1;
        if is_dead_end(site.get(cell)) {
            let is_chosen = site.dice.chance(self.wanted, self.ahead);
            self.ahead -= 1;
            if is_chosen {
                self.open(site, cell);
            }
        }
        true
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.next as usize, size.cells())
    }
}
