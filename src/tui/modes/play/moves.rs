//! Where an arrow key takes the player.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use crate::render::place_of;
use crate::world::{Arrow, Diagonal, Direction, Maze, Node, World};

pub(super) fn arrow(world: &World, from: Node, way: Direction) -> Arrow {
    match world {
        World::Shaped(shaped) => shaped.arrow(from, way),
        _ => towards(world, from, way).map_or(Arrow::Blocked, Arrow::Go),
    }
}

fn towards(world: &World, from: Node, way: Direction) -> Option<Node> {
    match world.size() {
        Some(size) => world.neighbours(from).into_iter().find(|&to| size.heading(from, to) == Some(way)),
        None => RoadsTowards::new(world, from, way).next(),
    }
}

/// A node's neighbours on a road map, from the one most nearly in a direction. A heap spares a hub's being sorted.
#[derive(Default)]
pub(super) struct RoadsTowards(BinaryHeap<(i64, Reverse<u32>, Node)>);

impl RoadsTowards {
    pub(super) fn new(world: &World, from: Node, way: Direction) -> Self {
        const PRECISION: f64 = 1e18;
        let ((x, y), (dx, dy)) = (place_of(world, from), way.offset());
        let alignment = |to: Node| {
            let place = place_of(world, to);
            let (across, down) = (place.0 - x, place.1 - y);
            (across * dx as f64 + down * dy as f64) / across.hypot(down).max(f64::MIN_POSITIVE)
        };
        let others = world.neighbours(from).into_iter().filter(|&to| to != from);
        Self(others.zip(0..).map(|(to, index)| ((alignment(to) * PRECISION) as i64, Reverse(index), to)).collect())
    }
}

impl Iterator for RoadsTowards {
    type Item = Node;

    fn next(&mut self) -> Option<Node> {
        self.0.pop().map(|(.., node)| node)
    }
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
