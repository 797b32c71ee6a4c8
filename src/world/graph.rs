use std::sync::OnceLock;

use super::{Node, Space, layout};

/// A place on a map, with y growing upwards.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f64,
    pub(crate) y: f64,
}

impl Point {
    /// Uses only operations that every machine rounds alike, which `hypot` is not.
    #[inline]
    pub(crate) fn distance(self, other: Self) -> f64 {
        let (dx, dy) = (self.x - other.x, self.y - other.y);
        (dx * dx + dy * dy).sqrt()
    }
}

/// A road, with a weight that is finite and not negative.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Edge {
    pub(crate) from: Node,
    pub(crate) to: Node,
    pub(crate) weight: f64,
    pub(crate) one_way: bool,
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
}

/// A road map: named nodes joined by weighted roads, some of which may be one-way.
#[derive(Clone, Debug)]
pub struct Graph {
    names: Names,
    coordinates: Option<Vec<Point>>,
    edges: Vec<Edge>,
    /// A course's own h for each node.
    estimates: Option<Vec<f64>>,
    outgoing: Adjacency,
    incoming: OnceLock<Adjacency>,
    layout: OnceLock<Vec<Point>>,
    /// The lowest weight for a unit of distance, which makes distance a bound whatever the weights measure.
    cost_of_distance: f64,
}

impl Graph {
    /// Edges and coordinates must refer to exactly the named nodes.
    pub(crate) fn new(names: Names, coordinates: Option<Vec<Point>>, edges: Vec<Edge>) -> Self {
        let count = match &names {
            Names::Numbered { count, .. } => *count as usize,
            Names::Listed(names) => names.len(),
        };
        let cost_of_distance = coordinates.as_deref().map_or(0.0, |points| cost_of_distance(points, &edges));
        let outgoing = Adjacency::new(count, &edges, false);
        Self {
            names,
            coordinates,
            edges,
            estimates: None,
            outgoing,
            incoming: OnceLock::new(),
            layout: OnceLock::new(),
            cost_of_distance,
        }
    }

    /// A node's id or name, as its file writes it.
    pub fn name(&self, node: Node) -> String {
        match &self.names {
            Names::Numbered { first, .. } => (u64::from(*first) + u64::from(node)).to_string(),
            Names::Listed(names) => names[node as usize].clone(),
        }
    }

    /// The node with this id or name.
    pub fn node(&self, name: &str) -> Option<Node> {
        match &self.names {
            Names::Numbered { first, count } => name.parse::<u32>().ok()?.checked_sub(*first).filter(|n| n < count),
            Names::Listed(names) => names.iter().position(|each| each == name).map(|node| node as Node),
        }
    }

    pub(crate) fn names(&self) -> &Names {
        &self.names
    }

    pub(crate) fn edges(&self) -> &[Edge] {
        &self.edges
    }

    pub(crate) fn coordinates(&self) -> Option<&[Point]> {
        self.coordinates.as_deref()
    }

    /// The table of estimates, if the map has one: each node's h, as given.
    pub fn estimates(&self) -> Option<&[f64]> {
        self.estimates.as_deref()
    }

    /// There must be one for each node, finite and not negative.
    #[allow(dead_code)]
    pub(crate) fn set_estimates(&mut self, estimates: Option<Vec<f64>>) {
        self.estimates = estimates;
    }

    /// Where to draw each node: its coordinates, or a layout if there are none.
    pub(crate) fn positions(&self) -> &[Point] {
        self.coordinates().unwrap_or_else(|| self.layout.get_or_init(|| layout::arrange(self)))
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
        Adjacency::new(self.node_count(), &self.edges, true)
    }
}

impl PartialEq for Graph {
    fn eq(&self, other: &Self) -> bool {
        (&self.names, &self.coordinates, &self.edges) == (&other.names, &other.coordinates, &other.edges)
            && self.estimates == other.estimates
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
        match &self.coordinates {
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
