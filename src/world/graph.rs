//! Road maps.

mod addresses;
mod adjacency;
mod legality;
mod parts;
mod restriction;
mod street_index;
mod trips;
mod turns;
mod wording;

use std::sync::{Arc, OnceLock};

pub(crate) use self::addresses::Address;
pub(crate) use self::adjacency::Adjacency;
pub use self::parts::Edge;
pub(crate) use self::parts::{GraphParts, Names};
pub(crate) use self::restriction::{Restriction, RestrictionKind};
use self::street_index::StreetIndex;
pub(crate) use self::turns::Places;
#[cfg(feature = "maps")]
pub(crate) use self::wording::are_weights_metres;
#[cfg(feature = "formats")]
pub(crate) use self::wording::metres_in_words;
use super::{LatLon, Node, Point, Projection, Revision, RoadClass, Space};
use crate::words;

/// A road map: named nodes joined by weighted roads, some of which may be one-way.
///
/// It may also forbid turns, as OpenStreetMap does. Its [`moves`](Space::moves) are then all its roads, and every
/// search of this crate keeps to the legal ones. A path may pass a node twice, as in going round the block.
#[derive(Clone, Debug)]
pub struct Graph {
    // Shared, so that the same map with another start costs no copy.
    parts: Arc<GraphParts>,
    outgoing: Arc<Adjacency>,
    incoming: Arc<OnceLock<Adjacency>>,
    #[cfg_attr(not(feature = "app"), allow(dead_code))]
    pub(super) layout: Arc<OnceLock<Vec<Point>>>,
    approaches: Arc<OnceLock<Approaches>>,
    street_index: Arc<OnceLock<StreetIndex>>,
    /// Whether each node is in the main network, where a legal route leads from any node to any other.
    main_network: Arc<OnceLock<Vec<bool>>>,
    /// The lowest weight for a unit of distance, which makes distance a bound whatever the weights measure.
    cost_of_distance: f64,
    pub(super) revision: Revision,
}

/// A map with restrictions, as an ordinary one in which every path is legal.
///
/// Its first nodes are the map's own, each as a place to start from. The others stand for a place as it is reached in
/// some way that limits the next move. So a goal is any of its nodes.
#[derive(Debug)]
pub(crate) struct Approaches {
    graph: Graph,
    places: Places,
}

impl Approaches {
    pub(crate) fn graph(&self) -> &Graph {
        &self.graph
    }

    pub(crate) fn places(&self) -> &Places {
        &self.places
    }

    pub(crate) fn place(&self, node: Node) -> Node {
        self.places.place(node)
    }

    pub(crate) fn nodes_at(&self, places: &[Node]) -> Vec<Node> {
        self.places.nodes_at(places)
    }
}

#[cfg_attr(not(feature = "app"), allow(dead_code))]
impl Graph {
    pub(crate) fn from_parts(parts: GraphParts) -> Self {
        let cost_of_distance =
            parts.coordinates.as_deref().map_or(0.0, |points| cost_of_distance(points, &parts.edges));
        let outgoing = Adjacency::new(parts.names.count(), &parts.edges, false);
        Self {
            parts: Arc::new(parts),
            outgoing: Arc::new(outgoing),
            incoming: Arc::default(),
            layout: Arc::default(),
            approaches: Arc::default(),
            street_index: Arc::default(),
            main_network: Arc::default(),
            cost_of_distance,
            revision: Revision::new(),
        }
    }

    /// Edges and coordinates must refer to exactly the named nodes.
    pub(crate) fn new(names: Names, coordinates: Option<Vec<Point>>, edges: Vec<Edge>) -> Self {
        Self::from_parts(GraphParts { coordinates, ..GraphParts::new(names, edges) })
    }

    pub(crate) fn parts(&self) -> &GraphParts {
        &self.parts
    }

    /// Lets `change` alter the parts, and works out the rest again.
    pub(crate) fn rebuild<T>(&mut self, change: impl FnOnce(&mut GraphParts) -> T) -> T {
        let shared = std::mem::replace(self, Self::new(Names::Listed(Vec::new()), None, Vec::new())).parts;
        let mut parts = Arc::unwrap_or_clone(shared);
        let outcome = change(&mut parts);
        *self = Self::from_parts(parts);
        outcome
    }

    /// A node's id or name, as its file writes it.
    pub fn name(&self, node: Node) -> String {
        self.parts.names.of(node)
    }

    /// The node with this id or name. Failing that, the name may be in another Unicode form, and `3.0` finds `3`.
    pub fn node(&self, name: &str) -> Option<Node> {
        let names = &self.parts.names;
        let in_another_form = || {
            let (Names::Listed(listed), wanted) = (names, words::canonical(name)) else { return None };
            listed.iter().position(|each| words::canonical(each) == wanted).map(|node| node as Node)
        };
        let whole = name.strip_suffix(".0").filter(|digits| digits.parse::<i64>().is_ok());
        names.find(name).or_else(in_another_form).or_else(|| names.find(whole?))
    }

    pub(crate) fn names(&self) -> &Names {
        &self.parts.names
    }

    /// The roads, in the order that they were given. A two-way road is there once.
    pub fn edges(&self) -> &[Edge] {
        &self.parts.edges
    }

    /// Where each node is, if the map says. On a map of the globe, x and y are metres east and north of its middle.
    pub fn coordinates(&self) -> Option<&[Point]> {
        self.parts.coordinates.as_deref()
    }

    /// The table of estimates, if the map has one: each node's h, as given.
    pub fn estimates(&self) -> Option<&[f64]> {
        self.parts.estimates.as_deref()
    }

    /// There must be one for each node, finite and not negative.
    pub(crate) fn set_estimates(&mut self, estimates: Option<Vec<f64>>) {
        Arc::make_mut(&mut self.parts).estimates = estimates;
        self.approaches = Arc::default();
    }

    /// None unless it is a map of the globe.
    pub(crate) fn projection(&self) -> Option<&Projection> {
        self.parts.projection.as_ref()
    }

    /// A node's latitude and longitude in degrees, on a map of the globe.
    pub fn lat_lon(&self, node: Node) -> Option<(f64, f64)> {
        let LatLon { lat, lon } = self.projection()?.unproject(*self.coordinates()?.get(node as usize)?);
        Some((lat, lon))
    }

    /// The straight-line distance, which on a map of the globe is along a great circle.
    pub(crate) fn distance(&self, a: Point, b: Point) -> f64 {
        self.projection().map_or_else(|| a.distance(b), |globe| globe.unproject(a).metres_to(globe.unproject(b)))
    }

    /// The name of the street that the road at this index of [`edges`](Self::edges) is part of, as its file writes it.
    pub fn street_name(&self, edge: usize) -> Option<&str> {
        Some(self.parts.streets.of(edge).name.as_str()).filter(|name| !name.is_empty())
    }

    /// How important the road at this index of `edges` is, if its file says.
    pub(crate) fn road_class(&self, edge: usize) -> Option<RoadClass> {
        self.parts.streets.of(edge).class
    }

    /// The credit that the map's data asks for wherever it is shown, such as `© OpenStreetMap contributors`.
    pub fn credit(&self) -> Option<&str> {
        self.parts.credit.as_deref()
    }

    /// What a picture says in its corner: whose data it is, or that its places are not the map's own.
    pub(crate) fn small_print(&self) -> Option<&str> {
        self.credit().or(self.coordinates().is_none().then_some("invented layout"))
    }

    /// What a unit of straight-line distance costs at least; 0 without coordinates.
    pub(crate) fn cost_of_distance(&self) -> f64 {
        self.cost_of_distance
    }

    /// The nodes with a road into `node`, and its weight.
    pub(crate) fn arrivals(&self, node: Node) -> &[(Node, f64)] {
        self.incoming.get_or_init(|| self.reversed()).of(node)
    }

    /// For each node, those with a road into it.
    pub(crate) fn reversed(&self) -> Adjacency {
        Adjacency::new(self.node_count(), self.edges(), true)
    }

    /// The map to search in place of this one, if this has restrictions.
    pub(crate) fn approaches(&self) -> Option<&Approaches> {
        let expand = || {
            let (parts, places) = turns::expand(&self.parts, &self.outgoing);
            Approaches { graph: Self::from_parts(parts), places }
        };
        (!self.parts.restrictions.is_empty()).then(|| self.approaches.get_or_init(expand))
    }

    fn street_index(&self) -> &StreetIndex {
        self.street_index.get_or_init(|| StreetIndex::new(&self.parts))
    }
}

impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl Space for Graph {
    type Cost = f64;

    fn node_count(&self) -> usize {
        self.outgoing.node_count()
    }

    #[inline]
    fn moves(&self, from: Node, mut visit: impl FnMut(Node, f64)) {
        for &(to, weight) in self.outgoing.of(from) {
            visit(to, weight);
        }
    }

    #[inline]
    fn bound(&self, from: Node, to: Node) -> f64 {
        match self.coordinates() {
            Some(points) if self.cost_of_distance > 0.0 => {
                points[from as usize].distance(points[to as usize]) * self.cost_of_distance
            }
            _ => 0.0,
        }
    }

    fn restricted(&self) -> Option<(Self, &dyn super::PlaceMap)> {
        self.approaches().map(|approaches| (approaches.graph.clone(), &approaches.places as _))
    }
}

impl super::PlaceMap for Places {
    fn place(&self, node: Node) -> Node {
        self.place(node)
    }

    fn nodes_at(&self, places: &[Node]) -> Vec<Node> {
        self.nodes_at(places)
    }
}

fn cost_of_distance(points: &[Point], edges: &[Edge]) -> f64 {
    // Rounding in long sums must not lift the bound over the true cost.
    const MARGIN: f64 = 1.0 - 1e-9;
    let ratios = edges.iter().map(|edge| edge.weight / points[edge.from as usize].distance(points[edge.to as usize]));
    ratios.filter(|ratio| ratio.is_finite()).reduce(f64::min).map_or(0.0, |lowest| lowest * MARGIN)
}
