//! Following a sequence of places or moves through a maze, as far as it is legal.

use crate::mark::places::Target;
use crate::mark::terms::Style;
use crate::world::{Direction, Maze, Node, World};

/// Why a walk is no path, whether or not it gets to a goal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Halt<'a> {
    /// No move leads there from the last node.
    Blocked(Target<'a>),
    /// It begins there, which is neither the start nor next to it.
    Astray(Target<'a>),
    /// A drawing marks this cell too, and the walk does not pass it.
    Stray(Node),
}

#[derive(Clone, Debug)]
pub(super) struct Attempt<'a> {
    /// The start, and each node after it that a legal move reached.
    pub(super) nodes: Vec<Node>,
    pub(super) halt: Option<Halt<'a>>,
    pub(super) names_start: bool,
    /// Whether its last place is a goal, legally reached or not.
    pub(super) names_goal: bool,
    /// How many places or moves are written.
    pub(super) length: usize,
    /// How many of its moves cannot be made, wherever they stand.
    pub(super) illegal: usize,
    /// How many could not be made even if there were no walls.
    pub(super) leaps: usize,
}

impl<'a> Attempt<'a> {
    fn at_start(maze: &Maze, length: usize) -> Self {
        let nodes = vec![maze.start()];
        Self { nodes, halt: None, names_start: false, names_goal: false, length, illegal: 0, leaps: 0 }
    }

    /// The start may be left out.
    pub(super) fn through(maze: &Maze, targets: &[Target<'a>]) -> Self {
        let (world, start) = (maze.world(), maze.start());
        let names_start = targets.first() == Some(&Target::Node(start));
        let names_goal = targets.last().and_then(|last| last.node()).is_some_and(|last| maze.is_goal(last));
        let mut attempt = Self { names_start, names_goal, ..Self::at_start(maze, targets.len()) };
        let mut last = Some(start);
        for (index, &to) in targets.iter().enumerate().skip(names_start.into()) {
            let ends = last.zip(to.node());
            let reached = ends.and_then(|(from, to)| arrival(world, from, to));
            last = reached.or(to.node());
            attempt.illegal += usize::from(reached.is_none());
            attempt.leaps += usize::from(reached.is_none() && !ends.is_some_and(|(from, to)| touch(world, from, to)));
            match (attempt.halt, reached) {
                (Some(_), _) => {}
                (None, Some(node)) => attempt.nodes.push(node),
                (None, None) if index == 0 && !is_beside(world, start, to) => attempt.halt = Some(Halt::Astray(to)),
                (None, None) => attempt.halt = Some(Halt::Blocked(to)),
            }
        }
        attempt
    }

    /// Each move has a number if one was written: how often it is made or, in a number maze, how far it goes.
    pub(super) fn by_moves(maze: &Maze, moves: &[(Direction, Option<u32>)]) -> Self {
        let (world, mut attempt) = (maze.world(), Self::at_start(maze, moves.len()));
        let is_jumping = matches!(world, World::Jumps(_));
        let steps = moves.iter().flat_map(|&(way, number)| match is_jumping {
            true => std::iter::repeat_n((way, number), 1),
            false => std::iter::repeat_n((way, None), number.unwrap_or(1) as usize),
        });
        // Counts could otherwise make a short line into a vast walk.
        for (way, length) in steps.take(moves.len() + 16 * world.node_count()) {
            let to = landing(world, attempt.last(), way, length);
            match to.node().filter(|&node| world.move_cost(attempt.last(), node).is_some()) {
                Some(node) => attempt.nodes.push(node),
                None => {
                    (attempt.halt, attempt.illegal) = (Some(Halt::Blocked(to)), 1);
                    break;
                }
            }
        }
        // Where it would end if there were no walls.
        let (x, y) = world.size().map(|size| size.position(maze.start())).unwrap_or_default();
        let (x, y) = moves.iter().fold((i64::from(x), i64::from(y)), |(x, y), &(way, number)| {
            let ((dx, dy), count) = (way.offset(), i64::from(number.unwrap_or(1)));
            (x + dx * count, y + dy * count)
        });
        let aims_at_goal = !is_jumping && Target::at(world, x, y).node().is_some_and(|end| maze.is_goal(end));
        attempt.names_goal = aims_at_goal || attempt.is_complete(maze);
        attempt
    }

    fn is_astray(&self) -> bool {
        matches!(self.halt, Some(Halt::Astray(_)))
    }

    /// Whether it runs from the start to a goal, legally or not.
    pub(super) fn joins_the_ends(&self) -> bool {
        self.names_goal && !self.is_astray()
    }

    /// How well its two ends agree with the maze's. A start that is left out counts for half.
    pub(super) fn fit(&self) -> u8 {
        u8::from(self.names_start) + u8::from(!self.is_astray()) + 2 * u8::from(self.names_goal)
    }

    /// Its legal moves less its illegal ones: how like a path it is.
    pub(super) fn likeness(&self) -> i64 {
        (self.length - usize::from(self.names_start)) as i64 - 2 * self.illegal as i64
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
    pub(super) fn explain_block(&self, world: &World, to: Target, style: Style) -> String {
        let [from_name, to_name] = [Target::Node(self.last()), to].map(|place| style.name(world, place));
        format!("move {}, from {from_name} to {to_name}, {}", self.moves() + 1, obstacle(world, self.last(), to))
    }
}

/// Where a legal move to a place ends. At a crossing, a place may stand for the cell below it.
fn arrival(world: &World, from: Node, to: Node) -> Option<Node> {
    let below = if let World::Shaped(shaped) = world { shaped.below(to) } else { None };
    [to].into_iter().chain(below).find(|&to| world.move_cost(from, to).is_some())
}

/// Whether two cells share a side.
fn touch(world: &World, from: Node, to: Node) -> bool {
    match world {
        World::Shaped(shaped) => shaped.has_wall(from, to).is_some(),
        World::Graph(_) | World::Jumps(_) => false,
        _ => world.size().is_some_and(|size| matches!(size.span(from, to), (0, 1) | (1, 0))),
    }
}

/// Whether a place is one that a first move, legal or not, could have aimed at.
fn is_beside(world: &World, start: Node, target: Target) -> bool {
    match world.size() {
        Some(_) => Direction::ALL.into_iter().any(|way| landing(world, start, way, None) == target),
        None => target.node().is_some_and(|node| touch(world, start, node)),
    }
}

/// Where a move on a grid would end if nothing were in its way.
fn landing<'a>(world: &World, from: Node, way: Direction, length: Option<u32>) -> Target<'a> {
    let own = if let World::Jumps(jumps) = world { jumps.number(from).into() } else { 1i64 };
    let ((x, y), (dx, dy)) = (world.size().map(|size| size.position(from)).unwrap_or_default(), way.offset());
    let length = length.map_or(own, i64::from);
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
        let cause = match world {
            World::Shaped(_) if !world.is_open(to) => "leaves the maze",
            World::Shaped(_) if touch(world, from, to) => "goes through a wall",
            World::Shaped(_) => "leaps to a cell that is not a neighbour",
            _ if world.move_cost(to, from).is_some() => "goes the wrong way on a one-way road",
            _ => "takes a road that is not there",
        };
        return cause.into();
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
