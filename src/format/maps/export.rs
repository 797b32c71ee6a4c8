//! A road map or a wall maze as nodes and edges with attributes, for DOT and GraphML to write.

use crate::format::MAX_BYTES;
use crate::format::descriptor::{Fit, TOO_LONG};
use crate::words;
use crate::world::{Edge, Graph, Kind, Maze, Names, Node, Point, Restriction, World};

pub(super) const KINDS: &[Kind] = &[Kind::Graph, Kind::Walls, Kind::Shaped];

/// An attribute's name, its type in GraphML, and its value.
pub(super) type Attribute = (&'static str, &'static str, String);

/// Without what a terminal would obey, or XML forbids.
fn plain(text: &str) -> String {
    words::printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

pub(super) fn fit(maze: &Maze) -> Fit {
    // A cell and its passage take at least this many bytes in either format.
    const LEAST_BYTES: u64 = 64;
    let World::Graph(graph) = maze.world() else {
        if maze.world().open_count() as u64 * LEAST_BYTES > MAX_BYTES {
            return Fit::Exceeds(TOO_LONG);
        }
        return Fit::Omits("keeps the cells and passages but no walls, so it opens again as a road map");
    };
    match graph.names() {
        Names::Listed(names) if names.iter().any(|name| plain(name) != *name) => {
            Fit::Lacks("a name with control characters")
        }
        _ if graph.parts().restrictions.is_empty() => Fit::Whole,
        _ => Fit::Omits("keeps barriers and turn restrictions in an attribute that other programs do not obey"),
    }
}

pub(super) struct Export<'a> {
    maze: &'a Maze,
    /// None for a wall maze.
    graph: Option<&'a Graph>,
    pub(super) is_directed: bool,
}

impl<'a> Export<'a> {
    pub(super) fn of(maze: &'a Maze) -> Self {
        let graph = if let World::Graph(graph) = maze.world() { Some(graph) } else { None };
        Self { maze, graph, is_directed: graph.is_some_and(|graph| graph.edges().iter().any(|edge| edge.one_way)) }
    }

    pub(super) fn graph_attributes(&self) -> Vec<Attribute> {
        let Some(graph) = self.graph else { return Vec::new() };
        let words = |Restriction { kind, nodes }: &Restriction| {
            Vec::from_iter([kind.name().to_owned()].into_iter().chain(nodes.iter().map(|&node| graph.name(node))))
        };
        let restrictions: Vec<_> = graph.parts().restrictions.iter().map(words).collect();
        let attributes = [
            ("crs", graph.projection().map(|_| "epsg:4326".to_owned())),
            ("credit", graph.credit().map(plain)),
            ("restrictions", (!restrictions.is_empty()).then(|| serde_json::Value::from(restrictions).to_string())),
        ];
        attributes.into_iter().filter_map(|(name, value)| Some((name, "string", value?))).collect()
    }

    /// A node's place on a flat drawing, or a cell's centre, with y growing upwards.
    pub(super) fn point(&self, node: Node) -> Option<Point> {
        let ((x, y), height) = match self.maze.world() {
            World::Graph(graph) => return Some(graph.coordinates()?[node as usize]),
            World::Shaped(shaped) => (shaped.centre(node), shaped.extent().1),
            world => {
                let (x, y) = world.size()?.position(node);
                ((f64::from(x) + 0.5, f64::from(y) + 0.5), world.size()?.height().into())
            }
        };
        let round = |length: f64| (length * 1e6).round() / 1e6;
        Some(Point { x: round(x), y: round(height - y) })
    }

    pub(super) fn each_node(&self) -> impl Iterator<Item = Node> + Clone {
        let world = self.maze.world();
        (0..world.node_count() as Node).filter(|&node| world.is_open(node))
    }

    /// On a map of the globe, x and y are longitude and latitude, as OSMnx has them.
    pub(super) fn nodes(&self) -> impl Iterator<Item = (Node, Vec<Attribute>)> {
        self.each_node().map(|node| {
            let place = self.graph.and_then(|graph| graph.lat_lon(node));
            let place = place.or_else(|| self.point(node).map(|point| (point.y, point.x)));
            let estimate = self.graph.and_then(Graph::estimates).map(|table| ("h", table[node as usize]));
            let numbers = place.into_iter().flat_map(|(y, x)| [("x", x), ("y", y)]).chain(estimate);
            let roles = [("start", node == self.maze.start()), ("goal", self.maze.is_goal(node))];
            let roles = roles.into_iter().filter(|role| role.1).map(|(role, _)| (role, "boolean", "true".to_owned()));
            (node, numbers.map(|(key, number)| (key, "double", number.to_string())).chain(roles).collect())
        })
    }

    /// A road's first attribute is its weight, and a passage has none. In a directed graph a two-way road is two
    /// edges, since few programs read a graph with both sorts.
    pub(super) fn edges(&self) -> Box<dyn Iterator<Item = ([Node; 2], Vec<Attribute>)> + '_> {
        let Some(graph) = self.graph else {
            return Box::new(self.each_node().flat_map(|from| {
                let later = self.maze.world().neighbours(from).into_iter().filter(move |&to| to > from);
                later.map(move |to| ([from, to], Vec::new()))
            }));
        };
        Box::new(graph.edges().iter().enumerate().flat_map(|(index, &Edge { from, to, weight, one_way })| {
            let mut attributes = vec![("weight", "double", weight.to_string())];
            attributes.extend(graph.street_name(index).map(|name| ("name", "string", plain(name))));
            attributes.extend(graph.road_class(index).map(|class| ("highway", "string", class.name().to_owned())));
            let back = (self.is_directed && !one_way).then(|| ([to, from], attributes.clone()));
            [([from, to], attributes)].into_iter().chain(back)
        }))
    }
}
