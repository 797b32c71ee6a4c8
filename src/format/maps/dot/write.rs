//! A road map as DOT that Graphviz draws and networkx reads.

use crate::format::maps::export::{Attribute, Export};
use crate::world::Maze;

pub(super) fn write(maze: &Maze, _ascii: bool) -> Vec<u8> {
    let Some(export) = Export::of(maze) else { return Vec::new() };
    let (keyword, arrow) = if export.is_directed { ("digraph", "->") } else { ("graph", "--") };
    let name = |node| quoted(&export.graph.name(node));
    let mut text = format!("{keyword} {{\n");
    text.extend(export.graph_attributes().iter().map(|attribute| format!("  {};\n", assignment(attribute))));
    for (node, mut attributes) in export.nodes() {
        if let [("x", _, x), ("y", _, y), ..] = &attributes[..] {
            let position = ("pos", "string", format!("{x},{y}!"));
            attributes.splice(..2, [position]);
        }
        text += &format!("  {}{};\n", name(node), list(&attributes));
    }
    for ([from, to], mut attributes) in export.edges() {
        // Graphviz shows a label, and not a weight.
        attributes.insert(1, ("label", "double", attributes[0].2.clone()));
        text += &format!("  {} {arrow} {}{};\n", name(from), name(to), list(&attributes));
    }
    (text + "}\n").into_bytes()
}

fn list(attributes: &[Attribute]) -> String {
    let assignments: Vec<String> = attributes.iter().map(assignment).collect();
    if assignments.is_empty() { String::new() } else { format!(" [{}]", assignments.join(", ")) }
}

fn assignment((name, kind, value): &Attribute) -> String {
    if *kind == "string" { format!("{name}={}", quoted(value)) } else { format!("{name}={value}") }
}

fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}
