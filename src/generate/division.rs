//! Division: splits an empty room with a wall that has one gap, and then each half in the same way.

use super::site::{Machine, Site};
use super::watcher::{Figure, Mark, Watcher};
use super::{Generator, area::Area, up_to};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "division",
    summary: "Splits each room in two with a wall that has one gap.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[
        ("Walls built", Figure::WallsBuilt),
        ("In this room", Figure::Marked(Mark::Candidate)),
        ("Finished", Figure::Marked(Mark::Done)),
    ],
    is_watchable: up_to::<400_000>,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    clear_floor(site);
    let whole = Area::whole(site.size);
    site.carve(Division { rooms: Vec::from_iter(is_divisible(whole).then_some(whole)), set_aside: None, finished: 0 })
}

/// Leaves only the border standing, before the first step.
fn clear_floor(site: &mut Site<impl Watcher>) {
    let (size, whole) = (site.size, Area::whole(site.size));
    site.cells.fill(Direction::STRAIGHT.map(Direction::bit).iter().sum());
    let borders = [
        Area { height: 1, ..whole },
        Area { x: whole.width - 1, width: 1, ..whole },
        Area { y: whole.height - 1, height: 1, ..whole },
        Area { width: 1, ..whole },
    ];
    for (side, border) in Direction::STRAIGHT.into_iter().zip(borders) {
        border.cells(size).for_each(|cell| site.cells[cell as usize] &= !side.bit());
    }
}

struct Division {
    rooms: Vec<Area>,
    /// The half of the last room that has to wait for the other, and is still marked as in hand.
    set_aside: Option<Area>,
    /// Cells in corridors.
    finished: usize,
}

fn is_divisible(room: Area) -> bool {
    room.width > 1 && room.height > 1
}

fn mark_room(site: &mut Site<impl Watcher>, room: Area, mark: Mark) {
    room.cells(site.size).for_each(|cell| site.mark(cell, mark));
}

/// Builds a wall across the longer side of a room. Gives the two halves, and the cells on either side of the gap.
fn divide(site: &mut Site<impl Watcher>, room: Area) -> ([Area; 2], [u32; 2]) {
    let is_upright = room.width > room.height || room.width == room.height && site.dice.chance(1, 2);
    let (side, first, second, along) = if is_upright {
        let width = 1 + site.dice.below(room.width - 1);
        let second = Area { x: room.x + width, width: room.width - width, ..room };
        (Direction::West, Area { width, ..room }, second, Area { width: 1, ..second })
    } else {
        let height = 1 + site.dice.below(room.height - 1);
        let second = Area { y: room.y + height, height: room.height - height, ..room };
        (Direction::North, Area { height, ..room }, second, Area { height: 1, ..second })
    };
    let offset = site.dice.below(along.width * along.height);
    let gap =
        if is_upright { site.size.at(along.x, along.y + offset) } else { site.size.at(along.x + offset, along.y) };
    along.cells(site.size).filter(|&cell| cell != gap).for_each(|cell| _ = site.toggle(cell, side));
    ([first, second], [site.size.shifted(gap, side), gap])
}

impl Machine for Division {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        let Some(room) = self.rooms.pop() else { return false };
        if let Some(waiting) = self.set_aside {
            mark_room(site, waiting, Mark::Untouched);
        }
        mark_room(site, room, Mark::Candidate);
        let (halves, gap) = divide(site, room);
        self.set_aside = halves.into_iter().all(is_divisible).then_some(halves[1]);
        for half in halves.into_iter().rev() {
            if is_divisible(half) {
                self.rooms.push(half);
            } else {
                mark_room(site, half, Mark::Done);
                self.finished += (half.width * half.height) as usize;
            }
        }
        site.say("Split a room of {n} cells, leaving a gap from {a} to {b}.", gap, room.width * room.height)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.finished, size.cells())
    }
}
