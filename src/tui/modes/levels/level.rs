//! The maze of each level. It follows from the level's number alone, so it is the same for everyone.

use std::time::Duration;

use super::difficulty::Difficulty;
use super::plans::{PLANS, Plan};
use crate::generate::Generator;
use crate::progress::Progress;
use crate::world::{Diagonal, Direction, Kind, Maze, Shape, Size, Tiles, World};

pub(crate) struct Level {
    pub(super) number: u32,
    pub(super) plan: Plan,
    pub(super) difficulty: u32,
    /// How long the ghost takes.
    pub(super) par: Duration,
}

impl Level {
    pub(super) const LAST: u32 = PLANS.len() as u32;

    /// A number past the last level gives the last.
    pub(crate) fn make(number: u32) -> (Self, Maze) {
        let number = number.clamp(1, Self::LAST);
        Self::of(number, PLANS[number as usize - 1]).expect("the tests make every level")
    }

    pub(crate) fn number(&self) -> u32 {
        self.number
    }

    pub(super) fn next_name(&self) -> Option<&'static str> {
        PLANS.get(self.number as usize).map(|plan| plan.name)
    }

    fn of(number: u32, plan: Plan) -> Option<(Self, Maze)> {
        let size = Size::counted(plan.size.0.into(), plan.size.1.into()).ok()?;
        let shape = Shape { cells: plan.cells, mask: None, weave: plan.weave };
        let maze = generated(plan.generator, &shape, size, plan.seed, plan.loops)?;
        let maze = if plan.has_terrain { on_terrain(&maze, plan.seed)? } else { maze };
        let Difficulty { moves, decisions, points } = Difficulty::of(&maze)?;
        // A false turn is harder where the eye cannot follow it.
        let difficulty = match maze.world().kind() {
            Kind::Jumps => 5 * points / 2,
            _ if plan.has_fog => 3 * points / 2,
            _ => points,
        };
        // In fog, someone who tries each passage in turn can expect to make a move for every cell.
        let walked = if plan.has_fog { maze.world().open_count() as u32 } else { moves };
        let pace = plan.pace + 400 / number;
        let par = Duration::from_millis((1000 + pace * (walked + 2 * decisions)).into());
        Some((Self { number, plan, difficulty, par }, maze))
    }
}

fn generated(generator: &Generator, shape: &Shape, size: Size, seed: u64, loops: u8) -> Option<Maze> {
    generator.build(&generator.shaped_recipe(shape, size, seed, loops).ok()?, &Progress::default()).ok()
}

/// The same passages as tiles, each of which costs 1 or 5 by the height of the ground.
fn on_terrain(maze: &Maze, seed: u64) -> Option<Maze> {
    let World::Walls(walls) = maze.world() else { return None };
    let (cells, in_tiles) = (walls.size(), |length: u32| 2 * u64::from(length) + 1);
    let size = Size::counted(in_tiles(cells.width()), in_tiles(cells.height())).ok()?;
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
        is_open.then(|| if ground.cost(size.at(x, y)).is_some_and(|height| height < 3.0) { 1.0 } else { 5.0 })
    };
    let world = World::Tiles(Tiles::from_fn(size, Diagonal::Never, cost).ok()?);
    Maze::new(world, size.at(1, 1), vec![size.at(size.width() - 2, size.height() - 2)]).ok()
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::bfs;

    use super::*;

    /// Whether a level is as hard as its number calls for and, on terrain, the fewest moves are not the cheapest way.
    fn is_fit((level, maze): &(Level, Maze)) -> bool {
        let fewest = bfs(&maze.start(), |&node| maze.world().neighbours(node), |&node| maze.is_goal(node)).unwrap();
        let is_detour = maze.shortest_path().unwrap().nodes.len() > fewest.len();
        level.difficulty.abs_diff(14 + 6 * level.number) <= 1 && is_detour == level.plan.has_terrain
    }

    #[test]
    fn difficulty_rises_steadily() {
        for number in 1..=Level::LAST {
            let made = Level::make(number);
            assert!(is_fit(&made), "level {number} has a difficulty of {}; try other seeds", made.0.difficulty);
        }
    }

    /// Stored times and stars are of these very mazes.
    #[test]
    fn the_levels_never_change() {
        let pin = |number| {
            let maze = Level::make(number).1;
            let nodes = 0..maze.world().node_count() as u32;
            let moves = nodes.flat_map(|from| maze.world().neighbours(from).into_iter().map(move |to| (from, to)));
            moves.map(|(from, to)| from * to * maze.world().move_cost(from, to).unwrap() as u32 % 1009).sum::<u32>()
        };
        assert_eq!(
            (1..=Level::LAST).map(pin).collect::<Vec<_>>(),
            [
                23170, 30754, 40438, 35528, 51178, 194813, 48562, 128588, 7879, 128352, 141344, 50744, 216250, 401469,
                195382, 106036, 37649, 224926, 173540, 153312, 330788, 193040, 223004, 366691, 56170, 324328, 147394,
                199150, 328014, 214060
            ]
        );
    }
}
