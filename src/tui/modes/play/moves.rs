//! Where an arrow key takes the player.

use std::collections::HashSet;

use crate::render::place_of;
use crate::world::{Diagonal, Direction, Maze, Node, World};

pub(super) fn towards(world: &World, from: Node, way: Direction) -> Option<Node> {
    match world.size() {
        Some(size) => world.neighbours(from).into_iter().find(|&to| size.heading(from, to) == Some(way)),
        None => road_towards(world, from, way, 0),
    }
}

/// A neighbour on a road map, counting from the one most nearly in this direction, and round again after the last.
pub(super) fn road_towards(world: &World, from: Node, way: Direction, rank: usize) -> Option<Node> {
    let ((x, y), (dx, dy)) = (place_of(world, from), way.offset());
    let alignment = |to: Node| {
        let (across, down) = (place_of(world, to).0 - x, place_of(world, to).1 - y);
        (across * dx as f64 + down * dy as f64) / across.hypot(down).max(f64::MIN_POSITIVE)
    };
    let others = world.neighbours(from).into_iter().filter(|&to| to != from);
    let mut roads: Vec<_> = others.enumerate().map(|(index, to)| (alignment(to), index, to)).collect();
    let rank = rank.checked_rem(roads.len())?;
    Some(roads.select_nth_unstable_by(rank, |a, b| b.0.total_cmp(&a.0).then(a.1.cmp(&b.1))).1.2)
}

/// Why there is no move this way.
pub(super) fn obstacle(world: &World, from: Node, way: Direction) -> String {
    match world {
        World::Jumps(jumps) if jumps.number(from) > 0 => {
            format!("A jump of {} that way leaves the grid", jumps.number(from))
        }
        World::Jumps(_) | World::Graph(_) => "This is a dead end. u takes a move back.".into(),
        World::Tiles(tiles) if way.is_diagonal() && tiles.diagonal() == Diagonal::Never => {
            "This map has no diagonal moves. a allows them.".into()
        }
        _ => "That way is blocked".into(),
    }
}

/// The nodes of a run that begins with `first`: round bends, and across open ground, as far as the next choice.
pub(super) fn run(maze: &Maze, mut behind: Node, first: Node) -> Vec<Node> {
    let (mut nodes, mut passed, mut here) = (vec![first], HashSet::from([behind, first]), first);
    while let Some(next) = onward(maze.world(), behind, here).filter(|&next| !maze.is_goal(here) && passed.insert(next))
    {
        nodes.push(next);
        (behind, here) = (here, next);
    }
    nodes
}

fn onward(world: &World, behind: Node, here: Node) -> Option<Node> {
    let mut ways = world.neighbours(here);
    ways.retain(|&node| node != behind);
    let (World::Tiles(tiles), 2..) = (world, ways.len()) else {
        return ways.first().copied().filter(|_| ways.len() == 1);
    };
    let heading = tiles.size().heading(behind, here)?;
    let is_new_turning = |way: &Direction| {
        *way != heading.opposite() && !way.is_diagonal() && tiles.exits(here) & !tiles.exits(behind) & way.bit() != 0
    };
    towards(world, here, heading).filter(|_| !Direction::ALL.iter().any(is_new_turning))
}
