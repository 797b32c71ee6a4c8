//! Places that a legal route is sure to join.

use super::Graph;
use crate::world::{Maze, Node, Space, World};

impl Graph {
    /// Whether each node is in the main network, where a legal route leads from any node to any other. The rest are
    /// islands, and one-way streets that the edge of the map has cut.
    pub(super) fn main_network(&self) -> &[bool] {
        self.main_network.get_or_init(|| {
            // The main network has most of the nodes, so one of a few is all but sure to be in it.
            const TRIES: usize = 16;
            let (count, mut largest) = (self.node_count(), (0, Vec::new()));
            for root in (0..count).step_by(count / TRIES + 1) {
                let network = self.network_of(root as Node);
                let size = network.iter().filter(|&&is_in| is_in).count();
                if size > largest.0 {
                    largest = (size, network);
                }
                if size * 2 > count {
                    break;
                }
            }
            largest.1.resize(count, false);
            largest.1
        })
    }

    /// The places with a route to `root` that can go on freely, and with a route from it.
    fn network_of(&self, root: Node) -> Vec<bool> {
        let approaches = self.approaches();
        let graph = approaches.map_or(self, |approaches| approaches.graph());
        let to_root = reached(graph.node_count(), root, &|node| graph.arrivals(node));
        let from_root = reached(graph.node_count(), root, &|node| graph.outgoing.of(node));
        let mut network = vec![false; self.node_count()];
        for node in (0..graph.node_count() as Node).filter(|&node| from_root[node as usize]) {
            let place = approaches.map_or(node, |approaches| approaches.place(node)) as usize;
            network[place] = to_root[place];
        }
        network
    }
}

fn reached<'a>(count: usize, root: Node, roads: &dyn Fn(Node) -> &'a [(Node, f64)]) -> Vec<bool> {
    let (mut is_reached, mut stack) = (vec![false; count], vec![root]);
    is_reached[root as usize] = true;
    while let Some(node) = stack.pop() {
        let ends = roads(node).iter().map(|road| road.0);
        stack.extend(ends.filter(|&end| !std::mem::replace(&mut is_reached[end as usize], true)));
    }
    is_reached
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Maze {
    /// Whether it is a map of real streets.
    pub(crate) fn is_town(&self) -> bool {
        matches!(self.world(), World::Graph(graph) if graph.projection().is_some()) && self.recipe().is_none()
    }

    /// A start and a goal that a route joins, some way apart and on named streets if there are any. None unless this
    /// is a town.
    pub(crate) fn new_trip(&self, seed: u64) -> Option<[Node; 2]> {
        /// The goal is the farthest of this many places.
        const GOALS: usize = 4;
        let World::Graph(graph) = self.world() else { return None };
        let points = graph.coordinates().filter(|_| self.is_town())?;
        let (network, index) = (graph.main_network(), graph.street_index());
        let joined: Vec<Node> = (0..points.len() as Node).filter(|&node| network[node as usize]).collect();
        let named: Vec<Node> = joined.iter().copied().filter(|&node| index.at(node).next().is_some()).collect();
        let mut places = if named.len() > GOALS { named } else { joined };
        let mut state = seed;
        let mut draw = || {
            // Knuth's linear congruential generator, whose high bits are the good ones.
            state =
                (state ^ state >> 29).wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (!places.is_empty()).then(|| places.swap_remove((state >> 32) as usize % places.len()))
        };
        let start = draw();
        let distance = |goal: Node| start.map_or(0.0, |start| points[start as usize].distance(points[goal as usize]));
        let goal = (0..GOALS).filter_map(|_| draw()).max_by(|&a, &b| distance(a).total_cmp(&distance(b)));
        Some(start.zip(goal).map_or([self.start(), self.goals()[0]], Into::into))
    }
}
