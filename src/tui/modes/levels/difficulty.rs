//! How hard a maze is for a person.

use std::collections::VecDeque;

use crate::world::{Maze, Node};

pub(super) struct Difficulty {
    /// Of the shortest path.
    pub(super) moves: u32,
    /// The places on it where there is another way to go.
    pub(super) decisions: u32,
    /// Each false turn counts 1, and twice the square root of its depth.
    pub(super) points: u32,
}

impl Difficulty {
    /// A false turn leads to the nodes that are nearer to it than to any other, and its depth is the farthest of them.
    pub(super) fn of(maze: &Maze) -> Option<Self> {
        let (world, path) = (maze.world(), maze.shortest_path()?.nodes);
        let mut is_reached = vec![false; world.node_count()];
        path.iter().for_each(|&node| is_reached[node as usize] = true);
        let mut onward = |from: Node| {
            let mut next = world.neighbours(from);
            next.retain(|&node| !std::mem::replace(&mut is_reached[node as usize], true));
            next
        };
        let (mut depths, mut queue, mut decisions) = (Vec::<u32>::new(), VecDeque::new(), 0);
        for &node in &path[..path.len() - 1] {
            let turns = onward(node);
            decisions += u32::from(!turns.is_empty());
            queue.extend(turns.iter().zip(depths.len()..).map(|(&node, turn)| (node, turn, 1)));
            depths.resize(depths.len() + turns.len(), 0);
        }
        while let Some((node, turn, depth)) = queue.pop_front() {
            depths[turn] = depth;
            queue.extend(onward(node).into_iter().map(|next| (next, turn, depth + 1)));
        }
        let points = depths.iter().map(|depth| 1 + (4 * depth).isqrt()).sum();
        Some(Self { moves: path.len() as u32 - 1, decisions, points })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{Diagonal, Size, Tiles, World};

    #[test]
    fn counts_decisions_and_the_depth_of_false_turns() {
        let rows = [".....", "#.#.#", "#.###", "#..##"];
        let is_open = |x: u32, y: u32| rows[y as usize].as_bytes()[x as usize] == b'.';
        let tiles = Tiles::from_fn(Size::new(5, 4).unwrap(), Diagonal::Never, |x, y| is_open(x, y).then_some(1.0));
        let found = Difficulty::of(&Maze::new(World::Tiles(tiles.unwrap()), 0, vec![4]).unwrap()).unwrap();
        // One turn is 4 deep, and the other 1.
        assert_eq!((found.moves, found.decisions, found.points), (4, 2, 5 + 3));
    }
}
