//! The shape of a maze, in a few figures.

use super::{Node, Space, World, with_space};
use crate::collections::DisjointSet;
use crate::progress::{Cancelled, Progress};

/// One-way moves count as passages like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Survey {
    /// Nodes with one passage.
    pub(crate) dead_ends: usize,
    /// Nodes with three or more.
    pub(crate) junctions: usize,
    /// How many passages could go without parting anything.
    pub(crate) loops: usize,
    /// Parts that no passage joins.
    pub(crate) regions: usize,
}

impl Survey {
    pub(crate) fn of(world: &World, progress: &Progress) -> Result<Self, Cancelled> {
        let count = world.node_count();
        let (mut passages, mut sets, mut loops) = (vec![0u8; count], DisjointSet::new(count as Node), 0);
        let mut join = |a: Node, b: Node| {
            [a, b].into_iter().for_each(|end| passages[end as usize] = passages[end as usize].saturating_add(1));
            loops += usize::from(!sets.union(a, b));
        };
        if let World::Graph(graph) = world {
            let mut pairs: Vec<_> = graph.edges().iter().map(|e| (e.from.min(e.to), e.from.max(e.to))).collect();
            pairs.sort_unstable();
            pairs.dedup();
            pairs.into_iter().filter(|(a, b)| a != b).for_each(|(a, b)| join(a, b));
        } else {
            let is_one_way =
                |from: Node, to: Node| matches!(world, World::Jumps(_)) && world.move_cost(to, from).is_none();
            for from in 0..count as Node {
                if from % (1 << 16) == 0 {
                    progress.report(from.into(), count as u64)?;
                }
                with_space!(world, space => space.moves(from, |to, _| if from < to || is_one_way(from, to) {
                    join(from, to);
                }));
            }
        }
        Ok(Self {
            dead_ends: passages.iter().filter(|&&count| count == 1).count(),
            junctions: passages.iter().filter(|&&count| count >= 3).count(),
            loops,
            regions: sets.set_count() - (count - world.open_count()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::world::{Diagonal, Jumps, Size, Tiles, Walls};

    fn survey(world: World) -> [usize; 4] {
        let found = Survey::of(&world, &Progress::default()).unwrap();
        [found.dead_ends, found.junctions, found.loops, found.regions]
    }

    #[test]
    fn counts_dead_ends_junctions_loops_and_regions() {
        let (size, wall) = (Size::new(3, 3).unwrap(), Tiles::BLOCKED);
        assert_eq!(survey(World::Walls(Walls::open(size))), [0, 5, 4, 1]);
        assert_eq!(survey(World::Walls(Walls::closed(size))), [0, 0, 0, 9]);
        let tiles = Tiles::new(size, vec![1, 1, 1, wall, 1, wall, 1, wall, wall], Diagonal::Never);
        assert_eq!(survey(World::Tiles(tiles)), [3, 1, 0, 2]);
        assert_eq!(survey(World::Jumps(Jumps::new(Size::new(3, 1).unwrap(), vec![1, 1, 2]))), [0, 0, 1, 1]);
    }
}
