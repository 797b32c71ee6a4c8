//! Small random mazes that are as awkward as they can be.

use std::f64::consts::{E, PI, SQRT_2};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::oracle::Oracle;
use crate::generate::MazeBuilder;
use crate::search::{Heuristic, SOLVERS, SearchOptions, Solver};
use crate::world::{
    Cells, Diagonal, Direction, Edge, Graph, Jumps, Mask, Maze, Names, Node, Point, Size, Tiles, Walls, World,
};

pub(super) struct Random(Xoshiro256PlusPlus);

impl Random {
    pub(super) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(super) fn below(&mut self, limit: u32) -> u32 {
        (self.0.next_u64() % u64::from(limit)) as u32
    }

    pub(super) fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len() as u32) as usize]
    }

    pub(super) fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// Now and then, a side is longer than the 64 tiles of a jump point scan.
    fn size(&mut self) -> Size {
        let (width, height) = self.pick(&[(4, 4), (12, 12), (12, 12), (12, 12), (24, 24), (150, 5), (5, 150)]);
        Size::new(1 + self.below(width), 1 + self.below(height)).unwrap()
    }

    fn walls(&mut self) -> World {
        let (size, open) = (self.size(), self.pick(&[45, 60, 75, 100]));
        let mut walls = Walls::closed(size);
        for cell in 0..=size.last() {
            walls.set_open(cell, Direction::East, self.chance(open));
            walls.set_open(cell, Direction::South, self.chance(open));
        }
        World::Walls(walls)
    }

    pub(super) fn tiles(&mut self) -> World {
        let (size, blocked) = (self.size(), self.pick(&[0, 2, 10, 25, 40]));
        let palette =
            self.pick::<&[u32]>(&[&[1], &[1], &[1], &[3], &[0], &[1, 2, 9], &[0, 1, 5], &[2, Tiles::MAX_COST]]);
        let mut costs: Vec<u32> =
            (0..size.cells()).map(|_| if self.chance(blocked) { Tiles::BLOCKED } else { self.pick(palette) }).collect();
        costs[self.below(size.cells() as u32) as usize] = palette[0];
        World::Tiles(Tiles::new(size, costs, self.pick(&Diagonal::ALL)).with_decimals(self.pick(&[0, 0, 1])))
    }

    /// Costs that are not short decimals.
    fn real_tiles(&mut self) -> World {
        let palette =
            self.pick::<&[f64]>(&[&[1.0 / 3.0], &[1.0 / 3.0, SQRT_2, 1.0], &[0.0, PI, PI + 1e-7], &[E, 9e7 / 7.0]]);
        let (size, diagonal) = (self.size(), self.pick(&Diagonal::ALL));
        let cost = |x, y| (x + y == 0 || self.chance(80)).then(|| self.pick(palette));
        World::Tiles(Tiles::from_fn(size, diagonal, cost).unwrap())
    }

    /// Any cells, perhaps masked or woven, with some walls dropped and some added.
    fn shaped(&mut self) -> World {
        let cells = self.pick(&Cells::ALL);
        let size = Size::new(5 + self.below(7), 5 + self.below(7)).unwrap();
        let mut builder = MazeBuilder::new(size, self.0.next_u64()).cells(cells).loops(self.pick(&[0, 50, 100]));
        if cells != Cells::Polar && self.chance(40) {
            builder = builder.mask(Mask::from_fn(size, |x, y| x < 2 || y < 2 || (x * 7 + y * 3) % 5 > 1));
        }
        // Only squares are woven, and only where there is room.
        let mut world = builder.clone().weave(100).build().or_else(|_| builder.build()).unwrap().into_world();
        if let World::Shaped(shaped) = &mut world {
            let (changed, opened) = self.pick(&[(0, 0), (10, 0), (40, 80), (100, 100)]);
            for cell in Vec::from_iter(shaped.each_cell()) {
                for side in Direction::each_in(shaped.sides(cell)) {
                    if self.chance(changed) {
                        shaped.set_open(cell, side, self.chance(opened));
                    }
                }
            }
        }
        world
    }

    fn jumps(&mut self) -> World {
        let (size, limit) = (self.size(), self.pick(&[2, 4, 7, 60]));
        World::Jumps(Jumps::new(
            size,
            (0..size.cells()).map(|_| self.below(limit) + u32::from(self.chance(80))).collect(),
        ))
    }

    /// With loops, parallel roads and nodes in the same place.
    pub(super) fn graph(&mut self) -> World {
        let (count, one_way, style) = (1 + self.below(40), self.pick(&[0, 30, 100]), self.below(5));
        let points: Vec<Point> =
            (0..count).map(|_| Point { x: self.below(12).into(), y: self.below(12).into() }).collect();
        let edges = (0..self.below(4 * count)).map(|_| {
            let (from, to) = (self.below(count), self.below(count));
            let distance = points[from as usize].distance(points[to as usize]);
            let weights = [
                distance,
                distance * f64::from(10 + self.below(9)) / 700.0,
                2.5,
                self.below(4).into(),
                self.pick(&[0.1, 0.2, 0.3]),
            ];
            Edge { from, to, weight: weights[style as usize], one_way: self.chance(one_way) }
        });
        let edges = edges.collect();
        World::Graph(Graph::new(Names::Numbered { first: 0, count }, self.chance(80).then_some(points), edges))
    }

    pub(super) fn open_node(&mut self, world: &World) -> Node {
        std::iter::repeat_with(|| self.below(world.node_count() as u32)).find(|&node| world.is_open(node)).unwrap()
    }

    pub(super) fn maze(&mut self) -> Maze {
        let kinds = [
            Self::walls,
            Self::tiles,
            Self::tiles,
            Self::tiles,
            Self::real_tiles,
            Self::shaped,
            Self::shaped,
            Self::jumps,
            Self::graph,
            Self::graph,
        ];
        let world = self.pick(&kinds)(self);
        let goals = (0..self.pick(&[1, 1, 1, 1, 2, 5, 30])).map(|_| self.open_node(&world)).collect();
        let start = self.open_node(&world);
        Maze::new(world, start, goals).unwrap()
    }

    pub(super) fn options(&mut self) -> SearchOptions {
        let usual = SearchOptions { limit: 3000, ..SearchOptions::default() };
        let tuned = SearchOptions {
            heuristic: self.pick(&Heuristic::ALL),
            weight: self.pick(&[0.0, 0.7, 1.0, 1.0, 1.5, 100.0]),
            ..usual
        };
        self.pick(&[usual, tuned])
    }
}

/// One solver on one maze.
pub(super) struct Case<'a> {
    pub(super) maze: &'a Maze,
    pub(super) solver: &'static Solver,
    pub(super) options: SearchOptions,
    pub(super) oracle: &'a Oracle,
    /// For a failure's message.
    pub(super) name: String,
}

/// Calls `check` with every solver that applies to each of `count` mazes.
pub(super) fn each_case(count: u64, mut check: impl FnMut(&Case<'_>)) {
    let mut runs = vec![0; SOLVERS.len()];
    for seed in 0..count {
        let mut random = Random::new(seed);
        let (maze, options) = (random.maze(), random.options());
        let oracle = &Oracle::of(maze.world());
        for (solver, runs) in SOLVERS.iter().zip(&mut runs).filter(|(solver, _)| (solver.applies)(maze.world()).is_ok())
        {
            // A walk is many searches, and the explorers have tests of their own.
            if solver.explorer.is_some() && seed % 5 > 0 {
                continue;
            }
            *runs += 1;
            check(&Case {
                maze: &maze,
                solver,
                options,
                oracle,
                name: format!("{} on seed {seed}, {options:?}", solver.name),
            });
        }
    }
    assert!(runs.iter().all(|&runs| runs > count / 20), "a solver was hardly tested: {runs:?}");
}
