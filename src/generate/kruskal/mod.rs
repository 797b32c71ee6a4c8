//! Kruskal's algorithm: the minimum spanning tree of randomly weighted walls.

mod bands;
mod patch;
mod patches;
mod tiled;
mod wall;

use self::wall::{Wall, Weighed};
use super::carving::{Carving, Pass};
use super::generator::{Generator, Shapes, up_to};
use super::observer::{BuildObserver, Statistic};
use crate::collections::DisjointSet;
use crate::progress::Cancelled;
use crate::world::{Kind, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "kruskal",
    summary: "Removes walls in random order, unless that makes a loop.",
    kind: Kind::Walls,
    takes_loops: true,
    shapes: Shapes::All,
    figures: &[
        ("Sets", Statistic::Sets),
        ("Walls removed", Statistic::WallsRemoved),
        ("Walls kept", Statistic::IdleSteps),
    ],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make_at_once,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    let kruskal = Kruskal::new(carving);
    carving.carve(kruskal)
}

fn make_at_once(carving: &mut Carving<()>) -> Result<World, Cancelled> {
    if carving.shaped.is_some() {
        bands::carve(carving)?
    } else {
        tiled::carve(carving, tiled::PATCH_SIDE)?
    };
    carving.finish_walls()
}

struct Kruskal {
    /// Lightest first.
    walls: Vec<Weighed>,
    tried: usize,
    /// How many more walls must fall.
    missing: usize,
    sets: DisjointSet,
}

impl Kruskal {
    fn new(carving: &mut Carving<impl BuildObserver>) -> Self {
        let mut walls = Vec::new();
        if let Some(shaped) = &carving.shaped {
            walls = bands::weigh(shaped, &mut carving.rng);
        } else {
            for cell in 0..=carving.size.last() {
                let sides = carving.sides(cell);
                let inner = Wall::SIDES.into_iter().filter(|side| sides & side.bit() != 0);
                walls.extend(inner.map(|side| Weighed::new(carving.rng.weight(), cell, side)));
            }
        }
        walls.sort_unstable();
        let sets = DisjointSet::new(carving.cells.len() as u32);
        Self { walls, tried: 0, missing: carving.cell_count() - 1, sets }
    }
}

impl Pass for Kruskal {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if self.missing == 0 {
            return false;
        }
        let wall = self.walls[self.tried];
        self.tried += 1;
        let cells = [wall.cell(), carving.beyond(wall.cell(), wall.side())];
        if self.sets.union(cells[0], cells[1]) {
            carving.join(wall.cell(), wall.side());
            self.missing -= 1;
            if wall.weight() == 0 && carving.shaped.is_some() {
                return carving.end_step("Opened the way from {a} to {b} first, since it makes a crossing.", cells, 0);
            }
            carving.end_step("Removed the wall between {a} and {b}: their two sets are now one.", cells, wall.weight())
        } else {
            carving.end_step("Kept the wall between {a} and {b}: they are already connected.", cells, wall.weight())
        }
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.tried, self.walls.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::collections::threads;
    use crate::progress::Progress;

    fn carving(width: u64, height: u64, seed: u64) -> Carving<()> {
        Carving::new(&GENERATOR.recipe(Size::counted(width, height).unwrap(), seed, 0), &Progress::default())
    }

    #[test]
    fn patches_of_any_size_give_the_stepped_tree() {
        for (width, height) in (1..=13).flat_map(|width| (1..=13).map(move |height| (width, height))) {
            for patch_side in 2..=6 {
                let mut patched = carving(width, height, patch_side.into());
                tiled::carve(&mut patched, patch_side).unwrap();
                let stepped = make(&mut carving(width, height, patch_side.into()));
                assert_eq!(patched.finish_walls(), stepped, "{width}x{height} in patches of {patch_side}");
            }
        }
    }

    #[test]
    fn any_number_of_threads_gives_the_stepped_tree() {
        for (width, height) in [(400, 300), (257, 385), (2, 40_000), (40_000, 2), (1, 70_000), (70_000, 1)] {
            let stepped = make(&mut carving(width, height, 5));
            for threads in [1, 2, 5] {
                let patched = threads::limited(Some(threads), || make_at_once(&mut carving(width, height, 5)));
                assert!(patched == stepped, "{width}x{height} on {threads} threads");
            }
        }
    }
}
