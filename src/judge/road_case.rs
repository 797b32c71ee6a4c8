//! A small road map, in a form that is easy to draw at random and cut down.

use rand::RngExt;
use rand::seq::SliceRandom;

use crate::world::{Edge, Graph, Maze, Names, Node, World};

/// The start, the goal, and the others. Lest a program lean on it, their order is not that of the alphabet, and some
/// contain others.
const NAMES: [&str; 24] = [
    "S", "G", "Oak", "Ash", "Ashby", "Yew", "Sale", "Box", "Gale", "Oakley", "Elm", "Bay", "Hazel", "Elmet", "Alder",
    "Maple", "Cedar", "Willow", "Birch", "Larch", "Holly", "Aspen", "Thorn", "Thornby",
];
const LETTERS: &str = "SGKAYEBTFLPCHRZMDWNJQVXU";
const START: Node = 0;
const GOAL: Node = 1;

/// What the nodes are called.
#[derive(Clone, Copy)]
pub(super) enum Naming {
    Words,
    Letters,
    /// From this one, which is the start's, to the goal's.
    Numbers(u32),
}

/// Both ends have a road, since a list of roads could not name them otherwise. No two roads join the same nodes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct RoadCase {
    /// Two indices of `NAMES` and a weight, in the order of the file.
    roads: Vec<(Node, Node, u32)>,
}

impl RoadCase {
    pub(super) fn random(nodes: usize, rng: &mut impl RngExt) -> Self {
        let nodes = nodes.min(NAMES.len()) as Node;
        // Weights that tie often, that sort otherwise as text, and that pass a careless infinity.
        let dearest = [3, 9, 9, 30, 30, 100_000][rng.random_range(0..6)];
        let mut pairs: Vec<(Node, Node)> = (0..nodes).flat_map(|to| (0..to).map(move |from| (from, to))).collect();
        loop {
            pairs.shuffle(rng);
            let count = rng.random_range(nodes.div_ceil(2)..=2 * nodes) as usize;
            let road = |&(a, b): &(Node, Node)| (a, b, rng.random_range(1..=dearest));
            if let Some(case) = Self::checked(pairs.iter().take(count).map(road).collect()) {
                return case.reordered(rng);
            }
        }
    }

    /// From roads such as `S Oak 1` that slashes part.
    pub(super) fn from_pattern(pattern: &str) -> Self {
        let node = |name: &str| NAMES.iter().position(|&known| known == name).map(|index| index as Node);
        let road = |road: &str| {
            let mut fields = road.split(' ');
            Some((node(fields.next()?)?, node(fields.next()?)?, fields.next()?.parse().ok()?))
        };
        Self { roads: pattern.split('/').map(road).collect::<Option<_>>().expect("a pattern lists roads") }
    }

    /// Keeps the cheaper of two roads between the same nodes. None if an end has no road.
    fn checked(given: Vec<(Node, Node, u32)>) -> Option<Self> {
        let mut roads = Vec::<(Node, Node, u32)>::new();
        for (from, to, weight) in given.into_iter().filter(|(from, to, _)| from != to) {
            match roads.iter_mut().find(|(a, b, _)| [(*a, *b), (*b, *a)].contains(&(from, to))) {
                Some(twin) => twin.2 = twin.2.min(weight),
                None => roads.push((from, to, weight)),
            }
        }
        let case = Self { roads };
        case.nodes().starts_with(&[START, GOAL]).then_some(case)
    }

    /// Ascending.
    fn nodes(&self) -> Vec<Node> {
        let mut nodes: Vec<Node> = self.roads.iter().flat_map(|&(from, to, _)| [from, to]).collect();
        nodes.sort_unstable();
        nodes.dedup();
        nodes
    }

    pub(super) fn node_count(&self) -> usize {
        self.nodes().len()
    }

    pub(super) fn maze_with(&self, naming: Naming, one_way: bool) -> Maze {
        let nodes = self.nodes();
        let number = |node: Node| nodes.partition_point(|&other| other < node) as Node;
        let edge = |&(from, to, weight): &(Node, Node, u32)| Edge {
            from: number(from),
            to: number(to),
            weight: weight.into(),
            one_way,
        };
        let name = |&node: &Node| match (naming, node as usize) {
            (Naming::Words, index) => NAMES[index].to_owned(),
            (Naming::Letters, index) => LETTERS[index..=index].to_owned(),
            (Naming::Numbers(first), _) if node == GOAL => (first + nodes.len() as u32 - 1).to_string(),
            (Naming::Numbers(first), _) => (first + number(node).saturating_sub(1)).to_string(),
        };
        let names = Names::Listed(nodes.iter().map(name).collect());
        let graph = Graph::new(names, None, self.roads.iter().map(edge).collect());
        Maze::new(World::Graph(graph), START, vec![GOAL]).expect("a case has both its ends")
    }

    pub(super) fn unweighted(&self) -> Self {
        Self { roads: self.roads.iter().map(|&(from, to, _)| (from, to, 1)).collect() }
    }

    /// The same map, with its lines in another order and some of them written from the other end.
    pub(super) fn reordered(&self, rng: &mut impl RngExt) -> Self {
        let mut roads = self.roads.clone();
        roads.shuffle(rng);
        roads.iter_mut().filter(|_| rng.random_bool(0.5)).for_each(|road| *road = (road.1, road.0, road.2));
        Self { roads }
    }

    /// The same map, with its last line first and each written from the other end.
    pub(super) fn reversed(&self) -> Self {
        Self { roads: self.roads.iter().rev().map(|&(from, to, weight)| (to, from, weight)).collect() }
    }

    /// With one road in place of another.
    pub(super) fn mutated(&self, rng: &mut impl RngExt) -> Self {
        let (mut roads, nodes) = (self.roads.clone(), self.nodes());
        let [from, to] = [(); 2].map(|()| nodes[rng.random_range(0..nodes.len())]);
        roads[rng.random_range(0..self.roads.len())] = (from, to, rng.random_range(1..=9));
        Self::checked(roads).unwrap_or_else(|| self.clone())
    }

    /// Each way to leave out a node, with its roads or by merging it into a neighbour.
    pub(super) fn smaller(&self) -> Vec<Self> {
        let without = |gone: Node| self.roads.iter().copied().filter(|road| road.0 != gone && road.1 != gone).collect();
        let merged = |(gone, kept): (Node, Node)| {
            let renamed = |node| if node == gone { kept } else { node };
            self.roads.iter().map(|&(from, to, weight)| (renamed(from), renamed(to), weight)).collect()
        };
        let neighbours = self.roads.iter().map(|&(from, to, _)| (from.max(to), from.min(to)));
        self.nodes().into_iter().map(without).chain(neighbours.map(merged)).filter_map(Self::checked).collect()
    }

    /// Each way to leave out a road, or to lower the weights.
    pub(super) fn plainer(&self) -> Vec<Self> {
        let indices = || 0..self.roads.len();
        let without = |gone: usize| indices().filter(|&index| index != gone).map(|index| self.roads[index]).collect();
        let reweighed = |weigh: &dyn Fn(usize, u32) -> u32| -> Vec<_> {
            self.roads.iter().enumerate().map(|(index, &(from, to, weight))| (from, to, weigh(index, weight))).collect()
        };
        let all = [u32::MAX, 100, 10, 2].map(|divisor| reweighed(&|_, weight| weight.div_ceil(divisor)));
        let one = |only: usize| reweighed(&|index, weight| if index == only { 1 } else { weight });
        let found = indices().map(without).chain(all).chain(indices().map(one));
        found.filter_map(Self::checked).filter(|case| case != self).collect()
    }
}
