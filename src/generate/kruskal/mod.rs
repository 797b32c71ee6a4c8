//! Kruskal's algorithm: the minimum spanning tree of randomly weighted walls.

use super::site::{Machine, Site};
use super::watcher::{Figure, Watcher};
use super::{Generator, up_to};
use crate::collections::DisjointSet;
use crate::progress::Cancelled;
use crate::world::{Direction, Kind, Node, Size, World};

pub(super) static GENERATOR: Generator = Generator {
    name: "kruskal",
    summary: "Removes walls in random order, unless that makes a loop.",
    kind: Kind::Walls,
    takes_loops: true,
    figures: &[("Sets", Figure::Sets), ("Walls removed", Figure::WallsRemoved), ("Walls kept", Figure::IdleSteps)],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    let kruskal = Kruskal::new(site);
    site.carve(kruskal)
}

/// A weighted inner wall. Walls sort by weight, then in the order that they drew their weights.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Wall(u64);

impl Wall {
    const SIDES: [Direction; 2] = [Direction::East, Direction::South];

    fn new(weight: u32, cell: Node, side: Direction) -> Self {
        Self(u64::from(weight) << 32 | u64::from(cell) << 1 | u64::from(side == Direction::South))
    }

    fn cell(self) -> Node {
        self.0 as u32 >> 1
    }

    fn side(self) -> Direction {
        Self::SIDES[self.0 as usize & 1]
    }
}

struct Kruskal {
    /// Lightest first.
    walls: Vec<Wall>,
    tried: usize,
    sets: DisjointSet,
}

impl Kruskal {
    fn new(site: &mut Site<impl Watcher>) -> Self {
        let mut walls = Vec::with_capacity(2 * site.size.cells());
        for cell in 0..=site.size.last() {
            let sides = site.sides(cell);
            let inner = Wall::SIDES.into_iter().filter(|side| sides & side.bit() != 0);
            walls.extend(inner.map(|side| Wall::new(site.dice.weight(), cell, side)));
        }
        walls.sort_unstable();
        Self { walls, tried: 0, sets: DisjointSet::new(site.size.cells() as u32) }
    }
}

impl Machine for Kruskal {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        if self.sets.set_count() == 1 {
            return false;
        }
        let wall = self.walls[self.tried];
        self.tried += 1;
        let cells = [wall.cell(), site.size.shifted(wall.cell(), wall.side())];
        if self.sets.union(cells[0], cells[1]) {
            site.join(wall.cell(), wall.side());
            site.say("Removed the wall between {a} and {b}: their two sets are now one.", cells, 0)
        } else {
            site.say("Kept the wall between {a} and {b}: they are already connected.", cells, 0)
        }
    }

    fn progress(&self, _size: Size) -> (usize, usize) {
        (self.tried, self.walls.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::progress::Progress;

    #[test]
    fn seed_7_at_4x3_has_the_published_walls() {
        let recipe = GENERATOR.recipe(Size::new(4, 3).unwrap(), 7, 0);
        let maze = GENERATOR.build(&recipe, &Progress::default()).unwrap();
        let World::Walls(walls) = maze.world() else { panic!("not a wall maze") };
        assert_eq!(walls.pairs().collect::<Vec<_>>(), [(1, 2), (1, 5), (2, 3), (4, 8), (6, 7), (6, 10)]);
    }
}
