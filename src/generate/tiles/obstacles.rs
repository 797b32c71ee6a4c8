//! Obstacles: an open field strewn with blocks, boulders, fences, and traps for a greedy search.

use super::{FLOOR, ROCK, finish, share};
use crate::generate::area::Area;
use crate::generate::dice::Dice;
use crate::generate::site::{Machine, Site};
use crate::generate::watcher::{Figure, Mark, Watcher};
use crate::generate::{Generator, up_to};
use crate::progress::Cancelled;
use crate::world::{Kind, Size, World};

pub(in crate::generate) static GENERATOR: Generator = Generator {
    name: "obstacles",
    summary: "Strews a field with blocks, fences and traps, largest first.",
    kind: Kind::Tiles,
    takes_loops: false,
    figures: &[("Open", Figure::OpenTiles), ("Blocked", Figure::BlockedTiles)],
    is_watchable: up_to::<1_100_000>,
    watched: make,
    unwatched: make,
};

fn make(site: &mut Site<impl Watcher>) -> Result<World, Cancelled> {
    site.cells.fill(FLOOR);
    let largest = ((site.size.cells() as u32).isqrt() / 5 + 4).min(64);
    let smallest = (largest / 4).max(3);
    let scales: Vec<u32> = std::iter::successors(Some(largest), |scale| Some(scale * 7 / 8))
        .take_while(|&scale| scale >= smallest)
        .collect();
    for (round, &scale) in (0..).zip(&scales) {
        site.run(&mut Strewing { scale, x: 0, y: 0 }, share(round, scales.len() as u32, 20))?;
    }
    finish(site, 20)
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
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
    shape: Shape,
    area: Area,
    /// Of a wall.
    thickness: u32,
}

impl Obstacle {
    /// At most `scale` tiles each way, and somewhere in the plot of that size at `x`, `y`.
    fn draw(dice: &mut Dice, scale: u32, x: u32, y: u32) -> Self {
        let [mut width, mut height] = [(); 2].map(|()| scale - dice.below(scale / 3 + 1));
        let (thickness, turned) = (1 + scale / 16, dice.chance(1, 2));
        let shape = match dice.below(if scale < 5 { 3 } else { 8 }) {
            0 => Shape::Block,
            1 => Shape::Boulder,
            2 | 3 => Shape::Fence,
            4 | 5 => Shape::Cup { opens_north: turned },
            6 => Shape::Corner { east: true, south: true },
            _ => Shape::Corner { east: turned, south: !turned },
        };
        match shape {
            Shape::Block => (width, height) = ((width * 2).div_ceil(3), (height * 2).div_ceil(3)),
            Shape::Boulder => height = width,
            Shape::Fence if turned => width = thickness,
            Shape::Fence => height = thickness,
            Shape::Corner { .. } | Shape::Cup { .. } => {}
        }
        let area = Area { x: x + dice.below(scale), y: y + dice.below(scale), width, height };
        Self { shape, area, thickness }
    }

    /// Whether it leaves a way round, and a way into its hollows. Then it cuts nothing off.
    fn fits(&self, site: &Site<impl Watcher>) -> bool {
        let (size, Area { x, y, width, height }) = (site.size, self.area);
        let border = u32::from(!matches!(self.shape, Shape::Block | Shape::Fence));
        let fits_along = |at, length, side| at >= border && at + length + border <= side && length < side;
        if !fits_along(x, width, size.width()) || !fits_along(y, height, size.height()) {
            return false;
        }
        let surroundings = self.area.grown(self.thickness + u32::from(size.cells() > 1000), size);
        let [first, last] = surroundings.corners(size);
        first != 0 && last != size.last() && surroundings.cells(size).all(|tile| site.get(tile) == FLOOR)
    }

    /// Whether it blocks the tile this far from the top left of its area.
    fn covers(&self, x: u32, y: u32) -> bool {
        let Area { width, height, .. } = self.area;
        let [north, east, south, west] = [y, width - 1 - x, height - 1 - y, x].map(|depth| depth < self.thickness);
        match self.shape {
            Shape::Block | Shape::Fence => true,
            Shape::Boulder => {
                let [dx, dy] = [x, y].map(|at| (2 * at + 1).abs_diff(width));
                dx * dx + dy * dy <= width * width - width / 2
            }
            Shape::Corner { east: on_east, south: on_south } => {
                (if on_east { east } else { west }) || (if on_south { south } else { north })
            }
            Shape::Cup { opens_north } => east || south || if opens_north { west } else { north },
        }
    }

    fn explanation(&self) -> &'static str {
        match self.shape {
            Shape::Block => "Dropped a block from {a} to {b}, with room to pass it.",
            Shape::Boulder => "Dropped a boulder between {a} and {b}, with room to pass it.",
            Shape::Fence => "Put up a fence from {a} to {b}, with a way round it.",
            Shape::Corner { .. } => "Built a corner between {a} and {b}, for a search to run into.",
            Shape::Cup { .. } => "Built a trap between {a} and {b}, open towards the start.",
        }
    }
}

/// Tries one obstacle in each plot of a grid of plots.
struct Strewing {
    scale: u32,
    x: u32,
    y: u32,
}

impl Machine for Strewing {
    fn step(&mut self, site: &mut Site<impl Watcher>) -> bool {
        if self.y >= site.size.height() {
            return false;
        }
        let obstacle = Obstacle::draw(&mut site.dice, self.scale, self.x, self.y);
        self.x += self.scale;
        if self.x >= site.size.width() {
            (self.x, self.y) = (0, self.y + self.scale);
        }
        if !obstacle.fits(site) {
            return true;
        }
        let (size, area) = (site.size, obstacle.area);
        for tile in area.cells(size) {
            let (x, y) = size.position(tile);
            if obstacle.covers(x - area.x, y - area.y) {
                site.set(tile, ROCK);
                site.mark(tile, Mark::Done);
            }
        }
        site.say(obstacle.explanation(), area.corners(size), 0)
    }

    fn progress(&self, size: Size) -> (usize, usize) {
        (size.at(self.x, self.y) as usize, size.cells())
    }
}
