//! Where a maze starts and ends: as the user says, else as the file marks, else at its openings, else at its ends.

use super::markers::{Clue, Markers};
use super::{Flag, Notes, ParseError, ReadErrorKind, ReadOptions, map_ends};
use crate::world::{Endpoint, Graph, GraphParts, Maze, Node, Original, Recipe, Size, World};

/// What a reader finds.
pub(super) struct Draft {
    pub(super) world: World,
    pub(super) markers: Markers,
    /// In line art, the cell inside each gap of the border, in reading order.
    pub(super) gaps: Vec<Node>,
    pub(super) recipe: Option<Recipe>,
    /// Whether the default endpoints are far apart and joined, and not the first and the last node.
    pub(super) has_far_ends: bool,
    /// What else the user may call each node; empty if nothing.
    pub(super) aliases: Vec<String>,
    /// The start and the goal, with their reasons, where the reader has settled them and heeded the options in doing so.
    pub(super) chosen: [Option<(Node, &'static str)>; 2],
    pub(super) original: Option<Original>,
}

impl Draft {
    pub(super) fn new(world: World, markers: Markers) -> Self {
        let (gaps, aliases) = (Vec::new(), Vec::new());
        Self { world, markers, gaps, recipe: None, has_far_ends: false, aliases, chosen: [None; 2], original: None }
    }

    /// A road map whose nodes are in no order that means anything.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(super) fn of_map(map: GraphParts) -> Self {
        Self { has_far_ends: true, ..Self::new(World::Graph(Graph::from_parts(map)), Markers::default()) }
    }

    /// The maze, and the rules that chose its start and its goal.
    pub(super) fn into_maze(
        self,
        options: &ReadOptions,
        notes: &Notes,
    ) -> Result<(Maze, [&'static str; 2]), ParseError> {
        let Self { world, markers, gaps, recipe, has_far_ends, aliases, chosen, original } = self;
        let locate = |role, place| map_ends::locate(&world, &aliases, role, place, notes);
        let Markers { start, goals, reason, rivals, clue, .. } = markers;
        let offer_rivals = |error: ParseError, end: usize| {
            rivals[end].iter().fold(error, |error, &node| {
                error.offer(format!("the mark at {}", world.place(node)), [END_FLAGS[end](world.place(node))])
            })
        };
        let start = match (chosen[0], &options.from) {
            (Some((start, reason)), _) => (vec![start], reason),
            (None, Some(place)) => (vec![locate(Endpoint::Start, place)?], "--from"),
            (None, None) => (Vec::from_iter(start.map_err(|error| offer_rivals(error, 0))?), reason),
        };
        let mut goals = match (chosen[1], &options.to) {
            (Some((goal, reason)), _) => (vec![goal], reason),
            (None, Some(place)) => (vec![locate(Endpoint::Goal, place)?], "--to"),
            (None, None) => (goals.map_err(|error| offer_rivals(error, 1))?, reason),
        };
        goals.0.sort_unstable();
        let is_textbook = options.textbook_ends || options.estimates.is_some();
        let rules = Rules { world: &world, gaps: &gaps, is_textbook, has_far_ends };
        let [(start, start_reason), (goals, goal_reason)] = match clue.filter(|_| !options.farthest_ends) {
            Some(clue) => rules.follow(clue, [start, goals])?,
            None => rules.complete([start, goals])?,
        };
        let start = start[0];
        let maze = Maze::new(world, start, goals)?.with_original(original);
        Ok((if let Some(recipe) = recipe { maze.with_recipe(recipe) } else { maze }, [start_reason, goal_reason]))
    }
}

/// The start and the goals, each with the rule that chose it. An end without a node is still open.
type Ends = [(Vec<Node>, &'static str); 2];

const END_FLAGS: [fn(String) -> Flag; 2] = [Flag::From, Flag::To];

/// What chooses the ends that neither the user nor a marker gives.
struct Rules<'a> {
    world: &'a World,
    gaps: &'a [Node],
    is_textbook: bool,
    has_far_ends: bool,
}

impl Rules<'_> {
    fn complete(&self, mut ends: Ends) -> Result<Ends, ParseError> {
        let has_names = self.is_textbook || !map_ends::named(self.world, [None; 2]).contains(&None);
        let rules: [(bool, map_ends::Rule, _); 2] =
            [(has_names, map_ends::named, "by name"), (self.has_far_ends, World::farthest_ends, "farthest")];
        for (_, rule, reason) in rules.into_iter().filter(|rule| rule.0) {
            let found = rule(self.world, ends.each_ref().map(|end| end.0.first().copied()));
            for (end, node) in ends.iter_mut().zip(found).filter(|(end, _)| end.0.is_empty()) {
                *end = (Vec::from_iter(node), reason);
            }
        }
        for (end, role) in [Endpoint::Start, Endpoint::Goal].into_iter().enumerate() {
            if ends[end].0.is_empty() {
                let no_floor = || ParseError::new("every tile is a wall").of_kind(ReadErrorKind::Endpoint);
                let chosen = Defaults::new(self.world, self.gaps).choose(role, &ends[1 - end].0);
                ends[end] = chosen.map(|(node, reason)| (vec![node], reason)).ok_or_else(no_floor)?;
            }
        }
        Ok(ends)
    }

    /// Takes the ends that a clue gives if there is no doubt of them, and otherwise offers each that it may give.
    fn follow(&self, clue: Clue, given: Ends) -> Result<Ends, ParseError> {
        let nodes = |ends: &Ends| ends.clone().map(|end| end.0);
        let usual = self.complete(given.clone())?;
        let open = || (0..2).filter(|&end| given[end].0.is_empty());
        let mut readings: Vec<(&str, Ends)> = Vec::new();
        'hints: for hint in &clue.hints {
            let mut ends = given.clone();
            for (end, place) in open().filter_map(|end| Some((end, hint.places[end].as_ref()?))) {
                let Ok(node) = self.world.locate(Endpoint::Start, place) else { continue 'hints };
                ends[end] = (vec![node], "stated");
            }
            let ends = self.complete(ends)?;
            if nodes(&ends) == nodes(&usual) {
                return Ok(usual);
            } else if readings.iter().all(|(_, other)| nodes(other) != nodes(&ends)) {
                readings.push((&hint.meaning, ends));
            }
        }
        if clue.is_statement && readings.len() == 1 {
            return Ok(readings.remove(0).1);
        } else if open().next().is_none() {
            return Ok(usual);
        } else if !clue.is_statement || readings.is_empty() {
            readings.push(("the usual ends", usual));
        }
        let flags = |ends: &Ends| Vec::from_iter(open().map(|end| END_FLAGS[end](self.world.place(ends[end].0[0]))));
        let error = clue.error.of_kind(ReadErrorKind::Endpoint);
        Err(readings.iter().fold(error, |error, (meaning, ends)| error.offer(*meaning, flags(ends))))
    }
}

/// Whether a file without markers would give this maze its endpoints.
pub(super) fn are_default(maze: &Maze) -> bool {
    is_default(maze, Endpoint::Start, &[]) && is_default(maze, Endpoint::Goal, &[maze.start()])
}

/// Whether one endpoint is where it would fall once the nodes in `taken` have the other role.
pub(super) fn is_default(maze: &Maze, role: Endpoint, taken: &[Node]) -> bool {
    let wanted = if role == Endpoint::Start { &[maze.start()] } else { maze.goals() };
    Defaults::new(maze.world(), &[]).choose(role, taken).is_some_and(|(node, _)| wanted == [node])
}

/// The cells of the border, clockwise from the top left.
pub(super) fn ring(size: Size) -> impl Iterator<Item = Node> {
    let (right, bottom) = (size.width() - 1, size.height() - 1);
    let out = (0..=right).map(|x| (x, 0)).chain((1..=bottom).map(move |y| (right, y)));
    let back = (0..right).rev().map(move |x| (x, bottom)).chain((1..bottom).rev().map(|y| (0, y)));
    out.chain(back.filter(move |_| right > 0 && bottom > 0)).map(move |(x, y)| size.at(x, y))
}

/// Whether most of the border is wall.
pub(super) fn has_outer_wall(size: Size, is_open: impl Fn(Node) -> bool) -> bool {
    let (open, all) = ring(size).fold((0, 0), |(open, all), tile| (open + u32::from(is_open(tile)), all + 1));
    open * 3 <= all
}

struct Defaults<'a> {
    world: &'a World,
    /// Each open cell of the border in reading order, and the number of the opening that it is part of.
    doors: Vec<(Node, u32)>,
    /// Whether there is an outer wall with just two ways through it.
    has_two_doors: bool,
}

impl<'a> Defaults<'a> {
    fn new(world: &'a World, gaps: &[Node]) -> Self {
        let World::Tiles(tiles) = world else {
            return Self {
                world,
                doors: gaps.iter().map(|&cell| (cell, cell)).collect(),
                has_two_doors: gaps.len() == 2,
            };
        };
        let (size, mut doors, mut count, mut was_open) = (tiles.size(), Vec::new(), 0, false);
        for tile in ring(size) {
            let is_open = tiles.is_open(tile);
            count += u32::from(is_open && !was_open);
            doors.extend(is_open.then_some((tile, count)));
            was_open = is_open;
        }
        let wraps = was_open && tiles.is_open(0) && count > 1 && size.width().min(size.height()) > 1;
        if wraps {
            doors.iter_mut().filter(|(_, opening)| *opening == count).for_each(|(_, opening)| *opening = 1);
        }
        doors.sort_unstable();
        let has_two_doors = count - u32::from(wraps) == 2 && has_outer_wall(size, |tile| tiles.is_open(tile));
        Self { world, doors, has_two_doors }
    }

    /// `taken` holds the other endpoint, in ascending order.
    fn choose(&self, role: Endpoint, taken: &[Node]) -> Option<(Node, &'static str)> {
        let is_taken = |node: &Node| taken.binary_search(node).is_ok();
        let is_free =
            |&&(_, opening): &&(Node, u32)| !self.doors.iter().any(|(node, other)| *other == opening && is_taken(node));
        let (first, last) = (self.doors.first().map(|door| (door, "first opening")), self.doors.last());
        let last = last.map(|door| (door, "last opening"));
        let (usual, other) = if role == Endpoint::Start { (first, last) } else { (last, first) };
        let mut choices = usual.into_iter().chain(other.filter(|_| self.has_two_doors));
        if let Some((&(node, _), reason)) = choices.find(|(door, _)| is_free(door)) {
            return Some((node, reason));
        }
        let open = (0..self.world.node_count() as Node).filter(|&node| self.world.is_open(node));
        let mut free = open.clone().filter(|node| !is_taken(node));
        let node = if role == Endpoint::Start { free.next() } else { free.next_back() };
        let reasons = match self.world {
            World::Graph(_) => ["first node", "last node"],
            World::Tiles(_) => ["first open cell", "last open cell"],
            _ => ["first cell", "last cell"],
        };
        Some((node.or(taken.first().copied())?, reasons[usize::from(role == Endpoint::Goal)]))
    }
}
