use std::sync::{Arc, OnceLock};

use super::{LatLon, Node, Point, Projection, Revision, RoadClass, Space, Streets};
use crate::words;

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
}

impl GraphParts {
    /// The edges must join named nodes.
    pub(crate) fn new(names: Names, edges: Vec<Edge>) -> Self {
        let streets = Streets::default();
        Self { names, coordinates: None, edges, estimates: None, projection: None, streets, credit: None }
    }

    /// Makes it a map of the globe, given a place for each node.
    pub(crate) fn place_on_globe(&mut self, places: Vec<LatLon>) {
        let projection = Projection::fitting(&places);
        self.coordinates = Some(places.into_iter().map(|place| projection.project(place)).collect());
        self.projection = Some(projection);
    }
}

/// A road map: named nodes joined by weighted roads, some of which may be one-way.
#[derive(Clone, Debug)]
pub struct Graph {
    // Shared, so that the same map with another start costs no copy.
    parts: Arc<GraphParts>,
    outgoing: Arc<Adjacency>,
    incoming: Arc<OnceLock<Adjacency>>,
    pub(super) layout: Arc<OnceLock<Vec<Point>>>,
    /// The lowest weight for a unit of distance, which makes distance a bound whatever the weights measure.
    cost_of_distance: f64,
    pub(super) revision: Revision,
}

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
}

impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        self.parts == other.parts
    }
}

impl Space for Graph {
    type Cost = f64;

    fn node_count(&self) -> usize {
        self.outgoing.starts.len() - 1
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
}

fn cost_of_distance(points: &[Point], edges: &[Edge]) -> f64 {
    // Rounding in long sums must not lift the bound over the true cost.
    const MARGIN: f64 = 1.0 - 1e-9;
    let ratios = edges.iter().map(|edge| edge.weight / points[edge.from as usize].distance(points[edge.to as usize]));
    ratios.filter(|ratio| ratio.is_finite()).reduce(f64::min).map_or(0.0, |lowest| lowest * MARGIN)
}

/// Each node's roads, side by side in one array.
#[derive(Clone, Debug)]
pub(crate) struct Adjacency {
    starts: Vec<u32>,
    roads: Vec<(Node, f64)>,
}

impl Adjacency {
    fn new(node_count: usize, edges: &[Edge], reversed: bool) -> Self {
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

    #[inline]
    pub(crate) fn of(&self, node: Node) -> &[(Node, f64)] {
        &self.roads[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
