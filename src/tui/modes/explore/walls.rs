//! What a cell becomes when the user drops or lifts a wall during a walk. An error says why it cannot be done.

use crate::replay::WalkReplay;
use crate::search::walk::SensorReading;
use crate::world::{Direction, Maze, Node, Tiles, World};

pub(super) fn toggled_wall(walk: &WalkReplay, cell: Node, side: Direction) -> Result<SensorReading, &'static str> {
    match walk.world() {
        World::Walls(walls) if walls.size().neighbour(cell, side).is_some() => {
            Ok(SensorReading { cell, value: (walls.exits(cell) ^ side.bit()).into() })
        }
        _ => Err("The outer wall stays"),
    }
}

/// A wall that is lifted leaves the floor that was under it, or else a floor that costs 1.
pub(super) fn toggled_tile(walk: &WalkReplay, maze: &Maze, tile: Node) -> Result<SensorReading, &'static str> {
    let (World::Tiles(now), World::Tiles(first)) = (walk.world(), maze.world()) else {
        return Err("There are no tiles");
    };
    if tile == maze.start() || maze.is_goal(tile) || walk.current().is_some_and(|step| step.at == tile) {
        return Err("The start, the goal and the explorer's own tile stay open");
    }
    let floor = if first.is_open(tile) { first.units(tile) } else { first.units_in_one() as u32 };
    Ok(SensorReading { cell: tile, value: if now.is_open(tile) { Tiles::BLOCKED } else { floor } })
}

/// A wall across the explorer's next move.
pub(super) fn in_the_way(walk: &WalkReplay, maze: &Maze) -> Result<SensorReading, &'static str> {
    let (Some(step), Some(way), Some(ahead)) = (walk.current(), walk.heading(), walk.ahead()) else {
        return Err("It is not on its way. With the focus in Maze, D drops or lifts a wall at the cursor.");
    };
    match walk.world() {
        World::Walls(_) => toggled_wall(walk, step.at, way),
        _ => toggled_tile(walk, maze, ahead),
    }
}
