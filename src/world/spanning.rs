use super::{Graph, Node, Space};
use crate::collections::DisjointSet;

/// The lightest set of edges that joins all that can be joined: one tree for each component of a graph.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Forest {
    /// Positions in the graph's list of edges, in the order that Kruskal's algorithm takes them.
    pub edges: Vec<usize>,
    /// The sum of their weights.
    pub weight: f64,
    /// How many trees there are; 1 if the graph is connected.
    pub components: usize,
}

/// The minimum spanning tree, or forest, of the nodes `0..node_count`, by Kruskal's algorithm.
///
/// Each edge is two nodes and a weight, and has no direction. Of equal weights, the earlier edge is tried first.
///
/// ```
/// let edges = [(0, 1, 4.0), (1, 2, 1.0), (0, 2, 2.0)];
/// let tree = hedgerow::minimum_spanning_tree(3, edges);
/// assert_eq!(tree.edges, [1, 2]);
/// assert_eq!((tree.weight, tree.components), (3.0, 1));
/// ```
///
/// An edge is left out if its weight is NaN or one of its nodes is not below `node_count`.
pub fn minimum_spanning_tree(node_count: u32, edges: impl IntoIterator<Item = (Node, Node, f64)>) -> Forest {
    let usable = |&(_, (a, b, weight)): &(usize, (Node, Node, f64))| a.max(b) < node_count && !weight.is_nan();
    let mut edges: Vec<_> = edges.into_iter().enumerate().filter(usable).collect();
    // Adding zero makes -0 equal to 0.
    edges.sort_unstable_by(|(i, a), (j, b)| (a.2 + 0.0).total_cmp(&(b.2 + 0.0)).then(i.cmp(j)));
    let mut sets = DisjointSet::new(node_count);
    edges.retain(|&(_, (a, b, _))| sets.union(a, b));
    Forest {
        weight: edges.iter().fold(0.0, |sum, (_, edge)| sum + edge.2),
        edges: edges.into_iter().map(|(index, _)| index).collect(),
        components: sets.set_count(),
    }
}

/// The forest of a road map, whose one-way roads count as two-way. It indexes `Graph::edges`.
pub(crate) fn spanning_forest(graph: &Graph) -> Forest {
    minimum_spanning_tree(graph.node_count() as u32, graph.edges().iter().map(|edge| (edge.from, edge.to, edge.weight)))
}
