//! Endpoints that are far apart, with a path from the one to the other.

use super::distance_field::DistanceField;
use super::event::{Observer, Opening, Phase};
use super::expander::{AnyMoves, Expander, GridSteps};
use super::solvers::bfs::LayerQueue;
use crate::world::{Maze, Node, World};

impl Maze {
    /// Moves the start and the goal far apart, but for those that the user has fixed. Says which it has moved.
    pub(crate) fn move_ends_apart(&mut self, [keeps_start, keeps_goal]: [bool; 2]) -> [bool; 2] {
        let fixed = [keeps_start.then_some(self.start()), keeps_goal.then_some(self.goals()[0])];
        let [start, goal] = self.world().farthest_ends(fixed);
        let moved = start.map_or(Ok(()), |start| self.set_start(start));
        moved.and(goal.map_or(Ok(()), |goal| self.set_goals([goal]))).expect("a flood reaches only open nodes");
        [start.is_some(), goal.is_some()]
    }
}

impl World {
    /// A start and a goal for whichever of the two are not given, as far as can be from the other.
    pub(crate) fn farthest_ends(&self, given: [Option<Node>; 2]) -> [Option<Node>; 2] {
        match given {
            [None, None] => self.farthest_pair().unzip().into(),
            [Some(start), None] => [None, self.farthest_from(start)],
            [None, Some(goal)] => [self.farthest_to(goal), None],
            [Some(_), Some(_)] => [None, None],
        }
    }

    /// A start and a goal in the largest joined part, by a double sweep: the node farthest from anywhere, and the
    /// node farthest from that. In a maze without loops no pair is farther apart. None if there are no moves.
    pub(crate) fn farthest_pair(&self) -> Option<(Node, Node)> {
        let seed = match GridSteps::of(self) {
            Some(steps) => in_largest_part(self, steps),
            None => in_largest_part(self, AnyMoves::default()),
        }?;
        let start = self.farthest_to(seed).unwrap_or(seed);
        Some((start, self.farthest_from(start)?))
    }

    /// The other node that costs most to reach from `start`, of those that can be reached.
    pub(crate) fn farthest_from(&self, start: Node) -> Option<Node> {
        let last = if self.has_equal_moves() && self.approaches().is_none() {
            match GridSteps::of(self) {
                Some(steps) => last_reached(self, steps, &[start], self.node_count()),
                None => last_reached(self, AnyMoves::default(), &[start], self.node_count()),
            }
        } else {
            let field = DistanceField::away_from(self, &[start]);
            let others = (0..self.node_count() as Node).filter(|&node| node != start);
            others.filter_map(|node| Some((field.distance(node)?.to_bits(), node))).max()?.1
        };
        (last != start).then_some(last)
    }

    /// The other node that is farthest from `goal`, of those that can reach it. Where some moves are one-way, it is the
    /// farthest in moves.
    pub(crate) fn farthest_to(&self, goal: Node) -> Option<Node> {
        // The order settles ties, and so the default start of a file, which must stay as it is.
        let against = |world: &Self, goals: &[Node]| {
            last_reached(world, AnyMoves::backward(world).highest_first(), goals, self.node_count())
        };
        let last = match self.approaches() {
            Some(approaches) => against(&approaches.world(), &approaches.nodes_at(&[goal])),
            None if self.is_symmetric() || matches!(self, Self::Tiles(_)) => return self.farthest_from(goal),
            None => against(self, &[goal]),
        };
        (last != goal).then_some(last)
    }
}

/// Counts the moves that a search meets, but for those that lead nowhere else.
struct MovesMet(usize);

impl Observer for MovesMet {
    fn opened(&mut self, _: Opening) {
        self.0 += 1;
    }

    fn dropped(&mut self, opening: Opening) {
        self.0 += usize::from(opening.parent != Some(opening.node));
    }

    fn wants_every_successor(&self) -> bool {
        true
    }
}

/// Runs a breadth-first search to its end. Gives the moves that it met, and the last node below `count` that it took.
fn spread<E: Expander<World>>(world: &World, queue: &mut LayerQueue<E, E::Parent>, count: usize) -> (usize, Node) {
    let mut moves = MovesMet(0);
    let mut last = 0;
    while queue.len() > 0 {
        let node = queue.pop();
        last = if (node as usize) < count { node } else { last };
        queue.push_successors(world, node, |_| false, &mut moves);
    }
    (moves.0, last)
}

fn begun<E: Expander<World>>(world: &World, expander: E, roots: &[Node]) -> LayerQueue<E, E::Parent> {
    let mut queue = LayerQueue::new(expander, Phase::Forward);
    queue.begin(world, roots, &mut MovesMet(0));
    queue
}

fn last_reached(world: &World, expander: impl Expander<World>, roots: &[Node], count: usize) -> Node {
    spread(world, &mut begun(world, expander, roots), count).1
}

/// The root of the search that meets the most moves, when each search keeps out of the earlier ones.
fn in_largest_part(world: &World, expander: impl Expander<World>) -> Option<Node> {
    let mut queue = begun(world, expander, &[]);
    let (mut best, mut most) = (None, 0);
    for root in (0..world.node_count() as Node).filter(|&node| world.is_open(node)) {
        if !queue.parents.has_reached(root) {
            queue.add_root(root);
            let (moves, _) = spread(world, &mut queue, 0);
            if moves > most {
                (best, most) = (Some(root), moves);
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::world::{Edge, Graph, Names};

    fn map(count: u32, roads: impl IntoIterator<Item = (Node, Node, u8, bool)>) -> World {
        let edges =
            roads.into_iter().map(|(from, to, weight, one_way)| Edge { from, to, weight: weight.into(), one_way });
        World::Graph(Graph::new(Names::Numbered { first: 0, count }, None, edges.collect()))
    }

    /// By Floyd and Warshall.
    fn costs(world: &World) -> Vec<Vec<f64>> {
        let nodes = || 0..world.node_count();
        let direct = |a, b| if a == b { 0.0 } else { world.move_cost(a as Node, b as Node).unwrap_or(f64::INFINITY) };
        let mut costs: Vec<Vec<f64>> = nodes().map(|a| nodes().map(|b| direct(a, b)).collect()).collect();
        for (via, a, b) in nodes().flat_map(|via| nodes().flat_map(move |a| nodes().map(move |b| (via, a, b)))) {
            costs[a][b] = costs[a][b].min(costs[a][via] + costs[via][b]);
        }
        costs
    }

    #[test]
    fn an_island_is_passed_over() {
        let world = map(7, [(0, 1, 90, false), (4, 3, 1, true), (5, 4, 1, false), (6, 5, 2, false)]);
        assert_eq!(world.farthest_pair(), Some((6, 3)));
    }

    proptest! {
        #[test]
        fn a_tree_gives_its_diameter(branches in vec((any::<u32>(), 1..9u8), 1..12)) {
            let roads = (1..).zip(&branches).map(|(node, &(parent, weight))| (node, parent % node, weight, false));
            let world = map(branches.len() as u32 + 1, roads);
            let ((start, goal), costs) = (world.farthest_pair().unwrap(), costs(&world));
            prop_assert_eq!(costs[start as usize][goal as usize], costs.concat().into_iter().fold(0.0, f64::max));
        }

        #[test]
        fn the_ends_are_joined_if_any_are(roads in vec((0..8u32, 0..8u32, 1..4u8, any::<bool>()), 0..12)) {
            let world = map(8, roads.clone());
            match world.farthest_pair() {
                Some((start, goal)) => prop_assert!(start != goal && costs(&world)[start as usize][goal as usize] < 99.0),
                None => prop_assert!(roads.iter().all(|road| road.0 == road.1)),
            }
        }
    }
}
