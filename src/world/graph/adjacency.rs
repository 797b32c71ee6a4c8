use super::parts::Edge;
use crate::world::Node;

/// Each node's roads, side by side in one array.
#[derive(Clone, Debug)]
pub(crate) struct Adjacency {
    starts: Vec<u32>,
    roads: Vec<(Node, f64)>,
}

impl Adjacency {
    pub(super) fn new(node_count: usize, edges: &[Edge], reversed: bool) -> Self {
        let arcs = edges.iter().flat_map(|edge| {
            let (from, to) = if reversed { (edge.to, edge.from) } else { (edge.from, edge.to) };
            [(from, to, edge.weight), (to, from, edge.weight)].into_iter().take(if edge.one_way { 1 } else { 2 })
        });
        let mut starts = vec![0; node_count + 1];
        arcs.clone().for_each(|(from, ..)| starts[from as usize + 1] += 1);
        (0..node_count).for_each(|node| starts[node + 1] += starts[node]);
        let (mut next, mut roads) = (starts.clone(), vec![(0, 0.0); starts[node_count] as usize]);
        for (from, to, weight) in arcs {
            roads[next[from as usize] as usize] = (to, weight);
            next[from as usize] += 1;
        }
        Self { starts, roads }
    }

    pub(super) fn node_count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub(crate) fn of(&self, node: Node) -> &[(Node, f64)] {
        &self.roads[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
