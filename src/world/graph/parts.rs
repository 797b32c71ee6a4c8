//! What a road map is made of.

use super::restriction::{Restriction, RestrictionKind};
use crate::world::{LatLon, Node, Point, Projection, Streets};

/// A road, with a weight that is finite and not negative.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// Where it begins.
    pub from: Node,
    /// Where it ends.
    pub to: Node,
    /// What it costs to take.
    pub weight: f64,
    /// Whether it leads only from `from` to `to`.
    pub one_way: bool,
}

impl Edge {
    /// Its ends, in each order that it can be travelled.
    pub(crate) fn arcs(&self) -> impl Iterator<Item = [Node; 2]> + Clone + use<> {
        [[self.from, self.to], [self.to, self.from]].into_iter().take(if self.one_way { 1 } else { 2 })
    }
}

/// What a graph's file calls its nodes.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Names {
    Numbered {
        first: u32,
        count: u32,
    },
    /// All different, and exactly as written: pass one through `words::printable` before showing it.
    Listed(Vec<String>),
    /// Whole numbers with gaps, as OpenStreetMap has them, in ascending order.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    Ids(Vec<i64>),
}

impl Names {
    pub(crate) fn count(&self) -> usize {
        match self {
            Self::Numbered { count, .. } => *count as usize,
            Self::Listed(names) => names.len(),
            Self::Ids(ids) => ids.len(),
        }
    }

    pub(crate) fn of(&self, node: Node) -> String {
        match self {
            Self::Numbered { first, .. } => (u64::from(*first) + u64::from(node)).to_string(),
            Self::Listed(names) => names[node as usize].clone(),
            Self::Ids(ids) => ids[node as usize].to_string(),
        }
    }

    pub(crate) fn find(&self, name: &str) -> Option<Node> {
        match self {
            Self::Numbered { first, count } => name.parse::<u32>().ok()?.checked_sub(*first).filter(|n| n < count),
            Self::Listed(names) => names.iter().position(|each| each == name).map(|node| node as Node),
            Self::Ids(ids) => ids.binary_search(&name.parse().ok()?).ok().map(|node| node as Node),
        }
    }
}

/// All that a road map is made of. The rest of a `Graph` is worked out from it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct GraphParts {
    pub(crate) names: Names,
    /// One for each node. On a map of the globe they are projected, and so in metres.
    pub(crate) coordinates: Option<Vec<Point>>,
    pub(crate) edges: Vec<Edge>,
    /// A course's own h for each node, finite and not negative.
    pub(crate) estimates: Option<Vec<f64>>,
    /// What makes it a map of the globe.
    pub(crate) projection: Option<Projection>,
    pub(crate) streets: Streets,
    /// Whose data it is.
    pub(crate) credit: Option<String>,
    pub(crate) restrictions: Vec<Restriction>,
}

impl GraphParts {
    /// The edges must join named nodes.
    pub(crate) fn new(names: Names, edges: Vec<Edge>) -> Self {
        Self {
            names,
            coordinates: None,
            edges,
            estimates: None,
            projection: None,
            streets: Streets::default(),
            credit: None,
            restrictions: Vec::new(),
        }
    }

    /// Makes it a map of the globe, given a place for each node.
    pub(crate) fn place_on_globe(&mut self, places: Vec<LatLon>) {
        let projection = Projection::fitting(&places);
        self.coordinates = Some(places.into_iter().map(|place| projection.project(place)).collect());
        self.projection = Some(projection);
    }

    /// The same, and each road weighs the metres between its ends.
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(crate) fn measure_on_globe(&mut self, places: Vec<LatLon>) {
        self.edges
            .iter_mut()
            .for_each(|edge| edge.weight = places[edge.from as usize].metres_to(places[edge.to as usize]));
        self.place_on_globe(places);
    }

    /// A node with more than `MOST_AT_A_NODE` roads and restrictions, if one of them is a restriction.
    pub(crate) fn overloaded_node(&self) -> Option<Node> {
        let turns = self.restrictions.iter().filter(|each| each.kind != RestrictionKind::Local);
        let mut nodes = turns.flat_map(|each| each.nodes.iter().copied()).peekable();
        nodes.peek()?;
        let mut loads = vec![0; self.names.count()];
        let ends = self.edges.iter().flat_map(|edge| [edge.from, edge.to]);
        ends.chain(nodes.clone()).for_each(|node| loads[node as usize] += 1);
        nodes.find(|&node| loads[node as usize] > Restriction::MOST_AT_A_NODE)
    }
}
