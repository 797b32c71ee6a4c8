//! Making a road map in memory.

use std::collections::HashMap;

use super::{Edge, Graph, GraphParts, MAX_NODES, Names, Node, Point, Restriction, RestrictionKind};
use crate::words;

/// Numbers are kept below this, so that their sums and squares stay finite.
const LARGEST: f64 = 1e100;

/// Makes a road map, a node and a road at a time.
///
/// ```
/// use hedgerow::{GraphBuilder, shortest_path};
///
/// let mut map = GraphBuilder::new();
/// let [mill, ford, quay] = ["Mill", "Ford", "Quay"].map(|name| map.add_node(name));
/// map.add_edge(mill, ford, 4.0)?;
/// map.add_edge(ford, quay, 3.0)?;
/// map.add_one_way_edge(quay, mill, 5.0)?;
/// for (node, x, y) in [(mill, 0.0, 0.0), (ford, 4.0, 0.0), (quay, 4.0, 3.0)] {
///     map.set_coordinates(node, x, y)?;
/// }
/// let graph = map.build()?;
///
/// assert_eq!(shortest_path(&graph, mill, quay).map(|path| path.cost), Some(7.0));
/// assert_eq!(shortest_path(&graph, quay, mill).map(|path| path.cost), Some(5.0));
/// assert_eq!(graph.edges().iter().filter(|edge| edge.one_way).count(), 1);
/// # Ok::<(), hedgerow::GraphError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct GraphBuilder {
    nodes: HashMap<String, Node>,
    coordinates: Vec<Option<Point>>,
    estimates: Vec<Option<f64>>,
    edges: Vec<Edge>,
    restrictions: Vec<Restriction>,
}

/// Why a road map cannot be made as asked.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum GraphError {
    /// The number did not come from [`GraphBuilder::add_node`].
    #[error("there is no node {0}; add it first")]
    NoSuchNode(Node),
    /// A weight or an estimate is negative, NaN, or 1e100 or more.
    #[error("{0:?} cannot be a weight or an estimate; give a number from 0 to below 1e100")]
    BadCost(f64),
    /// A coordinate is NaN, or 1e100 or more from 0.
    #[error("{0:?} cannot be a coordinate; give a number between -1e100 and 1e100")]
    BadCoordinate(f64),
    /// Some nodes have coordinates, and the one with this name has none.
    #[error("the node {} has no coordinates; give them to all nodes or to none", words::printable(.0))]
    MissingCoordinates(String),
    /// Some nodes have an estimate, and the one with this name has none.
    #[error("the node {} has no estimate; give one to all nodes or to none", words::printable(.0))]
    MissingEstimate(String),
    /// There are no nodes, or more than 2^26.
    #[error("a road map has from 1 to {MAX_NODES} nodes, and this has {0}")]
    NodeCount(usize),
    /// A forbidden route has fewer than three nodes.
    #[error("a forbidden route has three nodes or more; to close one road, leave it out")]
    ShortRoute,
    /// The node with this name is on a forbidden route, and has more than 256 roads and such routes.
    #[error("the node {} is past the limit of {} roads and restrictions", words::printable(.0), Restriction::MOST_AT_A_NODE)]
    TooManyRestrictions(String),
}

impl GraphBuilder {
    /// A map with no nodes.
    pub fn new() -> Self {
        Self::default()
    }

    /// The node with this name, which is added if it is new. Nodes are numbered from 0 as they are added.
    pub fn add_node(&mut self, name: &str) -> Node {
        let next = self.nodes.len() as Node;
        self.nodes.get(name).copied().unwrap_or_else(|| *self.nodes.entry(name.to_owned()).or_insert(next))
    }

    /// Adds a two-way road.
    pub fn add_edge(&mut self, from: Node, to: Node, weight: f64) -> Result<(), GraphError> {
        self.push(Edge { from, to, weight, one_way: false })
    }

    /// Adds a road that leads only from `from` to `to`.
    pub fn add_one_way_edge(&mut self, from: Node, to: Node, weight: f64) -> Result<(), GraphError> {
        self.push(Edge { from, to, weight, one_way: true })
    }

    /// Forbids a path to pass these nodes one after another, as in `[from, via, to]` for a turn. A path then turns
    /// back only at a junction or a dead end.
    pub fn forbid_route(&mut self, nodes: &[Node]) -> Result<(), GraphError> {
        nodes.iter().try_for_each(|&node| self.known(node).map(drop))?;
        if nodes.len() < 3 {
            return Err(GraphError::ShortRoute);
        }
        self.restrictions.push(Restriction { kind: RestrictionKind::No, nodes: nodes.to_vec() });
        Ok(())
    }

    /// Places a node, with y growing upwards. A* is guided by coordinates in any unit, if every node has them.
    pub fn set_coordinates(&mut self, node: Node, x: f64, y: f64) -> Result<(), GraphError> {
        let coordinate =
            |value: f64| if value.abs() < LARGEST { Ok(value) } else { Err(GraphError::BadCoordinate(value)) };
        let (node, point) = (self.known(node)?, Point { x: coordinate(x)?, y: coordinate(y)? });
        set(&mut self.coordinates, node, point);
        Ok(())
    }

    /// Gives a node its entry in the table of estimates: the h of a textbook's exercise.
    pub fn set_estimate(&mut self, node: Node, estimate: f64) -> Result<(), GraphError> {
        let (node, estimate) = (self.known(node)?, cost(estimate)?);
        set(&mut self.estimates, node, estimate);
        Ok(())
    }

    /// The finished map.
    pub fn build(self) -> Result<Graph, GraphError> {
        let count = self.nodes.len();
        if !(1..=MAX_NODES).contains(&count) {
            return Err(GraphError::NodeCount(count));
        }
        let mut names = vec![String::new(); count];
        self.nodes.into_iter().for_each(|(name, node)| names[node as usize] = name);
        let coordinates = all_or_none(&self.coordinates, &names).map_err(GraphError::MissingCoordinates)?;
        let estimates = all_or_none(&self.estimates, &names).map_err(GraphError::MissingEstimate)?;
        let roads = GraphParts::new(Names::Listed(names), self.edges);
        let parts = GraphParts { coordinates, estimates, restrictions: self.restrictions, ..roads };
        match parts.overloaded_node() {
            Some(node) => Err(GraphError::TooManyRestrictions(parts.names.of(node))),
            None => Ok(Graph::from_parts(parts)),
        }
    }

    fn push(&mut self, edge: Edge) -> Result<(), GraphError> {
        self.known(edge.from).and(self.known(edge.to))?;
        self.edges.push(Edge { weight: cost(edge.weight)?, ..edge });
        Ok(())
    }

    fn known(&self, node: Node) -> Result<usize, GraphError> {
        Some(node as usize).filter(|&index| index < self.nodes.len()).ok_or(GraphError::NoSuchNode(node))
    }
}

/// -0 becomes 0, since the solvers sort costs by their bits.
fn cost(value: f64) -> Result<f64, GraphError> {
    if (0.0..LARGEST).contains(&value) { Ok(value.abs()) } else { Err(GraphError::BadCost(value)) }
}

fn set<T: Clone>(values: &mut Vec<Option<T>>, node: usize, value: T) {
    values.resize(values.len().max(node + 1), None);
    values[node] = Some(value);
}

/// The error is the name of the first node that has no value, if others have.
fn all_or_none<T: Copy>(values: &[Option<T>], names: &[String]) -> Result<Option<Vec<T>>, String> {
    let value = |(node, name): (usize, &String)| values.get(node).copied().flatten().ok_or_else(|| name.clone());
    (!values.is_empty()).then(|| names.iter().enumerate().map(value).collect()).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_refused_leaves_the_map_as_it_was() {
        let mut map = GraphBuilder::new();
        assert_eq!(map.clone().build(), Err(GraphError::NodeCount(0)));
        let [a, b, again] = ["a", "b", "a"].map(|name| map.add_node(name));
        assert_eq!([a, b, again], [0, 1, 0]);
        assert_eq!(map.add_edge(a, 2, 1.0), Err(GraphError::NoSuchNode(2)));
        assert_eq!(map.set_estimate(Node::MAX, 1.0), Err(GraphError::NoSuchNode(Node::MAX)));
        for bad in [-1e300, f64::NAN, f64::INFINITY] {
            assert!(map.add_one_way_edge(a, b, bad).is_err() && map.set_estimate(a, bad).is_err());
            assert!(map.set_coordinates(a, 0.0, bad).is_err());
        }
        let graph = map.build().unwrap();
        assert_eq!((graph.edges(), graph.coordinates(), graph.estimates()), (&[][..], None, None));
    }

    #[test]
    fn estimates_and_coordinates_are_for_all_nodes_or_none() {
        let mut map = GraphBuilder::new();
        let [a, b] = ["a", "b"].map(|name| map.add_node(name));
        map.set_estimate(a, 3.0).unwrap();
        assert_eq!(map.clone().build(), Err(GraphError::MissingEstimate("b".into())));
        map.set_estimate(b, 0.0).unwrap();
        assert_eq!(map.clone().build().unwrap().estimates(), Some(&[3.0, 0.0][..]));
        map.set_coordinates(b, 1.0, 2.0).unwrap();
        assert_eq!(map.build(), Err(GraphError::MissingCoordinates("a".into())));
    }
}
