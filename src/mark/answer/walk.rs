//! Following a sequence of places or moves through a maze, as far as it is legal.

use crate::mark::places::{Convention, Target};
use crate::mark::printout::Mention;
use crate::world::{Direction, Maze, Node, World};

/// Why a walk stops short of the end of its sequence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Halt<'a> {
    /// No move leads there from the last node.
    Blocked(Target<'a>),
    /// It begins there, which is neither the start nor next to it.
    Astray(Target<'a>),
}

#[derive(Clone, Debug)]
pub(super) struct Attempt<'a> {
    /// The start, and each node after it that a legal move reached.
    pub(super) nodes: Vec<Node>,
    pub(super) halt: Option<Halt<'a>>,
    pub(super) names_start: bool,
    /// Whether its last place is a goal, legally reached or not.
    pub(super) names_goal: bool,
    /// Its legal moves less its illegal ones, wherever they stand: how like a path it is.
    pub(super) likeness: i64,
}

impl<'a> Attempt<'a> {
    /// The start may be left out.
    pub(super) fn through(maze: &Maze, targets: &[Target<'a>]) -> Self {
        let (world, start) = (maze.world(), maze.start());
        let is_legal =
            |from: Target, to: Target| from.node().zip(to.node()).is_some_and(|(a, b)| world.move_cost(a, b).is_some());
        let names_start = targets.first() == Some(&Target::Node(start));
        let names_goal = targets.last().and_then(|last| last.node()).is_some_and(|last| maze.is_goal(last));
        let mut attempt = Self { nodes: vec![start], halt: None, names_start, names_goal, likeness: 0 };
        let mut from = Target::Node(start);
        for (index, &to) in targets.iter().enumerate().skip(names_start.into()) {
            let is_legal = is_legal(std::mem::replace(&mut from, to), to);
            attempt.likeness += if is_legal { 1 } else { -1 };
            match attempt.halt {
                Some(_) => {}
                None if is_legal => attempt.nodes.extend(to.node()),
                None if index == 0 && !is_beside(world, start, to) => attempt.halt = Some(Halt::Astray(to)),
                None => attempt.halt = Some(Halt::Blocked(to)),
            }
        }
        attempt
    }

    pub(super) fn by_moves(maze: &Maze, moves: &[Mention]) -> Self {
        let world = maze.world();
        let mut attempt =
            Self { nodes: vec![maze.start()], halt: None, names_start: false, names_goal: false, likeness: 0 };
        let ways = moves.iter().flat_map(|mention| match *mention {
            Mention::Move(way, count) => std::iter::repeat_n(way, count as usize),
            _ => unreachable!("a listing has one notation"),
        });
        // Counts could otherwise make a short line into a vast walk.
        for way in ways.take(moves.len() + world.node_count()) {
            let to = landing(world, attempt.last(), way);
            match to.node().filter(|&node| world.move_cost(attempt.last(), node).is_some()) {
                Some(node) => attempt.nodes.push(node),
                None => {
                    attempt.halt = Some(Halt::Blocked(to));
                    break;
                }
            }
        }
        attempt.names_goal = attempt.is_complete(maze);
        attempt.likeness = moves.len() as i64 - i64::from(attempt.halt.is_some());
        attempt
    }

    pub(super) fn last(&self) -> Node {
        self.nodes[self.moves()]
    }

    pub(super) fn moves(&self) -> usize {
        self.nodes.len() - 1
    }

    pub(super) fn is_complete(&self, maze: &Maze) -> bool {
        self.halt.is_none() && maze.is_goal(self.last())
    }

    /// As in `move 4, from 3,0 to 4,0, enters a wall`.
    pub(super) fn explain_block(&self, world: &World, to: Target, convention: Convention) -> String {
        let [from_name, to_name] = [Target::Node(self.last()), to].map(|place| convention.name(world, place));
        format!("move {}, from {from_name} to {to_name}, {}", self.moves() + 1, obstacle(world, self.last(), to))
    }
}

/// Whether a place is one that a first move, legal or not, could have aimed at.
fn is_beside(world: &World, start: Node, target: Target) -> bool {
    world.size().is_some() && Direction::ALL.into_iter().any(|way| landing(world, start, way) == target)
}

/// Where a move on a grid would end if nothing were in its way.
fn landing<'a>(world: &World, from: Node, way: Direction) -> Target<'a> {
    let length = if let World::Jumps(jumps) = world { jumps.number(from).into() } else { 1i64 };
    let ((x, y), (dx, dy)) = (world.size().map(|size| size.position(from)).unwrap_or_default(), way.offset());
    Target::at(world, i64::from(x) + dx * length, i64::from(y) + dy * length)
}

/// What is wrong with a move that is not legal.
fn obstacle(world: &World, from: Node, to: Target) -> String {
    let to = match to {
        _ if matches!(world, World::Jumps(jumps) if jumps.number(from) == 0) => {
            return "leaves a 0, which is a dead end".into();
        }
        Target::Node(node) if node == from => return "stays where it is".into(),
        Target::Node(node) => node,
        Target::Outside(..) | Target::NoCell(_) => return "leaves the maze".into(),
        Target::Unknown(_) => return "goes to a place that is not on the map".into(),
    };
    let Some(size) = world.size() else {
        let is_one_way = world.move_cost(to, from).is_some();
        return if is_one_way { "goes the wrong way on a one-way road" } else { "takes a road that is not there" }
            .into();
    };
    let (dx, dy) = size.span(from, to);
    let wraps = dx + 1 == size.width() && dy <= 1 && dx > 1 || dy + 1 == size.height() && dx == 0 && dy > 1;
    let cause = match world {
        World::Jumps(jumps) if dx == 0 || dy == 0 => {
            return format!("is a jump of {}, from a cell that says {}", dx + dy, jumps.number(from));
        }
        World::Jumps(_) => "is not along a row or a column",
        _ if wraps => "wraps round the edge of the maze",
        _ if dx.max(dy) > 1 => "leaps to a cell that is not a neighbour",
        _ if !world.is_open(to) => "enters a wall",
        _ if dx + dy == 1 => "goes through a wall",
        World::Tiles(tiles) if tiles.diagonal() != Default::default() => "cuts the corner of a wall",
        _ => "is diagonal",
    };
    cause.into()
}
