//! GraphML that networkx reads and, if the map is OpenStreetMap's, OSMnx too.

use std::collections::BTreeSet;

use quick_xml::escape::{escape, partial_escape};

use crate::format::maps::export::{Attribute, Export};
use crate::format::maps::highway::CREDIT;
use crate::world::{Maze, World};

pub(super) fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let mut export = Export::of(maze);
    // OSMnx takes only a directed graph whose values are all strings, and routes by `length`.
    let is_for_osmnx =
        matches!(maze.world(), World::Graph(graph) if graph.credit() == Some(CREDIT)) && maze.world().is_in_metres();
    export.is_directed |= is_for_osmnx;
    let (mut keys, mut body) = (BTreeSet::new(), String::new());
    let mut data = |owner: &'static str, attributes: &[Attribute]| -> String {
        keys.extend(
            attributes.iter().map(|&(name, kind, _)| (owner, name, if is_for_osmnx { "string" } else { kind })),
        );
        attributes
            .iter()
            .map(|(name, _, value)| format!("<data key=\"{name}\">{}</data>", partial_escape(value)))
            .collect()
    };
    let graph_data = data("graph", &export.graph_attributes());
    body.extend((!graph_data.is_empty()).then(|| format!("    {graph_data}\n")));
    let id = |node| escape(maze.world().place(node));
    for (node, attributes) in export.nodes() {
        body += &format!("    <node id=\"{}\">{}</node>\n", id(node), data("node", &attributes));
    }
    for ([from, to], mut attributes) in export.edges() {
        attributes.extend(is_for_osmnx.then(|| ("length", "double", attributes[0].2.clone())));
        body +=
            &format!("    <edge source=\"{}\" target=\"{}\">{}</edge>\n", id(from), id(to), data("edge", &attributes));
    }
    let mut head = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n".to_owned();
    head += "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n";
    for (owner, name, kind) in keys {
        head += &format!("  <key id=\"{name}\" for=\"{owner}\" attr.name=\"{name}\" attr.type=\"{kind}\"/>\n");
    }
    let direction = if export.is_directed { "directed" } else { "undirected" };
    format!("{head}  <graph edgedefault=\"{direction}\">\n{body}  </graph>\n</graphml>\n").into_bytes()
}
