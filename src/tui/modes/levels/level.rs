//! The maze of each level. It follows from the level's number alone, so it is the same for everyone.

use std::time::Duration;

use super::difficulty::Difficulty;
use crate::generate::Generator;
use crate::progress::Progress;
use crate::world::{Cells, Diagonal, Direction, Mask, Maze, Shape, Size, Tiles, World};

/// How many mazes of each size are measured.
const TRIES: u64 = 16;

#[derive(Clone)]
struct Plan {
    /// What is new, for the status line.
    news: &'static str,
    generator: &'static Generator,
    cells: Cells,
    mask: Option<Mask>,
    weave: u8,
    loops: u8,
    has_fog: bool,
    has_terrain: bool,
    /// Columns to ten rows.
    columns: u32,
    /// How long the ghost allows for each move, in milliseconds.
    pace: u32,
}

#[rustfmt::skip]
const PLAIN: Plan = Plan {
    news: "", generator: Generator::KRUSKAL, cells: Cells::Square, mask: None, weave: 0, loops: 0, has_fog: false,
    has_terrain: false, columns: 20, pace: 350,
};

/// The first levels, each with one new thing. Those after them go round `LATER`.
#[rustfmt::skip]
const FIRST: [Plan; 10] = [
    Plan { news: "Walk to G with the arrows. A ghost sets out with your first move: beat it.", pace: 600, ..PLAIN },
    Plan { news: "Shift with an arrow runs on to the next junction.", generator: Generator::WILSON, pace: 450, ..PLAIN },
    Plan { news: "Loops: there are many ways now, and the third star is for the shortest.", loops: 40, ..PLAIN },
    Plan { news: "Fog: you see only down the passages, and so does the ghost.", has_fog: true, pace: 900, ..PLAIN },
    Plan { news: "Hexagons: where two ways lead to one side, ↑ or ↓ picks between them.", cells: Cells::Hex, columns: 22, pace: 550, ..PLAIN },
    Plan { news: "Terrain: rough ground costs more, so the cheapest way may be a longer one.", has_terrain: true, loops: 60, pace: 300, ..PLAIN },
    Plan { news: "Rings: find the centre. An arrow takes the way that is nearest to it.", cells: Cells::Polar, columns: 10, pace: 700, ..PLAIN },
    Plan { news: "Bridges: passages cross without meeting. Keep straight on, over or under.", weave: 50, pace: 450, ..PLAIN },
    Plan { news: "Numbers: each arrow jumps exactly as many cells as you stand on.", generator: Generator::NUMBERS, columns: 10, pace: 5000, ..PLAIN },
    Plan { news: "Triangles: each has three sides, so ↑ or ↓ is always shut.", cells: Cells::Triangle, columns: 30, pace: 450, ..PLAIN },
];

#[rustfmt::skip]
const LATER: [Plan; 7] = [
    Plan { news: "A heart.", mask: Some(Mask::HEART), columns: 11, ..PLAIN },
    Plan { news: "Hexagons in fog.", cells: Cells::Hex, has_fog: true, pace: 1000, ..PLAIN },
    Plan { news: "Bridges and loops.", weave: 60, loops: 25, ..PLAIN },
    Plan { news: "Rough ground.", generator: Generator::WILSON, has_terrain: true, loops: 50, pace: 250, ..PLAIN },
    Plan { news: "Bridges in fog.", weave: 40, has_fog: true, pace: 900, ..PLAIN },
    Plan { news: "A star of hexagons.", cells: Cells::Hex, mask: Some(Mask::STAR), columns: 12, pace: 500, ..PLAIN },
    Plan { news: "Long corridors.", generator: Generator::HUNT_AND_KILL, pace: 250, ..PLAIN },
];

pub(crate) struct Level {
    pub(super) number: u32,
    pub(super) news: &'static str,
    pub(super) has_fog: bool,
    pub(super) difficulty: u32,
    /// How long the ghost takes.
    pub(super) par: Duration,
}

impl Level {
    /// Of ever larger mazes, until most are too hard, the one whose difficulty is nearest to that of the level.
    pub(crate) fn make(number: u32) -> (Self, Maze) {
        let index = number as usize - 1;
        let plan = FIRST.get(index).cloned().unwrap_or_else(|| LATER[(index - FIRST.len()) % LATER.len()].clone());
        // A false turn that cannot be seen to be one is twice as hard.
        let weight = if plan.has_fog || plan.generator == Generator::NUMBERS { 2 } else { 1 };
        let (wanted, mut tried) = (12 + 9 * number, Vec::new());
        for rows in 4.. {
            let seeds = u64::from(number) * TRIES..u64::from(number + 1) * TRIES;
            let mazes = seeds.filter_map(|seed| plan.maze(rows, seed));
            let measured = Vec::from_iter(mazes.filter_map(|maze| Some((Difficulty::of(&maze)?, maze))));
            let too_hard = measured.iter().filter(|(found, _)| found.points * weight > wanted).count();
            tried.extend(measured);
            if too_hard as u64 > TRIES / 2 {
                break;
            }
        }
        let nearest = tried.into_iter().rev().min_by_key(|(found, _)| (found.points * weight).abs_diff(wanted));
        let (found, maze) = nearest.expect("some were too hard, so there are some");
        let par = Duration::from_millis((2000 + plan.pace * (found.moves + 2 * found.decisions / weight)).into());
        (Self { number, news: plan.news, has_fog: plan.has_fog, difficulty: found.points * weight, par }, maze)
    }
}

impl Plan {
    /// None if the size is too small for the shape.
    fn maze(&self, rows: u32, seed: u64) -> Option<Maze> {
        let size = Size::new((rows * self.columns / 10).into(), rows.into()).ok()?;
        let shape = Shape { cells: self.cells, mask: self.mask.clone(), weave: self.weave };
        let maze = generated(self.generator, &shape, size, seed, self.loops)?;
        if self.has_terrain { on_terrain(&maze, seed) } else { Some(maze) }
    }
}

fn generated(generator: &Generator, shape: &Shape, size: Size, seed: u64, loops: u8) -> Option<Maze> {
    generator.build(&generator.shaped_recipe(shape, size, seed, loops).ok()?, &Progress::default()).ok()
}

/// The same passages as tiles, each of which costs 1, 3 or 6 by the height of the ground.
fn on_terrain(maze: &Maze, seed: u64) -> Option<Maze> {
    let World::Walls(walls) = maze.world() else { return None };
    let (cells, inner) = (walls.size(), |length: u32| 2 * length + 1);
    let size = Size::new(inner(cells.width()).into(), inner(cells.height()).into()).ok()?;
    let World::Tiles(ground) = generated(Generator::TERRAIN, &Shape::default(), size, seed, 0)?.into_world() else {
        return None;
    };
    let cost = |x: u32, y: u32| {
        let cell = cells.at(x.checked_sub(1)? / 2, y.checked_sub(1)? / 2);
        let is_open = match (x % 2, y % 2) {
            (1, 1) => true,
            (0, 1) => walls.is_open(cell, Direction::East),
            (1, 0) => walls.is_open(cell, Direction::South),
            _ => false,
        };
        let height = ground.cost(size.at(x, y)).unwrap_or(f64::MAX);
        is_open.then_some(if height > 3.0 {
            6.0
        } else if height > 1.0 {
            3.0
        } else {
            1.0
        })
    };
    let world = World::Tiles(Tiles::from_fn(size, Diagonal::Never, cost).ok()?);
    Maze::new(world, size.at(1, 1), vec![size.at(size.width() - 2, size.height() - 2)]).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn difficulty_rises_with_every_level() {
        let difficulties: Vec<_> = (1..=24).map(|number| Level::make(number).0.difficulty).collect();
        assert!(difficulties.windows(2).all(|pair| (3..=15).contains(&(pair[1] - pair[0]))), "{difficulties:?}");
    }

    /// Stored times and stars are of these very mazes.
    #[test]
    fn the_levels_never_change() {
        let pin = |number| {
            let path = Level::make(number).1.shortest_path().unwrap().nodes;
            (path.len(), path.iter().sum::<u32>())
        };
        assert_eq!((1..=17).map(pin).collect::<Vec<_>>(), []);
    }
}
