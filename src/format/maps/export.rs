//! A road map as nodes and edges with attributes, for DOT and GraphML to write.

use crate::format::descriptor::Fit;
use crate::words;
use crate::world::{Edge, Graph, Maze, Names, Node, Space, World};

/// An attribute's name, its type in GraphML, and its value.
pub(super) type Attribute = (&'static str, &'static str, String);

pub(super) fn fit(maze: &Maze) -> Fit {
    let is_plain = |name: &String| words::printable(name) == *name && !name.contains(['\u{fffe}', '\u{ffff}']);
    match maze.world() {
        World::Graph(graph) if matches!(graph.names(), Names::Listed(names) if !names.iter().all(is_plain)) => {
            Fit::Lacks("a name with control characters")
        }
        _ => Fit::Whole,
    }
}

pub(super) struct Export<'a> {
    maze: &'a Maze,
    pub(super) graph: &'a Graph,
    pub(super) is_directed: bool,
}

impl<'a> Export<'a> {
    pub(super) fn of(maze: &'a Maze) -> Option<Self> {
        let World::Graph(graph) = maze.world() else { return None };
        Some(Self { maze, graph, is_directed: graph.edges().iter().any(|edge| edge.one_way) })
    }

    pub(super) fn graph_attributes(&self) -> Vec<Attribute> {
        let crs = self.graph.projection().map(|_| ("crs", "string", "epsg:4326".to_owned()));
        crs.into_iter()
            .chain(self.graph.credit().map(|credit| ("credit", "string", words::printable(credit))))
            .collect()
    }

    /// On a map of the globe, x and y are longitude and latitude, as OSMnx has them.
    pub(super) fn nodes(&self) -> impl Iterator<Item = (Node, Vec<Attribute>)> {
        (0..self.graph.node_count() as Node).map(|node| {
            let flat = self.graph.coordinates().map(|points| (points[node as usize].y, points[node as usize].x));
            let place = self.graph.lat_lon(node).or(flat).into_iter().flat_map(|(y, x)| [("x", x), ("y", y)]);
            let numbers = place.chain(self.graph.estimates().map(|table| ("h", table[node as usize])));
            let roles = [("start", node == self.maze.start()), ("goal", self.maze.is_goal(node))];
            let roles = roles.into_iter().filter(|role| role.1).map(|(role, _)| (role, "boolean", "true".to_owned()));
            (node, numbers.map(|(key, number)| (key, "double", number.to_string())).chain(roles).collect())
        })
    }

    /// In a directed graph a two-way road is two edges, since few programs read a graph with both sorts.
    pub(super) fn edges(&self) -> impl Iterator<Item = ([Node; 2], Vec<Attribute>)> {
        self.graph.edges().iter().enumerate().flat_map(|(index, &Edge { from, to, weight, one_way })| {
            let mut attributes = vec![("weight", "double", weight.to_string())];
            attributes.extend(self.graph.street_name(index).map(|name| ("name", "string", words::printable(name))));
            attributes.extend(self.graph.road_class(index).map(|class| ("highway", "string", class.name().to_owned())));
            let back = (self.is_directed && !one_way).then(|| ([to, from], attributes.clone()));
            [([from, to], attributes)].into_iter().chain(back)
        })
    }
}
