use super::{Graph, Node, Space};
use crate::collections::DisjointSet;

/// The lightest set of edges that joins all that can be joined: one tree for each component of a graph.
///
/// ```
/// let forest = hedgerow::minimum_spanning_tree(4, [(0, 1, 2.0), (2, 3, 0.5)]);
/// assert_eq!((forest.edges, forest.weight, forest.components), (vec![1, 0], 2.5, 2));
/// ```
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
#[cfg_attr(not(feature = "app"), allow(dead_code))]
pub(crate) fn spanning_forest(graph: &Graph) -> Forest {
    minimum_spanning_tree(graph.node_count() as u32, graph.edges().iter().map(|edge| (edge.from, edge.to, edge.weight)))
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn it_takes_the_edges_that_the_peer_takes() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for count in 1..200 {
            let mut below = |limit| random.next_u32() % limit;
            let edges: Vec<_> = (0..below(3 * count)).map(|_| (below(count), below(count), below(5))).collect();
            let ranked: Vec<_> =
                edges.iter().enumerate().map(|(i, e)| (e.0 as usize, e.1 as usize, (e.2, i))).collect();
            let (weights, taken): (Vec<u32>, Vec<usize>) =
                pathfinding::prelude::kruskal_indices(count as usize, ranked).map(|edge| edge.2).unzip();
            let forest = minimum_spanning_tree(count, edges.iter().map(|&(a, b, weight)| (a, b, weight.into())));
            assert_eq!(forest.components, count as usize - taken.len());
            assert_eq!((forest.edges, forest.weight), (taken, weights.iter().sum::<u32>().into()));
        }
    }

    #[test]
    fn senseless_edges_are_left_out() {
        assert_eq!(minimum_spanning_tree(2, [(0, 2, 1.0), (0, 1, f64::NAN), (1, 0, 3.0)]).edges, [2]);
    }
}
