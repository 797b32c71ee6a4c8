//! Division: splits an empty room with a wall that has one gap, and then each half in the same way.

use super::area::Area;
use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Mark, Statistic};
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "division",
    summary: "Splits each room in two with a wall that has one gap.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::Plain("it splits rectangles with straight walls"),
    figures: &[
        ("Walls built", Statistic::WallsBuilt),
        ("In this room", Statistic::Marked(Mark::Candidate)),
        ("Finished", Statistic::Marked(Mark::Done)),
    ],
    is_watchable: up_to::<400_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    clear_floor(carving);
    let whole = Area::whole(carving.size);
    carving.carve(Division {
        rooms: Vec::from_iter(is_divisible(whole).then_some(whole)),
        set_aside: None,
        finished: 0,
    })
}

/// Leaves only the border standing, before the first step.
fn clear_floor(carving: &mut Carving<impl BuildObserver>) {
    let (size, whole) = (carving.size, Area::whole(carving.size));
    carving.cells.fill(Direction::STRAIGHT.map(Direction::bit).iter().sum());
    let borders = [
        Area { height: 1, ..whole },
        Area { x: whole.width - 1, width: 1, ..whole },
        Area { y: whole.height - 1, height: 1, ..whole },
        Area { width: 1, ..whole },
    ];
    for (side, border) in Direction::STRAIGHT.into_iter().zip(borders) {
        border.cells(size).for_each(|cell| carving.cells[cell as usize] &= !side.bit());
    }
}

struct Division {
    rooms: Vec<Area>,
    /// The half of the last room that has to wait for the other, and is still marked as a candidate.
    set_aside: Option<Area>,
    /// Cells in corridors.
    finished: usize,
}

fn is_divisible(room: Area) -> bool {
    room.width > 1 && room.height > 1
}

fn mark_room(carving: &mut Carving<impl BuildObserver>, room: Area, mark: Mark) {
    room.cells(carving.size).for_each(|cell| carving.mark(cell, mark));
}

/// Builds a wall across the longer side of a room. Gives the two halves, and the cells on either side of the gap.
fn divide(carving: &mut Carving<impl BuildObserver>, room: Area) -> ([Area; 2], [u32; 2]) {
    let is_upright = room.width > room.height || room.width == room.height && carving.rng.chance(1, 2);
    let (side, first, second, along) = if is_upright {
        let width = 1 + carving.rng.below(room.width - 1);
        let second = Area { x: room.x + width, width: room.width - width, ..room };
        (Direction::West, Area { width, ..room }, second, Area { width: 1, ..second })
    } else {
        let height = 1 + carving.rng.below(room.height - 1);
        let second = Area { y: room.y + height, height: room.height - height, ..room };
        (Direction::North, Area { height, ..room }, second, Area { height: 1, ..second })
    };
    let offset = carving.rng.below(along.width * along.height);
    let gap = if is_upright {
        carving.size.at(along.x, along.y + offset)
    } else {
        carving.size.at(along.x + offset, along.y)
    };
    along.cells(carving.size).filter(|&cell| cell != gap).for_each(|cell| _ = carving.toggle(cell, side));
    ([first, second], [carving.size.shifted(gap, side), gap])
}

impl Pass for Division {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        let Some(room) = self.rooms.pop() else { return false };
        if let Some(waiting) = self.set_aside {
            mark_room(carving, waiting, Mark::Untouched);
        }
        mark_room(carving, room, Mark::Candidate);
        let (halves, gap) = divide(carving, room);
        self.set_aside = halves.into_iter().all(is_divisible).then_some(halves[1]);
        for half in halves.into_iter().rev() {
            if is_divisible(half) {
                self.rooms.push(half);
            } else {
                mark_room(carving, half, Mark::Done);
                self.finished += (half.width * half.height) as usize;
            }
        }
        carving.end_step("Split a room of {n} cells, leaving a gap from {a} to {b}.", gap, room.width * room.height)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (self.finished, size.cells())
    }
}
