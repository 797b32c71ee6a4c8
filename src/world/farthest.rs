//! Endpoints that are far apart, with a path from the one to the other.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use super::{Arithmetic, Maze, Node, Space, World, with_space};

impl Maze {
    /// Moves the start and the goal far apart, but for those that the user has fixed. Says which it has moved.
    pub(crate) fn move_ends_apart(&mut self, [keeps_start, keeps_goal]: [bool; 2]) -> [bool; 2] {
        let fixed = [keeps_start.then_some(self.start), keeps_goal.then_some(self.goals[0])];
        let [start, goal] = self.world.farthest_ends(fixed);
        self.start = start.unwrap_or(self.start);
        goal.into_iter().for_each(|goal| self.goals = vec![goal]);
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
        let seed = with_space!(self, space => in_largest_part(space, |node| self.is_open(node)))?;
        let start = self.farthest_to(seed).unwrap_or(seed);
        Some((start, self.farthest_from(start)?))
    }

    /// The other node that costs most to reach from `start`, of those that can be reached.
    pub(crate) fn farthest_from(&self, start: Node) -> Option<Node> {
        with_space!(self, space => farthest(space, start, self.has_equal_moves()))
    }

    /// The other node that is farthest from `goal`, of those that can reach it. Where some moves are one-way this
    /// counts moves, which takes a quarter of the memory that their costs would.
    pub(crate) fn farthest_to(&self, goal: Node) -> Option<Node> {
        match self {
            Self::Graph(graph) if graph.edges().iter().any(|edge| edge.one_way) => {
                farthest(&Reversed::of(graph), goal, true)
            }
            Self::Jumps(jumps) => farthest(&Reversed::of(jumps), goal, true),
            _ => self.farthest_from(goal),
        }
    }
}

/// A space with every move turned round, at a cost of 1.
struct Reversed {
    /// Where each node's predecessors begin.
    starts: Vec<u32>,
    predecessors: Vec<Node>,
}

impl Reversed {
    fn of(space: &impl Space) -> Self {
        let nodes = 0..space.node_count() as Node;
        let mut starts = vec![0; nodes.len() + 1];
        nodes.clone().for_each(|from| space.moves(from, |to, _| starts[to as usize] += 1));
        (0..nodes.len()).for_each(|node| starts[node + 1] += starts[node]);
        let mut predecessors = vec![0; starts[nodes.len()] as usize];
        for from in nodes {
            space.moves(from, |to, _| {
                starts[to as usize] -= 1;
                predecessors[starts[to as usize] as usize] = from;
            });
        }
        Self { starts, predecessors }
    }
}

impl Space for Reversed {
    type Cost = u32;

    fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    fn moves(&self, from: Node, mut visit: impl FnMut(Node, u32)) {
        let range = self.starts[from as usize] as usize..self.starts[from as usize + 1] as usize;
        self.predecessors[range].iter().for_each(|&node| visit(node, 1));
    }
}

/// The root of the flood that meets the most moves, when each flood keeps out of the earlier ones.
fn in_largest_part(space: &impl Space, is_open: impl Fn(Node) -> bool) -> Option<Node> {
    let (mut seen, mut best) = (vec![false; space.node_count()], (0, None));
    for root in (0..space.node_count() as Node).filter(|&node| is_open(node)) {
        if !seen[root as usize] {
            let (moves, _) = flood(space, root, &mut seen);
            best = if moves > best.0 { (moves, Some(root)) } else { best };
        }
    }
    best.1
}

/// Breadth-first search. Gives the number of moves met, and the last node reached.
fn flood(space: &impl Space, root: Node, seen: &mut [bool]) -> (usize, Node) {
    let (mut queue, mut moves, mut last) = (VecDeque::from([root]), 0, root);
    seen[root as usize] = true;
    while let Some(node) = queue.pop_front() {
        last = node;
        space.moves(node, |next, _| {
            moves += usize::from(next != node);
            if !std::mem::replace(&mut seen[next as usize], true) {
                queue.push_back(next);
            }
        });
    }
    (moves, last)
}

fn farthest(space: &impl Space, root: Node, has_equal_moves: bool) -> Option<Node> {
    let last = match has_equal_moves {
        true => flood(space, root, &mut vec![false; space.node_count()]).1,
        false => last_by_cost(space, root),
    };
    (last != root).then_some(last)
}

/// The last node that Dijkstra's algorithm closes. The bits of costs sort as the costs do.
fn last_by_cost(space: &impl Space, root: Node) -> Node {
    let mut lowest = vec![f64::INFINITY; space.node_count()];
    lowest[root as usize] = 0.0;
    let (mut open, mut last) = (BinaryHeap::from([Reverse((0, root))]), root);
    while let Some(Reverse((bits, node))) = open.pop() {
        if bits == lowest[node as usize].to_bits() {
            last = node;
            space.moves(node, |next, step| {
                let cost = f64::from_bits(bits) + step.to_f64();
                if cost < lowest[next as usize] {
                    lowest[next as usize] = cost;
                    open.push(Reverse((cost.to_bits(), next)));
                }
            });
        }
    }
    last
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
