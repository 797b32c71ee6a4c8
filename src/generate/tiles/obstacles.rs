//! Obstacles: an open field strewn with blocks, boulders, fences, and traps for a greedy search.

use super::{FLOOR, ROCK, finish, share};
use crate::generate::area::Area;
use crate::generate::carving::{Carving, Pass};
use crate::generate::generator::{Generator, Shapes, up_to};
use crate::generate::observer::{BuildObserver, Mark, Statistic};
use crate::generate::rng::Rng;
use crate::progress::Cancelled;
use crate::world::{Kind, Size, World};

pub(in crate::generate) static GENERATOR: Generator = Generator {
    name: "obstacles",
    summary: "Strews a field with blocks, fences and traps, largest first.",
    kind: Kind::Tiles,
    takes_loops: false,
    shapes: Shapes::NoWalls,
    figures: &[("Open", Statistic::OpenTiles), ("Blocked", Statistic::BlockedTiles)],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(carving: &mut Carving<impl BuildObserver>) -> Result<World, Cancelled> {
    carving.cells.fill(FLOOR);
    let largest = ((carving.size.cells() as u32).isqrt() / 5 + 4).min(64);
    let smallest = (largest / 4).max(3);
    let scales: Vec<u32> = std::iter::successors(Some(largest), |scale| Some(scale * 7 / 8))
        .take_while(|&scale| scale >= smallest)
        .collect();
    for (round, &scale) in (0..).zip(&scales) {
        carving.run(&mut Scatter { scale, x: 0, y: 0 }, share(round, scales.len() as u32, 20))?;
    }
    finish(carving, 20)
}

#[derive(Clone, Copy, PartialEq)]
enum ObstacleShape {
    Block,
    Boulder,
    Fence,
    /// Two walls, which meet in the corner nearest the goal or in one beside it.
    Corner {
        east: bool,
        south: bool,
    },
    /// Three walls, open to the north or the west, where a search comes from.
    Cup {
        opens_north: bool,
    },
}

struct Obstacle {
    shape: ObstacleShape,
    area: Area,
    /// Of a wall.
    thickness: u32,
}

impl Obstacle {
    /// At most `scale` tiles each way, and somewhere in the plot of that size at `x`, `y`.
    fn draw(rng: &mut Rng, scale: u32, x: u32, y: u32) -> Self {
        let [mut width, mut height] = [(); 2].map(|()| scale - rng.below(scale / 3 + 1));
        let (thickness, turned) = (1 + scale / 16, rng.chance(1, 2));
        let shape = match rng.below(if scale < 5 { 3 } else { 8 }) {
            0 => ObstacleShape::Block,
            1 => ObstacleShape::Boulder,
            2 | 3 => ObstacleShape::Fence,
            4 | 5 => ObstacleShape::Cup { opens_north: turned },
            6 => ObstacleShape::Corner { east: true, south: true },
            _ => ObstacleShape::Corner { east: turned, south: !turned },
        };
        match shape {
            ObstacleShape::Block => (width, height) = ((width * 2).div_ceil(3), (height * 2).div_ceil(3)),
            ObstacleShape::Boulder => height = width,
            ObstacleShape::Fence if turned => width = thickness,
            ObstacleShape::Fence => height = thickness,
            ObstacleShape::Corner { .. } | ObstacleShape::Cup { .. } => {}
        }
        let area = Area { x: x + rng.below(scale), y: y + rng.below(scale), width, height };
        Self { shape, area, thickness }
    }

    /// Whether it leaves a way round, and a way into its hollows. Then it cuts nothing off.
    fn fits(&self, carving: &Carving<impl BuildObserver>) -> bool {
        let (size, Area { x, y, width, height }) = (carving.size, self.area);
        let border = u32::from(!matches!(self.shape, ObstacleShape::Block | ObstacleShape::Fence));
        let fits_along = |at, length, side| at >= border && at + length + border <= side && length < side;
        if !fits_along(x, width, size.width()) || !fits_along(y, height, size.height()) {
            return false;
        }
        let surroundings = self.area.grown(self.thickness + u32::from(size.cells() > 1000), size);
        let [first, last] = surroundings.corners(size);
        first != 0 && last != size.last() && surroundings.cells(size).all(|tile| carving.get(tile) == FLOOR)
    }

    /// Whether it blocks the tile this far from the top left of its area.
    fn covers(&self, x: u32, y: u32) -> bool {
        let Area { width, height, .. } = self.area;
        let [north, east, south, west] = [y, width - 1 - x, height - 1 - y, x].map(|depth| depth < self.thickness);
        match self.shape {
            ObstacleShape::Block | ObstacleShape::Fence => true,
            ObstacleShape::Boulder => {
                let [dx, dy] = [x, y].map(|at| (2 * at + 1).abs_diff(width));
                dx * dx + dy * dy <= width * width - width / 2
            }
            ObstacleShape::Corner { east: on_east, south: on_south } => {
                (if on_east { east } else { west }) || (if on_south { south } else { north })
            }
            ObstacleShape::Cup { opens_north } => east || south || if opens_north { west } else { north },
        }
    }

    fn explanation(&self) -> &'static str {
        match self.shape {
            ObstacleShape::Block => "Dropped a block from {a} to {b}, with room to pass it.",
            ObstacleShape::Boulder => "Dropped a boulder between {a} and {b}, with room to pass it.",
            ObstacleShape::Fence => "Put up a fence from {a} to {b}, with a way round it.",
            ObstacleShape::Corner { .. } => "Built a corner between {a} and {b}, for a search to run into.",
            ObstacleShape::Cup { .. } => "Built a trap between {a} and {b}, open towards the start.",
        }
    }
}

/// Tries one obstacle in each plot of a grid of plots.
struct Scatter {
    scale: u32,
    x: u32,
    y: u32,
}

impl Pass for Scatter {
    fn step(&mut self, carving: &mut Carving<impl BuildObserver>) -> bool {
        if self.y >= carving.size.height() {
            return false;
        }
        let obstacle = Obstacle::draw(&mut carving.rng, self.scale, self.x, self.y);
        self.x += self.scale;
        if self.x >= carving.size.width() {
            (self.x, self.y) = (0, self.y + self.scale);
        }
        if !obstacle.fits(carving) {
            return true;
        }
        let (size, area) = (carving.size, obstacle.area);
        for tile in area.cells(size) {
            let (x, y) = size.position(tile);
            if obstacle.covers(x - area.x, y - area.y) {
                carving.set(tile, ROCK);
                carving.mark(tile, Mark::Done);
            }
        }
        carving.end_step(obstacle.explanation(), area.corners(size), 0)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (size.at(self.x, self.y) as usize, size.cells())
    }
}
