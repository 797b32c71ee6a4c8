//! A maze as it is put to a program.

use std::collections::HashSet;
use std::path::Path;

use super::test_case::TestCase;
use crate::world::{Maze, Node, World};

/// A maze of more open cells or nodes than this is large.
const MOST_SMALL_CELLS: usize = 40;
const MOST_SMALL_NODES: usize = 8;

#[derive(Clone)]
pub(crate) struct Problem {
    pub(crate) maze: Maze,
    /// What the program is given.
    pub(crate) input: Vec<u8>,
    /// That of the file which holds the input.
    pub(crate) extension: String,
    /// That of the format or, for a teacher's own maze, of its file.
    pub(crate) name: String,
    pub(crate) category: Category,
    /// What it was written from; none for a teacher's own, which is never changed.
    pub(super) case: Option<TestCase>,
}

/// The kinds of maze that a score is given for. Each shows other bugs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    /// The shortest path only ever nears the goal, or has the fewest roads.
    Direct,
    Detour,
    Large,
    NoPath,
}

impl Category {
    pub(crate) const ALL: [Self; 4] = [Self::Direct, Self::Detour, Self::Large, Self::NoPath];

    pub(crate) fn name(self) -> &'static str {
        ["direct", "detour", "large", "no-path"][self as usize]
    }

    pub(super) fn of(maze: &Maze) -> Self {
        let (world, Some(best)) = (maze.world(), maze.shortest_path()) else { return Self::NoPath };
        let goal = best.nodes[best.moves()];
        let is_direct = || match world.size() {
            Some(size) => best.nodes.windows(2).all(|two| {
                let [(x, y), (next_x, next_y)] = [two[0], two[1]].map(|node| size.span(node, goal));
                next_x <= x && next_y <= y
            }),
            None => fewest_moves(maze) == best.moves(),
        };
        let most = if matches!(world, World::Graph(_)) { MOST_SMALL_NODES } else { MOST_SMALL_CELLS };
        match world.open_count() > most {
            true => Self::Large,
            false if is_direct() => Self::Direct,
            false => Self::Detour,
        }
    }
}

/// For a maze that has a path.
fn fewest_moves(maze: &Maze) -> usize {
    let wider =
        |reached: &HashSet<Node>| Some(reached.iter().flat_map(|&node| maze.world().neighbours(node)).collect());
    let layers = std::iter::successors(Some(HashSet::from([maze.start()])), wider);
    layers.take_while(|layer| !layer.iter().any(|&node| maze.is_goal(node))).count()
}

impl Problem {
    /// A teacher's own file, with the maze that it holds.
    pub(crate) fn of_file(file: &Path, input: Vec<u8>, maze: Maze) -> Self {
        let [name, extension] =
            [file.file_name(), file.extension()].map(|part| part.unwrap_or_default().to_string_lossy().into_owned());
        Self { category: Category::of(&maze), maze, input, extension, name, case: None }
    }

    /// The start and the goal, as `X,Y` or names.
    pub(crate) fn ends(&self) -> [String; 2] {
        [self.maze.start(), self.maze.goals()[0]].map(|node| self.maze.world().place(node))
    }

    /// How well an answer to it would show the way that a program prints; the lower the better. None if not at all.
    pub(super) fn doubt(&self) -> Option<u8> {
        let best = self.maze.shortest_path()?;
        let Some(size) = self.maze.world().size() else { return (best.moves() >= 2).then_some(0) };
        let (start, goal) = (size.position(self.maze.start()), size.position(best.nodes[best.moves()]));
        // Only a path that turns tells WASD from other letters, and only these ends tell x from y.
        let turns = start.0 != goal.0 && start.1 != goal.1 && best.moves() >= 3;
        let is_symmetric = start.0 == start.1 && goal.0 == goal.1 || start == (goal.1, goal.0);
        let is_cramped = size.width().min(size.height()) < 3 || best.moves() < 6;
        turns.then_some(2 * u8::from(is_cramped) + u8::from(is_symmetric))
    }
}
